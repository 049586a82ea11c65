package colorsplit

import (
	"cmp"
	"context"
	"flag"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/prefixes"
	"github.com/queens/queens/solver/internal/recheck"
	"github.com/queens/queens/solver/internal/tile"
	"github.com/queens/queens/solver/internal/unit"
)

var thorough = flag.Bool("thorough", false, "compare whole layers up to n=20, and recheck rings and quarters up to n=30")

var valueMethods = map[string]valueMethod{
	"pairs":                 valueWith((*Evaluator).Value, never),
	"prefixes":              valueWith((*Evaluator).Value, prefixesApply),
	"white prefixes":        valueWith((*Evaluator).Value, func(w walk) bool { return w.shade == white && prefixesApply(w) }),
	"quarters":              valueWith((*Evaluator).ValueByQuarters, never),
	"quarters and prefixes": valueWith((*Evaluator).ValueByQuarters, prefixesApply),
	"cells":                 crosschecked(false),
	"exchanged":             crosschecked(true),
}

func crosschecked(exchanged bool) valueMethod {
	return func(e *Evaluator, ctx context.Context, t tile.Tile) (*big.Int, error) {
		check, sum := Crosscheck{t, exchanged}, new(big.Int)
		for part := range check.Parts() {
			value, err := e.crosscheck(ctx, check, part)
			if err != nil {
				return nil, err
			}
			sum.Add(sum, value)
		}
		return sum, nil
	}
}

func never(walk) bool { return false }

func valueWith(value valueMethod, walks func(walk) bool) valueMethod {
	return func(e *Evaluator, ctx context.Context, t tile.Tile) (*big.Int, error) {
		e.walks = walks
		return value(e, ctx, t)
	}
}

func plainValue(t *testing.T, sample tile.Tile) *big.Int {
	t.Helper()
	plain, err := recheck.Tile(t.Context(), sample, recheck.Step{})
	if err != nil {
		t.Fatal(err)
	}
	return plain.Count
}

// requireValue compares some methods on every kernel with the plain evaluation, and returns the value.
func requireValue(t *testing.T, sample tile.Tile, limits limits, methods ...string) *big.Int {
	t.Helper()
	want := plainValue(t, sample)
	for _, name := range isa.Available() {
		e := NewEvaluator(name)
		e.limits = limits
		for _, method := range methods {
			if got, err := valueMethods[method](e, t.Context(), sample); err != nil || got.Cmp(want) != 0 {
				t.Errorf("n=%d, %v by %s on %s: got %v, %v, want %v", sample.N, sample, method, name, got, err, want)
			}
		}
	}
	return want
}

// withRings returns a board's layers, and if it is even, each again with rings.
func withRings(n int) []tile.Layer {
	layers := tile.Layers(n)
	for _, layer := range layers[:len(layers)*(1-n%2)] {
		layers = append(layers, tile.Layer{N: n, K: layer.K, Rings: true})
	}
	return layers
}

func TestWholeLayersMatchThePlainEvaluation(t *testing.T) {
	t.Parallel()
	for n := 1; n <= 14; n++ {
		for _, layer := range withRings(n) {
			if value := requireValue(t, layer.Whole(), defaultLimits, "pairs", "prefixes", "white prefixes", "quarters", "quarters and prefixes", "cells", "exchanged"); layer.Empty() && value.Sign() != 0 {
				t.Errorf("%+v is said to be empty but has the value %v", layer, value)
			}
		}
	}
}

func TestLayersOfConstrainedBoardsMatchThePlainEvaluation(t *testing.T) {
	t.Parallel()
	random, solvable := rand.New(rand.NewPCG(2, 4)), 0
	for i := range 39 {
		n := 1 + i%13
		open := slices.Repeat([]uint64{1<<n - 1}, n)
		for range random.IntN(2 * n) {
			open[random.IntN(n)] &^= 1 << random.IntN(n)
		}
		for range i / 13 {
			open[random.IntN(n)] = 1 << random.IntN(n)
		}
		for _, layer := range tile.NewBoard(open).Layers() {
			solvable += requireValue(t, layer.Whole(), defaultLimits, slices.Collect(maps.Keys(valueMethods))...).Sign()
		}
	}
	if solvable < 30 {
		t.Errorf("only %d layers have a solution", solvable)
	}
}

