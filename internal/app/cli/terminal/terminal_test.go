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

func TestCutLinesAreMarkedAndEndTheirColours(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"123456":                  "123456",
		"1234567":                 "12345…",
		"女王女王":                    "女王…",
		"\x1b[1mdone\x1b[0m 7":    "\x1b[1mdone\x1b[0m 7",
		"12 \x1b[1mdone\x1b[0m 7": "12 \x1b[1mdo\x1b[0m…",
	} {
		if got := cut(line, 6); got != want {
			t.Errorf("%q was cut to %q, want %q", line, got, want)
		}
	}
}
