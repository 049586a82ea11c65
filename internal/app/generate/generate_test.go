package generate

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

func made(t *testing.T, r Request) (items []Item, err error) {
	r.Threads = max(r.Threads, 1)
	err = r.Each(t.Context(), func(item Item) error { items = append(items, item); return nil })
	return items, err
}

// naiveSets returns every set of so many squares that do not attack each other, and that has the given ones.
func naiveSets(n, size int, given []solver.Square) (sets [][]solver.Square) {
	var extend func(set []solver.Square, row int)
	extend = func(set []solver.Square, row int) {
		if row > n {
			if len(set) == size {
				sets = append(sets, slices.Clone(set))
			}
			return
		}
		fixed := slices.IndexFunc(given, func(s solver.Square) bool { return s.Row == row })
		if fixed < 0 && len(set)+n-row >= size {
			extend(set, row+1)
		}
		for column := 1; column <= n && len(set) < size; column++ {
			if square := (solver.Square{Row: row, Column: column}); (fixed < 0 || given[fixed] == square) && !slices.ContainsFunc(set, square.Attacks) {
				extend(append(set, square), row+1)
			}
		}
	}
	extend(nil, 1)
	return sets
}

func isPuzzle(n int, queens []solver.Square) bool { return len(naiveSets(n, n, queens)) == 1 }

func hasNoneToSpare(n int, queens []solver.Square) bool {
	for i := range queens {
		if isPuzzle(n, slices.Delete(slices.Clone(queens), i, i+1)) {
			return false
		}
	}
	return true
}

func TestAllThatExistAreMadeOnceAndOneMoreIsRefused(t *testing.T) {
	t.Parallel()
	keep := func(sets [][]solver.Square, holds func([]solver.Square) bool) [][]solver.Square {
		return slices.DeleteFunc(sets, func(set []solver.Square) bool { return !holds(set) })
	}
	var minimal [][]solver.Square
	for size := range 5 {
		minimal = append(minimal, keep(naiveSets(7, size, nil), func(set []solver.Square) bool { return isPuzzle(7, set) && hasNoneToSpare(7, set) })...)
	}
	for r, want := range map[Request][][]solver.Square{
		{Kind: Solution, N: 8}:              naiveSets(8, 8, nil),
		{Kind: Solution, N: 3}:              nil,
		{Kind: Completion, N: 5, Amount: 3}: naiveSets(5, 3, nil),
		{Kind: Completion, N: 6, Amount: 6}: naiveSets(6, 6, nil),
		{Kind: Puzzle, N: 7}:                minimal,
		{Kind: Puzzle, N: 2}:                nil,
		{Kind: Puzzle, N: 7, Amount: 2}:     keep(naiveSets(7, 2, nil), func(set []solver.Square) bool { return isPuzzle(7, set) }),
		{Kind: Blocked, N: 3, Amount: 4}:    make([][]solver.Square, 126),
	} {
		r.Count = int64(len(want)) + 1
		if items, err := made(t, r); !errors.Is(err, fault.ErrInvalid) || len(items) > 0 || !strings.Contains(err.Error(), fmt.Sprint("only ", len(want), ",")) {
			t.Errorf("%+v gave %d items, %v", r, len(items), err)
		}
		if r.Count--; r.Count == 0 {
			continue
		}
		items, err := made(t, r)
		different := map[string]bool{}
		for _, item := range items {
			queens := item.Queens
			if r.Kind == Solution {
				queens = puzzleOf(item.Solution, func(int) bool { return true }).Queens
			}
			different[fmt.Sprint(queens, item.Blocked, item.Excluded)] = true
			if !slices.ContainsFunc(want, func(set []solver.Square) bool { return slices.Equal(set, queens) }) || item.Check() != nil ||
				r.Amount > 0 && len(item.Queens)+len(item.Blocked)+len(item.Excluded) != r.Amount {
				t.Errorf("%+v gave %+v", r, item)
			}
		}
		if err != nil || len(different) != len(want) {
			t.Errorf("%+v gave %d different items, %v", r, len(different), err)
		}
	}
}

