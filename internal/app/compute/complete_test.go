package compute

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/solver"
)

func TestCompletenessIsDecided(t *testing.T) {
	t.Parallel()
	large, _ := solver.Board{Size: 300}.Find(t.Context(), 1)
	given := func(queens int) (b solver.Board) {
		for row, column := range large.Solution[:queens] {
			b.Queens = append(b.Queens, solver.Square{Row: row + 1, Column: int(column)})
		}
		b.Size = len(large.Solution)
		return b
	}
	blocked := solver.Board{Size: 4, Constraints: solver.Constraints{Blocked: []solver.Square{{Row: 1, Column: 3}}}}
	for _, c := range []struct {
		board    solver.Board
		text     string
		complete bool
	}{
		{solver.Board{Size: 2}, "", true}, {solver.Board{Size: 4}, "2 4 1 3", false}, {solver.Board{Size: 4}, "2 4 1 3\n3 1 4 2", true},
		{blocked, "", false}, {blocked, "2 4 1 3", true},
		{given(0), fmt.Sprint(large.Solution), false}, {given(100), fmt.Sprint(large.Solution), false}, {given(297), fmt.Sprint(large.Solution), true},
	} {
		got, err := Check(t.Context(), CheckRequest{Board: c.board, Text: strings.NewReader(c.text), Convention: solutionfile.Convention{Base: 1}, Complete: true, Timeout: time.Hour})
		if err != nil || *got.Verdict.Complete != c.complete || (got.Faults == nil) != c.complete {
			t.Errorf("n=%d with %d queens, %.20q: %+v, %v", c.board.Size, len(c.board.Queens), c.text, got, err)
		}
	}
}
