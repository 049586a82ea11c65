package colorsplit

import (
	"math/big"
	"testing"

	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/tile"
)

// requireWith evaluates a whole layer by each method, on every kernel with a change.
func requireWith(t *testing.T, change func(kernel) kernel, layer tile.Layer, want *big.Int) {
	t.Helper()
	for _, name := range isa.Available() {
		for _, method := range []string{"pairs", "quarters"} {
			e := NewEvaluator(name)
			e.prober.kernel = change(e.kernel)
			if got, err := valueMethods[method](e, t.Context(), layer.Whole()); err != nil || got.Cmp(want) != 0 {
				t.Errorf("%+v by %s on %s: got %v, %v, want %v", layer, method, name, got, err, want)
			}
		}
	}
}

func TestOverflowedCellsAreRecounted(t *testing.T) {
	t.Parallel()
	for _, layer := range []tile.Layer{{N: 13, K: 4}, {N: 12, K: 3, Rings: true}, {N: 14, K: 3, Rings: true}} {
		requireWith(t, func(k kernel) kernel { return overflowing{k} }, layer, plainValue(t, layer.Whole()))
	}
}

// In this layer white has up to 4 pairs in a cell, and black is sparse and so not inflated.
// Each cell then fits, but neither its weighted value nor a sum of folded cells does.
func TestLargeCountsPassSixteenBitsExactly(t *testing.T) {
	t.Parallel()
	for _, layer := range []tile.Layer{{N: 12, K: 2}, {N: 12, K: 2, Rings: true}} {
		want := plainValue(t, layer.Whole())
		requireWith(t, func(k kernel) kernel { return inflating{k} }, layer, want.Mul(want, big.NewInt(inflation)))
	}
}

const inflation = (cellOverflow - 1) / 4

// inflating multiplies every cell of the dense probe.
type inflating struct{ kernel }

func (k inflating) widen(cells []cell, tallies []tally) {
	k.kernel.widen(cells, tallies)
	for i := range tallies {
		cells[i] *= inflation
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
