package solver_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/queens/queens/solver"
)

// mayStand is the rules, written without the product: whether a queen fits those above it and the board.
func mayStand(b solver.Board, above solver.Columns, column int) bool {
	q := solver.Square{Row: len(above) + 1, Column: column}
	for row, other := range above {
		if apart := q.Row - row - 1; int(other) == column || int(other) == column-apart || int(other) == column+apart {
			return false
		}
	}
	for _, given := range b.Queens {
		if given != q && (given.Row == q.Row || given.Column == q.Column || given.Row-q.Row == given.Column-q.Column || given.Row-q.Row == q.Column-given.Column) {
			return false
		}
	}
	return !slices.Contains(b.Blocked, q) && !slices.Contains(b.Excluded, solver.Diagonal{Index: q.Row + q.Column - 2, Rising: true}) &&
		!slices.Contains(b.Excluded, solver.Diagonal{Index: q.Row - q.Column + b.Size - 1})
}

func naiveSolutions(b solver.Board, above solver.Columns) (all []solver.Columns) {
	if len(above) == b.Size {
		return []solver.Columns{slices.Clone(above)}
	}
	for column := 1; column <= b.Size; column++ {
		if mayStand(b, above, column) {
			all = append(all, naiveSolutions(b, append(above, int32(column)))...)
		}
	}
	return all
}

func solves(b solver.Board, s solver.Columns) bool {
	for row, column := range s {
		if column < 1 || int(column) > b.Size || !mayStand(b, s[:row], int(column)) {
			return false
		}
	}
	return len(s) == b.Size
}

// randomBoard keeps all but some queens of a solution, and adds some constraints that may spoil it.
func randomBoard(t *testing.T, random *rand.Rand, n, open, spoilers int) solver.Board {
	b := solver.Board{Size: n}
	whole, err := b.Find(t.Context(), random.Uint64())
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range random.Perm(len(whole.Solution))[min(open, len(whole.Solution)):] {
		b.Queens = append(b.Queens, solver.Square{Row: row + 1, Column: int(whole.Solution[row])})
	}
	for range spoilers {
		switch square := (solver.Square{Row: 1 + random.IntN(n), Column: 1 + random.IntN(n)}); random.IntN(20) {
		case 0:
			b.Queens = append(b.Queens, square)
		case 1, 2, 3:
			b.Excluded = append(b.Excluded, solver.Diagonal{Index: random.IntN(2*n - 1), Rising: random.IntN(2) == 0})
		default:
			b.Blocked = append(b.Blocked, square)
		}
	}
	return b
}

func TestBoardsAgreeWithANaiveSearch(t *testing.T) {
	t.Parallel()
	random, verdicts := rand.New(rand.NewPCG(1, 2)), map[bool]int{}
	for round := range 600 {
		n, open := 1+random.IntN(9), random.IntN(10)
		if round%10 == 0 {
			n, open = 60+random.IntN(20), random.IntN(18)
		}
		b := randomBoard(t, random, n, open, random.IntN(8))
		want := naiveSolutions(b, nil)
		var listed []solver.Columns
		badList := b.Solutions(t.Context(), func(s solver.Columns) error { listed = append(listed, slices.Clone(s)); return nil })
		counted, badCount := b.CountUpTo(t.Context(), math.MaxUint64)
		found, badFind := b.Find(t.Context(), uint64(round))
		if err := errors.Join(badList, badCount, badFind); err != nil || !slices.EqualFunc(listed, want, slices.Equal) ||
			counted.Count != uint64(len(want)) || solves(b, found.Solution) != (len(want) > 0) || (found.Solution == nil) != (len(want) == 0) {
			t.Fatalf("%+v has %d solutions: %d listed, %d counted, %v found, %v", b, len(want), len(listed), counted.Count, found.Solution, err)
		}
		if p, err := b.Problem(); n <= solver.MaxSize {
			if count, _ := solver.CountUpTo(t.Context(), p, math.MaxUint64); err != nil || count != counted.Count {
				t.Fatalf("the problem of %+v has %d solutions, %v", b, count, err)
			}
		}
		verdicts[len(want) > 0]++
	}
	if verdicts[true] < 100 || verdicts[false] < 100 {
		t.Errorf("the verdicts are %v", verdicts)
	}
}

func TestLocalSearchHeedsEveryKindOfConstraint(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 30 {
		n := 150 + random.IntN(200)
		b := randomBoard(t, random, n, n-random.IntN(n/3), 0)
		for column := 1; column <= n; column += 2 {
			b.Blocked = append(b.Blocked, solver.Square{Row: 1 + random.IntN(n), Column: column})
		}
		b.Blocked = slices.DeleteFunc(b.Blocked, func(s solver.Square) bool { return slices.Contains(b.Queens, s) })
		if len(b.Queens) < 20 {
			b.Queens, b.Excluded = nil, []solver.Diagonal{{Index: n - 1}, {Index: n - 1, Rising: true}, {Index: n}}
		}
		first, err := b.Find(t.Context(), uint64(round))
		again, _ := b.Find(t.Context(), uint64(round))
		other, _ := b.Find(t.Context(), uint64(round+1))
		if err != nil || !solves(b, first.Solution) || !slices.Equal(first.Solution, again.Solution) || slices.Equal(first.Solution, other.Solution) {
			t.Fatalf("round %d gave %v, %v", round, first.Solution, err)
		}
	}
}

func TestALargeBoardWithAnEmptyColumnIsProvedUnsolvable(t *testing.T) {
	t.Parallel()
	b := solver.Board{Size: 500}
	for row := range b.Size {
		b.Blocked = append(b.Blocked, solver.Square{Row: row + 1, Column: 77})
	}
	if found, err := b.Find(t.Context(), 1); err != nil || found.Solution != nil || found.Nodes > 0 {
		t.Errorf("got %+v, %v", found, err)
	}
	// With one square closed by a diagonal, only the search finds out.
	b.Blocked, b.Excluded = b.Blocked[1:], []solver.Diagonal{{Index: 76, Rising: true}}
	if found, err := b.Find(t.Context(), 1); err != nil || found.Solution != nil {
		t.Errorf("got %v, %v", found.Solution, err)
	}
}

// endsLater ends once it has been asked so many times.
type endsLater struct {
	context.Context
	asked int
}

func (c *endsLater) Err() error {
	if c.asked--; c.asked < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestASearchThatIsCutShortClaimsNothing(t *testing.T) {
	t.Parallel()
	// Fifty rows share 49 columns, which no search here can see.
	b := solver.Board{Size: 100}
	for i := range 50 * 51 {
		b.Blocked = append(b.Blocked, solver.Square{Row: 1 + i%50, Column: 50 + i/50})
	}
	for asked := 0; asked < 200; asked += 13 {
		_, badFind := b.Find(&endsLater{t.Context(), asked}, 1)
		_, badCount := b.CountUpTo(&endsLater{t.Context(), asked}, 1)
		if !errors.Is(badFind, context.DeadlineExceeded) || !errors.Is(badCount, context.DeadlineExceeded) {
			t.Fatalf("after %d looks: %v, %v", asked, badFind, badCount)
		}
	}
}
