package sample

import (
	"slices"
	"testing"
)

func TestEverySubsetIsEquallyLikely(t *testing.T) {
	t.Parallel()
	const draws, subsets = 20000, 20 // of three among six
	seen := map[[3]int64]float64{}
	for seed := range int64(draws) {
		seen[[3]int64(Indices(6, 3, seed))]++
	}
	chiSquare := 0.0
	for _, count := range seen {
		chiSquare += (count - draws/subsets) * (count - draws/subsets) / (draws / subsets)
	}
	if len(seen) != subsets || chiSquare > 43.8 { // the 99.9% point
		t.Errorf("%d subsets, χ² = %.1f", len(seen), chiSquare)
	}
}

func TestASampleLargerThanTheSetIsAllOfIt(t *testing.T) {
	t.Parallel()
	if got := Indices(3, 9, 1); !slices.Equal(got, []int64{0, 1, 2}) || len(Indices(0, 9, 1)) != 0 {
		t.Errorf("got %v", got)
	}
}