func TestEveryKindOfTileGivesALayerTheSameSum(t *testing.T) {
	t.Parallel()
	e, largest := NewEvaluator(isa.Available()[0]), 18
	if *thorough {
		largest = 20
	}
	sum := func(grid unit.Grid, method string) (total *big.Int) {
		total = new(big.Int)
		for i := range grid.Tiles() {
			value, err := valueMethods[method](e, t.Context(), grid.Tile(i))
			if err != nil {
				t.Fatal(err)
			}
			total.Add(total, value)
		}
		return total
	}
	for n := 1; n <= largest; n++ {
		for _, layer := range tile.Layers(n) {
			want := sum(tile.NewGrid(layer, tile.Shape{12, 100, 300, 300}), "pairs")
			if got := sum(tile.NewGrid(layer, tile.Shape{1, 300, 100, 300}), "quarters"); got.Cmp(want) != 0 {
				t.Errorf("%+v: %v by quarters, and %v by pairs", layer, got, want)
			}
			rings := tile.Layer{N: n, K: layer.K, Rings: n%2 == 0}
			if got := sum(tile.NewGrid(rings, tile.Shape{1, 4 * n, 10 * n, 1 << 15}), "prefixes"); got.Cmp(want) != 0 {
				t.Errorf("%+v: %v by prefixes with every y, and %v by pairs", rings, got, want)
			}
			if n%2 == 1 {
				continue
			}
			if got := sum(tile.NewRingGrid(layer, tile.Shape{1, 2 * n, 7 * n, 5 * n}), "pairs"); got.Cmp(want) != 0 {
				t.Errorf("%+v: %v by rings, and %v by pairs", layer, got, want)
			}
		}
	}
}

// Counting by pairs gave these values, and so did an independent program.
func TestLargeTilesHaveTheirValuesByPrefixes(t *testing.T) {
	t.Parallel()
	known := []struct {
		n, k             int
		a, b, xMin, xMax tile.Set
		value            int64
	}{
		{24, 6, 3864, 95, 63, 343, 35949996376},
		{26, 6, 1191, 655, 619, 629, 544303027768},
		{28, 6, 2451, 1333, 159, 159, 687220833580},
		{28, 7, 15940, 2413, 14648, 14676, 4006787672564},
		{28, 7, 15920, 1479, 2763, 2861, 17936176725584},
		{30, 7, 1591, 471, 1143, 1143, 17373776173188},
	}
	e, method := NewEvaluator(isa.Available()[0]), valueMethods["prefixes"]
	if !*thorough {
		known, method = known[:1], (*Evaluator).Value
	}
	for _, c := range known {
		rings := tile.Tile{
			Layer:  tile.Layer{N: c.n, K: c.k, Rings: true},
			Ranges: [...]tile.Range{{Min: c.a, Max: c.a}, {Min: c.b, Max: c.b}, {Min: c.xMin, Max: c.xMax}, {Max: c.a}},
		}
		if got, err := method(e, t.Context(), rings); err != nil || got.Cmp(big.NewInt(c.value)) != 0 {
			t.Errorf("n=%d, %v: got %v, %v, want %d", c.n, rings, got, err, c.value)
		}
	}
}

func TestTightLimitsChangeNoValue(t *testing.T) {
	t.Parallel()
	for _, tighten := range []func(*limits){
		func(l *limits) { l.list = 40 },
		func(l *limits) { l.lanes = 60 },
		func(l *limits) { l.cells = 50 },
		func(l *limits) { l.terms = 2000 },
		func(l *limits) { l.tree = 30 },
		func(l *limits) { l.familyLanes = 300 },
	} {
		tight := defaultLimits
		tighten(&tight)
		for _, layer := range []tile.Layer{{N: 12, K: 2}, {N: 12, K: 3}, {N: 13, K: 3}, {N: 12, K: 3, Rings: true}, {N: 14, K: 2, Rings: true}} {
			requireValue(t, layer.Whole(), tight, "pairs", "prefixes", "quarters", "quarters and prefixes", "cells", "exchanged")
		}
	}
}

// randomTile returns a tile of at most the given shape whose terms have a weight.
func randomTile(random *rand.Rand, layer tile.Layer, shape tile.Shape) tile.Tile {
	sample := layer.Whole()
	for _, axis := range tile.Axes {
		sets := layer.Under(axis, layer.Sets(axis), sample.Ranges[tile.OddRows].Min)
		first := random.IntN(len(sets))
		last := min(first+shape[axis], len(sets)) - 1
		sample.Ranges[axis] = tile.Range{Min: layer.Key(axis, sets[first]), Max: layer.Key(axis, sets[last])}
	}
	return sample
}

// roomiest returns the tile, among many, that leaves the fuller colour the most
// room. A random one is mostly empty when one colour has most of the queens.
func roomiest(random *rand.Rand, layer tile.Layer, shape tile.Shape, tries int) tile.Tile {
	room := func(sample tile.Tile) int {
		spread := 0
		for _, axis := range tile.Axes {
			spread += layer.Spread(axis, sample.Inside(axis)[0])
		}
		least, greatest := layer.SpreadLimits()
		return min(spread-least, greatest-spread)
	}
	candidates := make([]tile.Tile, tries)
	for i := range candidates {
		candidates[i] = randomTile(random, layer, shape)
	}
	return slices.MaxFunc(candidates, func(p, q tile.Tile) int { return room(p) - room(q) })
}

