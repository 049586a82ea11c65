package solver

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

func listed(t testing.TB, p Problem) (all []Solution) {
	if err := Solutions(t.Context(), p, func(s Solution) error { all = append(all, slices.Clone(s)); return nil }); err != nil {
		t.Fatal(err)
	}
	return all
}

func countedHeatMap(t *testing.T, p Problem) (HeatMap, map[Problem]*big.Int) {
	counts := map[Problem]*big.Int{}
	for _, part := range p.HeatParts() {
		counts[part] = mustSolve(t, Spec{Problem: part}, 1).Count
	}
	return p.HeatMap(counts), counts
}

func TestAHeatMapIsThatOfTheListedSolutions(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 7))
	var problems []Problem
	for n := 1; n <= 12; n++ {
		onDiagonal, _ := plain(t, n).With(Constraints{Queens: []Square{{1, 1}}})
		turnsOnly, _ := plain(t, n).With(Constraints{Blocked: []Square{{1, n/3 + 1}, {n/3 + 1, n}, {n, n - n/3}, {n - n/3, 1}}})
		problems = append(problems, plain(t, n), onDiagonal, turnsOnly, randomBoard(t, random, n, n%2))
	}
	for _, p := range problems {
		var tally HeatTally
		for _, s := range listed(t, p) {
			tally.Add(s)
		}
		want := tally.HeatMap(p.Size())
		got, _ := countedHeatMap(t, p)
		if !slices.EqualFunc(slices.Concat(got.Counts...), slices.Concat(want.Counts...), func(a, b *big.Int) bool { return a.Cmp(b) == 0 }) || got.Suspects(p) != nil {
			t.Errorf("%v: got %v with the suspects %v, want %v", p, got.Counts, got.Suspects(p), want.Counts)
		}
	}
	if parts := plain(t, 18).HeatParts(); len(parts) != 46 {
		t.Errorf("n=18 has %d parts, want its total and 45 classes", len(parts))
	}
}

func TestAWrongCountIsAmongFewSuspects(t *testing.T) {
	t.Parallel()
	oneBlocked, _ := plain(t, 9).With(Constraints{Blocked: []Square{{2, 5}, {1, 3}}})
	for _, p := range []Problem{plain(t, 4), plain(t, 9), plain(t, 10), oneBlocked} {
		_, counts := countedHeatMap(t, p)
		for part, count := range counts {
			count.Add(count, big.NewInt(1))
			if suspects := p.HeatMap(counts).Suspects(p); !slices.Contains(suspects, part) || len(suspects) > 3 {
				t.Errorf("%v is wrong, and the suspects are %v", part, suspects)
			}
			count.Sub(count, big.NewInt(1))
		}
	}
}

func TestATotalOfNoneIsSuspectBesideThePartsThatContradictIt(t *testing.T) {
	t.Parallel()
	p := plain(t, 10)
	parts := p.HeatParts()
	counts := map[Problem]*big.Int{p: new(big.Int), parts[2]: big.NewInt(5), parts[9]: big.NewInt(7)}
	if got := p.HeatMap(counts).Suspects(p); !slices.Equal(got, []Problem{p, parts[2], parts[9]}) {
		t.Errorf("the suspects are %v", got)
	}
}
