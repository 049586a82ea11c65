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
	if want := []Layer{{N: 30, K: 4}, {N: 30, K: 5}, {N: 30, K: 6}, {N: 30, K: 7}}; !slices.Equal(left, want) {
		t.Errorf("got %v", left)
	}
}

// Weights hand out the terms that symmetry drops, so they add up to all terms of
// the layer and of the one with the colours exchanged.
func TestWeightsOfRingsAddUpToEveryTerm(t *testing.T) {
	t.Parallel()
	for n := 2; n <= 16; n += 2 {
		for _, layer := range Layers(n) {
			grid, sum := NewRingGrid(layer, Shape{1, n, 3 * n, 1}), uint64(0)
			for i := range grid.Tiles() {
				rings := grid.Tile(i)
				bs, xs, ys := rings.Inside(EvenRows), rings.Inside(OddColumns), rings.Inside(EvenColumns)
				for _, a := range rings.Inside(OddRows) {
					for j := range len(bs) * len(xs) * len(ys) {
						sum += rings.Weight(Term{a, bs[j%len(bs)], xs[j/len(bs)%len(xs)], ys[j/len(bs)/len(xs)]})
					}
				}
			}
			sets := uint64(len(layer.Sets(EvenRows)))
			want := 2 * sets * sets * sets * sets
			if 4*layer.K == n {
				want /= 2
			}
			if sum != want {
				t.Errorf("%+v: the weights add up to %d, want %d", layer, sum, want)
			}
		}
	}
}

func TestBothReflectionsKeepARingsKey(t *testing.T) {
	t.Parallel()
	for n := 2; n <= MaxSize; n += 2 {
		layer := Layer{N: n, K: n / 4, Rings: true}
		for _, s := range layer.Sets(EvenRows) {
			key := layer.Key(EvenRows, s)
			for _, image := range []Set{layer.AroundOwnPivot(s), layer.AroundOtherPivot(s), key} {
				if got := layer.Key(EvenRows, image); got != key {
					t.Fatalf("n=%d: %b has the key %b, and %b has %b", n, s, key, image, got)
				}
			}
		}
	}
}

func TestTermsCountsTheSetsOfAConstrainedLayer(t *testing.T) {
	t.Parallel()
	for n := 4; n <= 13; n++ {
		open := slices.Repeat([]uint64{1<<n - 1}, n)
		open[0], open[2] = 1<<1, open[2]&0x5555
		for _, layer := range NewBoard(open).Layers() {
			want := int64(1)
			for _, axis := range Axes {
				want *= int64(len(layer.Sets(axis)))
			}
			if got := layer.Terms(); got != want && !layer.Empty() {
				t.Errorf("n=%d, k=%d: %d terms, want %d", n, layer.K, got, want)
			}
		}
	}
}
