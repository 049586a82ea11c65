package colorsplit

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/queens/queens/solver/internal/recheck"
	"github.com/queens/queens/solver/internal/tile"
)

// requireValue compares every kernel with the plain evaluation, and returns the value.
func requireValue(t *testing.T, sample tile.Tile, limits limits) *big.Int {
	t.Helper()
	plain, err := recheck.Tile(t.Context(), sample, recheck.Step{})
	if err != nil {
		t.Fatal(err)
	}
	want := plain.Count
	for _, name := range Kernels() {
		e := NewEvaluator(name)
		e.limits = limits
		if got, err := e.Value(t.Context(), sample); err != nil || got.Cmp(want) != 0 {
			t.Errorf("n=%d, %v on %s: got %v, %v, want %v", sample.N, sample, name, got, err, want)
		}
	}
	return want
}

func TestWholeLayersMatchThePlainEvaluation(t *testing.T) {
	t.Parallel()
	for n := 1; n <= 14; n++ {
		for _, layer := range tile.Layers(n) {
			if value := requireValue(t, layer.Whole(), defaultLimits); layer.Empty() && value.Sign() != 0 {
				t.Errorf("%+v is said to be empty but has the value %v", layer, value)
			}
		}
	}
}

func TestTightLimitsChangeNoValue(t *testing.T) {
	t.Parallel()
	for _, tight := range []limits{
		{list: 40, lanes: 1 << 20, cells: 1 << 20, familyLanes: 1 << 16},
		{list: 1 << 20, lanes: 60, cells: 1 << 20, familyLanes: 1 << 16},
		{list: 1 << 20, lanes: 1 << 20, cells: 50, familyLanes: 1 << 16},
		{list: 1 << 20, lanes: 1 << 20, cells: 1 << 20, familyLanes: 300},
	} {
		for _, layer := range []tile.Layer{{N: 12, K: 2}, {N: 12, K: 3}, {N: 13, K: 3}} {
			requireValue(t, layer.Whole(), tight)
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
				nonzero += requireValue(t, roomiest(random, layer, shape, 20), defaultLimits).Sign()
			}
		}
		if nonzero < 2 {
			t.Errorf("n=%d: only %d tiles had a value", n, nonzero)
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
		if requireValue(t, sample, limits).Sign() == 0 {
			t.Errorf("%v is empty, and so tests nothing", sample)
		}
	}
}

func TestOverflowedCellsAreRecounted(t *testing.T) {
	t.Parallel()
	layer := tile.Layer{N: 13, K: 4}
	plain, _ := recheck.Tile(t.Context(), layer.Whole(), recheck.Step{})
	want := plain.Count
	for _, name := range Kernels() {
		e := NewEvaluator(name)
		e.kernel = overflowing{e.kernel}
		e.prober.kernel = e.kernel
		if got, err := e.Value(t.Context(), layer.Whole()); err != nil || got.Cmp(want) != 0 {
			t.Errorf("%s: got %v, %v, want %v", name, got, err, want)
		}
	}
}

// overflowing fills the tallies of each block's first lane.
type overflowing struct{ kernel }

func (k overflowing) flush(tallies []tally, rows []uint32, runs []run) bool {
	k.kernel.flush(tallies, rows, runs)
	for r := range stripWidth {
		if count := &tallies[int(rows[0])+r]; *count != 0 {
			*count = fullTally
		}
	}
	return true
}

func TestTotalCarriesPast64Bits(t *testing.T) {
	t.Parallel()
	var sum total
	for range 3 {
		sum.addProduct(1<<63+1, 3)
	}
	if got := sum.bigInt().String(); got != "83010348331692982281" {
		t.Errorf("got %s", got)
	}
}
