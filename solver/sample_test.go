package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
)

func mustDraw(t testing.TB, s Sample) (drawn []Solution) {
	t.Helper()
	if err := s.Draw(t.Context(), func(found Solution) error { drawn = append(drawn, found); return nil }); err != nil || len(drawn) != s.Size {
		t.Fatalf("%v: drew %d of %d, %v", s.Problem, len(drawn), s.Size, err)
	}
	return drawn
}

// isLikely is a chi-squared test that chance fails about once in 30,000 times.
func isLikely(seen, expected []float64) bool {
	var squares float64
	for i := range seen {
		squares += (seen[i] - expected[i]) * (seen[i] - expected[i]) / expected[i]
	}
	spread := 2 / (9 * float64(len(seen)-1))
	return math.Cbrt(squares/float64(len(seen)-1)) < 1-spread+4*math.Sqrt(spread)
}

func TestSamplesOfSmallBoardsAreUniform(t *testing.T) {
	t.Parallel()
	for n := 8; n <= 10; n++ {
		constrained, _ := plain(t, n).With(Constraints{Queens: []Square{{2, 4}}, Blocked: []Square{{1, 1}, {5, 6}}})
		for _, p := range []Problem{plain(t, n), constrained} {
			const size, each = 5, 10
			all := listed(t, p)
			seen := make([]float64, len(all))
			for seed := range len(all) * each / size {
				for _, s := range mustDraw(t, Sample{Problem: p, Size: size, Seed: uint64(seed)}) {
					at, found := slices.BinarySearchFunc(all, s, slices.Compare)
					if !found {
						t.Fatalf("%v is no solution of %v", s, p)
					}
					seen[at]++
				}
			}
			if !isLikely(seen, slices.Repeat([]float64{each}, len(all))) {
				t.Errorf("%v: its solutions were drawn %v times", p, seen)
			}
		}
	}
}

func TestSamplesFitTheHeatMapAndTheLocalSearchDoesNot(t *testing.T) {
	t.Parallel()
	const n, size = 16, 10_000
	heat, _ := countedHeatMap(t, plain(t, n))
	fits := func(sample []Columns) bool {
		for row, counts := range heat.Counts {
			seen, expected := make([]float64, n), make([]float64, n)
			for _, s := range sample {
				seen[s[row]-1]++
			}
			for column, count := range counts {
				expected[column], _ = new(big.Rat).SetFrac(count, heat.Total).Float64()
				expected[column] *= size
			}
			if !isLikely(seen, expected) {
				return false
			}
		}
		return true
	}
	var drawn, found []Columns
	for i, s := range mustDraw(t, Sample{Problem: plain(t, n), Size: size, Seed: 1}) {
		search, err := Board{Size: n}.Find(t.Context(), uint64(i))
		if err != nil {
			t.Fatal(err)
		}
		drawn, found = append(drawn, s.Columns()), append(found, search.Solution)
	}
	if !fits(drawn) || fits(found) {
		t.Errorf("the sample fits: %t; the local search fits: %t", fits(drawn), fits(found))
	}
}

// The sizes of n=13 lie on both sides of the change from trials to ranks.
func TestASeedAlwaysGivesTheSameSeries(t *testing.T) {
	t.Parallel()
	var last strings.Builder
	for _, c := range []struct {
		problem Problem
		size    int
	}{{plain(t, 8), 92}, {plain(t, 13), 200}, {plain(t, 32), 6}, {sparse(t, 24, 10, 1), 6}} {
		whole := mustDraw(t, Sample{Problem: c.problem, Size: c.size, Seed: 7, Threads: 1})
		for _, other := range []Sample{{c.problem, c.size, 7, 3}, {c.problem, 3, 7, 2}} {
			if got := mustDraw(t, other); !slices.EqualFunc(got, whole[:other.Size], slices.Equal) {
				t.Errorf("%v: %d on %d threads are not the first of %d on one", c.problem, other.Size, other.Threads, c.size)
			}
		}
		fmt.Fprintln(&last, whole[c.size-1])
		slices.SortFunc(whole, slices.Compare)
		if len(slices.CompactFunc(whole, slices.Equal)) < c.size || slices.ContainsFunc(whole, func(s Solution) bool { return !c.problem.SolvedBy(s) }) {
			t.Errorf("%v: the sample has a repeat, or what is no solution", c.problem)
		}
	}
	// Seeds are promised, so these never change.
	const want = `3 7 2 8 5 1 4 6
4 9 11 8 1 3 12 2 7 10 6 13 5
21 11 17 6 26 5 20 8 24 4 12 31 23 18 22 2 29 1 30 10 27 19 28 32 14 3 15 7 9 25 16 13
16 12 7 18 2 14 19 8 20 1 4 15 5 9 21 17 24 3 13 10 23 6 11 22
`
	if last.String() != want {
		t.Errorf("the series end with\n%swant\n%s", &last, want)
	}
}

func TestASampleThatCannotBeDrawnSaysWhyAndYieldsNothing(t *testing.T) {
	t.Parallel()
	for want, s := range map[string]Sample{
		"n=3 has no solution":            {Problem: plain(t, 3), Size: 1},
		"has no solution":                {Problem: sparse(t, 32, 5, 1), Size: 1},
		"n=8 has only 92 solutions":      {Problem: plain(t, 8), Size: 93},
		"n=14 has only 365596 solutions": {Problem: plain(t, 14), Size: 365_597},
		"sizes 1 to 32":                  {Problem: plain(t, 33), Size: 1},
		"1 to 1000000 solutions":         {Problem: plain(t, 20), Size: MaxSample + 1},
	} {
		if err := s.Draw(t.Context(), func(Solution) error { return errors.New("it has yielded") }); !errors.Is(err, ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASampleEndsWithItsContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	if err := (Sample{Problem: plain(t, 30), Size: MaxSample}).Draw(ctx, func(Solution) error { cancel(); return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
