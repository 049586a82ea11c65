package solver

import (
	"math/rand/v2"
	"testing"

	"github.com/queens/queens/solver/internal/unit"
)

// randomBoard has some of each kind of constraint.
func randomBoard(t *testing.T, random *rand.Rand, n, queens int) Problem {
	b := Board{Size: n}
	square := func() Square { return Square{1 + random.IntN(n), 1 + random.IntN(n)} }
	for range queens {
		b.Queens = append(b.Queens, square())
	}
	for range random.IntN(2 * n) {
		b.Blocked = append(b.Blocked, square())
	}
	for range random.IntN(3) {
		b.Excluded = append(b.Excluded, Diagonal{random.IntN(2*n - 1), random.IntN(2) == 0})
	}
	p, err := b.Problem()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestBothMethodsAgreeOnConstrainedBoards(t *testing.T) {
	t.Parallel()
	random, solvable := rand.New(rand.NewPCG(2, 4)), 0
	agree := func(p Problem) {
		split, searched := mustSolve(t, Spec{Problem: p, Method: ColorSplit}, 1).Count, mustSolve(t, Spec{Problem: p, Method: Bitmask}, 1).Count
		if solvable += split.Sign(); split.Cmp(searched) != 0 {
			t.Errorf("%#v: %v by the colour split, and %v by the search", p, split, searched)
		}
	}
	for i := range 1000 {
		agree(randomBoard(t, random, 1+i%14, random.IntN(3)))
	}
	for n := 18; n <= 20; n++ {
		agree(randomBoard(t, random, n, n-17))
	}
	if solvable < 300 {
		t.Errorf("only %d boards have a solution", solvable)
	}
}

func TestEachCodeRechecksTheTilesOfAConstrainedBoard(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	for n := 1; n <= 13; n++ {
		requireRechecks(t, mustPlan(t, Spec{Problem: randomBoard(t, random, n, n%3), Method: ColorSplit}))
	}
	p, _ := plain(t, 22).With(Constraints{Queens: []Square{{1, 1}, {4, 9}, {12, 7}, {15, 14}}})
	plan, checked := mustPlan(t, Spec{Problem: p, Method: ColorSplit}), map[Code]bool{}
	for i := range plan.Units() {
		code := plan.RecheckCode(i, Way{})
		if checked[code] {
			continue
		}
		solved, err := plan.Solve(t.Context(), i)
		again, _, failed := plan.Advance(t.Context(), Step{Unit: i, Code: code})
		if checked[code] = solved.Count.Sign() > 0; err != nil || failed != nil || again.Count.Cmp(solved.Count) != 0 {
			t.Errorf("%v: %v, %v, and by %s %v, %v", plan.at(i).(unit.Tile), solved.Count, err, code, again.Count, failed)
		}
	}
	if !checked[Pairs] || !checked[Exchanged] {
		t.Errorf("the codes that met a tile with solutions are %v", checked)
	}
}

func TestAutoTakesTheCheaperMethod(t *testing.T) {
	t.Parallel()
	with := func(n int, queens ...Square) Problem {
		p, _ := plain(t, n).With(Constraints{Queens: queens})
		return p
	}
	for _, c := range []struct {
		spec Spec
		want Method
	}{
		{Spec{Problem: with(20, Square{6, 3})}, ColorSplit},
		{Spec{Problem: with(20, Square{6, 3}), Version: 2}, Bitmask},
		{Spec{Problem: with(20, Square{6, 3}), Goal: All}, Bitmask},
		{Spec{Problem: with(20, Square{1, 2}, Square{2, 4}, Square{9, 9}, Square{12, 1}, Square{17, 13})}, Bitmask},
		{Spec{Problem: with(12, Square{6, 3})}, Bitmask},
		{Spec{Problem: with(31, Square{6, 3})}, Bitmask},
		{Spec{Problem: sparse(t, 28, 8, 1)}, Bitmask},
	} {
		if got, err := c.spec.Resolved(); err != nil || got.Method != c.want {
			t.Errorf("%v, goal %q, version %d: got %s, %v, want %s", c.spec.Problem, c.spec.Goal, c.spec.Version, got.Method, err, c.want)
		}
	}
}

// The nodes are those above the rests. Thousands would mean that a count has stayed out of the lanes.
func TestEveryImageOfALooseBoardLeavesItsWorkToRests(t *testing.T) {
	t.Parallel()
	for _, queen := range []Square{{1, 5}, {1, 12}, {16, 5}, {16, 12}, {5, 1}, {12, 1}, {5, 16}, {12, 16}} {
		p, _ := plain(t, 16).With(Constraints{Queens: []Square{queen}})
		if got := mustSolve(t, Spec{Problem: p, Method: Bitmask}, 1); got.Count.Cmp(mustSolve(t, Spec{Problem: p, Method: ColorSplit}, 1).Count) != 0 || got.Nodes > 1000 {
			t.Errorf("%v: %v solutions in %d nodes", p, got.Count, got.Nodes)
		}
	}
}