func TestSmallTilesOfLargeBoardsMatchThePlainEvaluation(t *testing.T) {
	t.Parallel()
	for n := 21; n <= tile.MaxSize; n++ {
		random, nonzero := rand.New(rand.NewPCG(uint64(n), 0)), 0
		for _, layer := range tile.Layers(n) {
			shape := tile.Shape{2, 1, 2, 3}
			if max(layer.WhiteQueens(), n-layer.WhiteQueens()) > 17 {
				shape = tile.Shape{1, 1, 1, 1}
			}
			if !layer.Empty() {
				nonzero += requireValue(t, roomiest(random, layer, shape, 20), defaultLimits, "pairs", "exchanged").Sign()
			}
		}
		if nonzero < 2 {
			t.Errorf("n=%d: only %d tiles had a value", n, nonzero)
		}
	}
}

// Each odd board has a layer with white crowded and one with black.
func TestSmallTilesOfLargeBoardsMatchByQuarters(t *testing.T) {
	t.Parallel()
	for n := 21; n <= 28 || *thorough && n <= tile.MaxSize; n++ {
		random, tested := rand.New(rand.NewPCG(uint64(n), 1)), 0
		for _, layer := range tile.Layers(n) {
			crowd := crowdedShade(layer).queens(layer)
			if excess := crowd - (n+1)/2; excess != 2 && excess != 3 {
				continue
			}
			side := 2 + tile.MaxSize - n
			shape := tile.Shape{1, side, side, 1}
			if crowdedShade(layer) == white {
				shape = tile.Shape{1, side, 1, side}
			}
			tested += requireValue(t, roomiest(random, layer, shape, 20), defaultLimits, "quarters").Sign()
		}
		if tested != 1+n%2 {
			t.Errorf("n=%d: %d tiles had a value", n, tested)
		}
	}
}

// smallRings returns the tile of a layer that has the fewest terms, among rings of at
// least so many sets. They are all symmetric.
// If tied, they are all the ring of a, and otherwise only that of y is.
func smallRings(layer tile.Layer, fewest int, tied bool) tile.Tile {
	sizes := map[tile.Set]int{}
	for _, s := range layer.Sets(tile.EvenRows) {
		sizes[layer.Key(tile.EvenRows, s)]++
	}
	maps.DeleteFunc(sizes, func(_ tile.Set, size int) bool { return size < fewest })
	keys := slices.SortedFunc(maps.Keys(sizes), func(p, q tile.Set) int { return cmp.Or(cmp.Compare(sizes[p], sizes[q]), cmp.Compare(q, p)) })
	a, other := tile.Range{Min: keys[0], Max: keys[0]}, tile.Range{Min: keys[1], Max: keys[1]}
	switch {
	case tied:
		other = a
	case other.Min > a.Min:
		a, other = other, a
	}
	return tile.Tile{Layer: layer, Ranges: [...]tile.Range{a, other, other, a}}
}

func TestSmallRingsOfLargeBoardsMatchThePlainEvaluation(t *testing.T) {
	t.Parallel()
	type sample struct {
		n, k, fewest int
		tied         bool
	}
	samples := []sample{{22, 5, 0, false}, {22, 4, 0, true}, {24, 6, 12, false}, {24, 6, 12, true}, {24, 4, 0, false}, {28, 7, 0, false}}
	if *thorough {
		samples = append(samples, sample{26, 6, 0, false}, sample{30, 6, 0, false}, sample{30, 7, 0, false})
	}
	for _, s := range samples {
		rings := smallRings(tile.Layer{N: s.n, K: s.k, Rings: true}, s.fewest, s.tied)
		if requireValue(t, rings, defaultLimits, "pairs", "prefixes").Sign() == 0 {
			t.Errorf("n=%d: %v is empty, and so tests nothing", s.n, rings)
		}
	}
}

// Streams of several stretches are narrowed for each family, on both methods.
func TestLongListsMatchThePlainEvaluation(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 0))
	for _, layer := range []tile.Layer{{N: 24, K: 5}, {N: 24, K: 4}} {
		sample := roomiest(random, layer, tile.Shape{1, 1, 1 << 15, 1 << 15}, 20)
		sample.Ranges[tile.OddColumns], sample.Ranges[tile.EvenColumns] = tile.Range{Max: 640}, tile.Range{Max: 640}
		limits := defaultLimits
		limits.familyLanes = 1 << 14
		if requireValue(t, sample, limits, "pairs").Sign() == 0 {
			t.Errorf("%v is empty, and so tests nothing", sample)
		}
	}
}

func prefixesApply(w walk) bool { return w.rows() >= prefixes.MinRows && w.rows() <= prefixes.MaxRows }
