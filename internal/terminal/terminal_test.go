package terminal

import (
	"strings"
	"testing"
)

func TestTablesKeepTextHarmlessAndAligned(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	err := Table(&out, []string{"女王", "a\x1b[2J\n\u202e"},
		Column[string]{Title: "NAME", Cell: func(name string) string { return name }},
		Column[string]{Title: "EMPTY", Cell: func(string) string { return "" }},
		Column[string]{Title: "NUM", Right: true, Cell: func(string) string { return "7" }})
	want := "NAME              NUM\n女王                7\n" + `a\x1b[2J\n\u202e    7` + "\n"
	if err != nil || out.String() != want {
		t.Errorf("got\n%s%v", &out, err)
	}
}
