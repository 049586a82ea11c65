package tile

import (
	"math/big"
	"slices"
	"testing"
)

func eachTerm(t Tile, visit func(Term)) {
	bs, xs, ys := t.Inside(EvenRows), t.Inside(OddColumns), t.Inside(EvenColumns)
	for _, a := range t.Inside(OddRows) {
		for _, b := range bs {
			for _, x := range xs {
				for _, y := range ys {
					visit(Term{a, b, x, y})
				}
			}
		}
	}
}

func TestGridsCoverEachTermOnceAndWeightsAddUpToAllTerms(t *testing.T) {
	t.Parallel()
	for n := 1; n <= 13; n++ {
		for _, layer := range Layers(n) {
			grid, seen, weights := NewGrid(layer, Shape{3, 5, 7, 4}), map[Term]bool{}, int64(0)
			for i := range grid.Tiles() {
				eachTerm(grid.Tile(i), func(term Term) {
					if seen[term] {
						t.Fatalf("%+v: %v is in two tiles", layer, term)
					}
					seen[term] = true
					weights += int64(layer.Weight(term))
				})
			}
			want := int64(1)
			for _, axis := range Axes {
				want *= new(big.Int).Binomial(int64(layer.Width(axis)), int64(layer.Members(axis))).Int64()
			}
			if n%2 == 0 && 4*layer.K != n {
				want *= 2 // for the layer with the colours swapped
			}
			if weights != want {
				t.Errorf("%+v: weights add up to %d, want %d", layer, weights, want)
			}
		}
	}
}

func TestTheSpreadBoundLeavesFourLayersAt30(t *testing.T) {
	t.Parallel()
	left := slices.DeleteFunc(Layers(30), Layer.Empty)
	if want := []Layer{{30, 4}, {30, 5}, {30, 6}, {30, 7}}; !slices.Equal(left, want) {
		t.Errorf("got %v", left)
	}
}
