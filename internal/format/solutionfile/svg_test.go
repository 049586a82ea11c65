package solutionfile

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

func board(n int) solver.Problem {
	p, _ := solver.Plain(n)
	return p
}

func written(t testing.TB, format Format, p solver.Problem, title string) string {
	var out strings.Builder
	w := NewWriter(&out, p, Style{Format: format, Title: title})
	if err := errors.Join(solver.Solutions(t.Context(), p, w.Write), w.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestATitleStaysTextInPictures(t *testing.T) {
	t.Parallel()
	const title = "</title><script>&\x1b[31m\xff"
	var heat strings.Builder
	if err := WriteHeatMap(&heat, new(solver.HeatTally).HeatMap(4), Style{Format: SVG, Title: title}); err != nil {
		t.Fatal(err)
	}
	for _, picture := range []string{heat.String(), written(t, SVG, board(6), title)} {
		var parsed struct {
			Title string `xml:"title"`
		}
		if err := xml.Unmarshal([]byte(picture), &parsed); err != nil || !strings.HasPrefix(parsed.Title, `</title><script>&\x1b[31m`) {
			t.Errorf("title %q, %v", parsed.Title, err)
		}
	}
	if err := solver.Solutions(t.Context(), board(11), NewWriter(io.Discard, board(11), Style{Format: SVG}).Write); !errors.Is(err, fault.ErrInvalid) {
		t.Errorf("a sheet past its limit: %v", err)
	}
}
