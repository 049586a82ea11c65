package solutionfile

import (
	"errors"
	"strings"
	"testing"

	"github.com/queens/queens/solver"
)

func drawn(t *testing.T, style Style, boards int) string {
	p, _ := solver.Plain(4)
	p, _ = p.With(solver.Constraints{Queens: []solver.Square{{Row: 1, Column: 2}}, Blocked: []solver.Square{{Row: 4, Column: 4}}})
	var out strings.Builder
	w, err := NewWriter(&out, p, style), error(nil)
	for range boards {
		err = errors.Join(err, w.Write(solver.Solution{2, 4, 1, 3}), w.Flush())
	}
	if err = errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestATerminalGetsBoardsSideBySideWithCoordinates(t *testing.T) {
	t.Parallel()
	want := `a\x1b

    1  2  3  4        1  2  3  4
 1  . (Q) .  .     1  . (Q) .  .
 2  .  .  .  Q     2  .  .  .  Q
 3  Q  .  .  .     3  Q  .  .  .
 4  .  .  Q  X     4  .  .  Q  X
    2 4 1 3           2 4 1 3

    1  2  3  4
 1  . (Q) .  .
 2  .  .  .  Q
 3  Q  .  .  .
 4  .  .  Q  X
    2 4 1 3
`
	if got := drawn(t, Style{Format: Board, Title: "a\x1b", Columns: 50}, 3); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := drawn(t, Style{Format: Board, Title: "a"}, 1); got != ". Q . .\n. . . Q\nQ . . .\n. . Q X\n" {
		t.Errorf("a pipe got\n%s", got)
	}
}

func TestASheetSetsGivenQueensApart(t *testing.T) {
	t.Parallel()
	sheet := drawn(t, Style{Format: SVG}, 1)
	for _, want := range []string{`class="given" d="M1 0` + QueenShape + `"`, `class="found" d="M3 1`, `>2 4 1 3</text>`, `text-anchor="end">4</text>`} {
		if !strings.Contains(sheet, want) {
			t.Errorf("no %s in %s", want, sheet)
		}
	}
}
