package bitmask_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/lanes"
	"github.com/queens/queens/solver/internal/planv1"
)

// nearlySolved returns a board that has all but so many queens of one solution
// given, in the upper rows or anywhere, and some squares blocked.
func nearlySolved(t *testing.T, random *rand.Rand, n, openRows int) []uint64 {
	board := slices.Repeat([]uint64{bitmask.Full(n)}, n)
	for row := range board {
		board[row] &^= 1 << random.IntN(n)
	}
	found, err := bitmask.Find(t.Context(), board, planv1.Policy(), bitmask.Step{})
	if found.Solution == nil {
		t.Fatalf("%x has no solution: %v", board, err)
	}
	given := random.Perm(n)
	if random.IntN(2) == 0 {
		slices.Sort(given)
	}
	for _, row := range given[:n-openRows] {
		board[row] = 1 << (found.Solution[row] - 1)
	}
	return board
}

// listInSteps lists a board's solutions end to end, and lets each step choose its instructions.
func listInSteps(t *testing.T, board []uint64, pause func() bool, instructions func() isa.Set) (listed []uint8, count uint64) {
	for step := (bitmask.Step{Pause: pause}); ; {
		step.Instructions = instructions()
		result, err := bitmask.List(t.Context(), board, planv1.Policy(), step, func(columns []uint8) error {
			listed = append(listed, columns...)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		if result.Stop == nil {
			return listed, result.Count
		}
		step.From = *result.Stop
	}
}

func TestLanesCountAndListAsPlainBacktrackingDoes(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	sets := isa.Available()
	only := func(set isa.Set) func() isa.Set { return func() isa.Set { return set } }
	sometimes, mixed := func() bool { return random.IntN(2) == 0 }, func() isa.Set { return sets[random.IntN(len(sets))] }
	var solutions, inLastColumn int
	for n := lanes.Rows; n <= lanes.MaxSize+1; n++ {
		for range 3 {
			board := nearlySolved(t, random, n, min(n, 9+n/6))
			want, count := listInSteps(t, board, nil, only(isa.Portable))
			for _, set := range sets[:len(sets)-1] {
				counted, err := bitmask.Count(t.Context(), board, planv1.Policy(), bitmask.Step{Instructions: set})
				if err != nil || counted.Count != count {
					t.Fatalf("%x on %s: counted %d, %v, want %d", board, set, counted.Count, err, count)
				}
				if got, gotCount := listInSteps(t, board, nil, only(set)); !bytes.Equal(got, want) || gotCount != count {
					t.Fatalf("%x: the %d solutions on %s are not the %d of plain backtracking", board, gotCount, set, count)
				}
			}
			// A place of any search is one of the others.
			if got, gotCount := listInSteps(t, board, sometimes, mixed); !bytes.Equal(got, want) || gotCount != count {
				t.Fatalf("%x: the %d solutions in mixed steps are not the %d of plain backtracking", board, gotCount, count)
			}
			solutions += int(count)
			if n == lanes.MaxSize {
				for solution := range slices.Chunk(want, n) {
					inLastColumn += bytes.Count(solution[n-lanes.Rows:], []byte{lanes.MaxSize})
				}
			}
		}
	}
	if solutions < 5000 || inLastColumn == 0 {
		t.Errorf("%d solutions, of which %d use a lane's last bit, test too little", solutions, inLastColumn)
	}
}

func TestAListInLanesKeepsItsOrderOverManyBatchesAndEndsAtAnError(t *testing.T) {
	t.Parallel()
	const n, published = 14, 365596 // It has more boards of four queens than one batch takes.
	board, enough := slices.Repeat([]uint64{bitmask.Full(n)}, n), errors.New("enough")
	for _, stopAt := range []int{5, published + 1} {
		var last []uint8
		listed := 0
		result, err := bitmask.List(t.Context(), board, planv1.Policy(), bitmask.Step{Instructions: isa.Available()[0]}, func(columns []uint8) error {
			if bytes.Compare(last, columns) >= 0 {
				t.Fatalf("%v follows %v", columns, last)
			}
			last, listed = append(last[:0], columns...), listed+1
			if listed == stopAt {
				return enough
			}
			return nil
		})
		if listed != min(stopAt, published) || errors.Is(err, enough) != (stopAt < published) || result.Stop != nil {
			t.Errorf("listed %d, and ended with %+v, %v", listed, result, err)
		}
	}
}