func TestDiagonalsThatCoverTheSameSquaresAreMadeOnce(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{1, 1}, {3, 2}, {3, 5}, {3, 9}, {4, 4}, {4, 9}} {
		n, want := size[0], map[solver.Problem]bool{}
		for set := range uint(1) << (4*n - 2) {
			b := solver.Board{Size: n}
			for rest := set; rest != 0; rest &= rest - 1 {
				b.Excluded = append(b.Excluded, solver.Diagonal{Index: bits.TrailingZeros(rest) / 2, Rising: bits.TrailingZeros(rest)%2 == 1})
			}
			if p, _ := b.Problem(); len(b.Excluded) == size[1] {
				want[p] = true
			}
		}
		r := Request{Kind: Diagonals, N: n, Amount: size[1], Count: int64(len(want)) + 1}
		if items, err := made(t, r); len(items) > 0 || !errors.Is(err, fault.ErrInvalid) {
			t.Errorf("%+v gave %d items, %v", r, len(items), err)
		}
		r.Count--
		items, err := made(t, r)
		for _, item := range items {
			p, _ := item.Problem()
			delete(want, p)
		}
		if err != nil || len(want) > 0 {
			t.Errorf("%+v lacks %d, %v", r, len(want), err)
		}
	}
}

func TestAPuzzlesOnlyCompletionIsItsAnswer(t *testing.T) {
	t.Parallel()
	for _, n := range []int{9, 15} {
		items, err := made(t, Request{Kind: Puzzle, N: n, Count: 4, Seed: 3})
		for _, item := range items {
			whole := puzzleOf(item.Solution, func(int) bool { return true }).Queens
			if sets := naiveSets(n, n, item.Queens); len(sets) != 1 || !slices.Equal(sets[0], whole) || n < 10 && !hasNoneToSpare(n, item.Queens) {
				t.Errorf("%+v has the completions %v", item, sets)
			}
		}
		if err != nil || len(items) != 4 {
			t.Errorf("%d items, %v", len(items), err)
		}
	}
}

// These sums pin what users have been promised. They must never change.
func TestASeedGivesTheSameInEveryReleaseAndOnAnyThreads(t *testing.T) {
	t.Parallel()
	for r, want := range map[Request]string{
		{Kind: Solution, N: 10}:               "ee277359794f",
		{Kind: Solution, N: 15}:               "ca6802fc3699",
		{Kind: Solution, N: 64}:               "8d1b3cbd9165",
		{Kind: Solution, N: 2000}:             "a4ab67e87661",
		{Kind: Completion, N: 70, Amount: 60}: "be1fb1bf5aee",
		{Kind: Blocked, N: 20, Amount: 99}:    "f141d55e00b3",
		{Kind: Diagonals, N: 20, Amount: 25}:  "e843f6f15231",
		{Kind: Puzzle, N: 12}:                 "15f024c29cbb",
		{Kind: Puzzle, N: 30, Amount: 20}:     "a757c915fd98",
	} {
		for _, threads := range []int{1, 3} {
			r.Count, r.Seed, r.Threads = int64(29+threads), 7, threads
			items, err := made(t, r)
			if got := fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(nil, items[:30]))); err != nil || got != want {
				t.Errorf("%+v gave %s, %v", r, got, err)
			}
		}
	}
}

func TestWhatIsCalledUniformIs(t *testing.T) {
	t.Parallel()
	const each = 100
	for r, kinds := range map[Request]int{{Kind: Solution, N: 7}: 40, {Kind: Blocked, N: 3, Amount: 2}: 36, {Kind: Diagonals, N: 2, Amount: 3}: 20} {
		times, chiSquared := map[string]float64{}, 0.0
		for seed := range int64(each * kinds) {
			r.Count, r.Seed = 1, seed
			items, _ := made(t, r)
			times[fmt.Sprint(items[0].Board, items[0].Solution)]++
		}
		for _, count := range times {
			chiSquared += (count - each) * (count - each) / each
		}
		if len(times) != kinds || chiSquared > float64(kinds)+4*math.Sqrt(float64(2*kinds)) {
			t.Errorf("%+v: %d different ones, and χ² is %.0f", r, len(times), chiSquared)
		}
	}
}

// The shares are those that CSPLib publishes for problem 079, of 1,000 boards each.
func TestCompletionsAreSatisfiableAsOftenAsPublished(t *testing.T) {
	t.Parallel()
	for size, published := range map[[2]int]float64{{70, 50}: 669, {80, 60}: 388, {120, 95}: 489, {200, 175}: 19, {402, 372}: 0} {
		items, err := made(t, Request{Kind: Completion, N: size[0], Amount: size[1], Count: 1000, Seed: 1})
		satisfiable := 0.0
		for _, item := range items {
			found, bad := item.Find(t.Context(), 1)
			satisfiable, err = satisfiable+float64(found.Count), errors.Join(err, bad)
		}
		share := (satisfiable + published) / 2000
		if err != nil || math.Abs(satisfiable-published) > 3*math.Sqrt(2000*share*(1-share)) {
			t.Errorf("%v: %v are satisfiable, %v", size, satisfiable, err)
		}
	}
}
