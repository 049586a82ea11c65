package colorsplit

import (
	"slices"
	"testing"

	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/tile"
)

// harmless sets up a colour whose one row of lanes attacks nothing, so that its
// only cell counts every pair of a lane and a placement.
func harmless(t *testing.T, e *Evaluator, lanes, placements int, sparse bool) *color {
	c := &e.colors[white]
	c.sparse = sparse
	c.table.resize(1, 1)
	c.class = newClass(tile.Layer{N: 8, K: 1}, tile.EvenRows, tile.EvenColumns, 1)
	c.cover.reset(usage{}, familyLanes)
	c.cover.add(make([]uint64, lanes), 0)
	c.stream.reserve(placements, 0)
	c.stream.starts = []int32{0, int32(placements)}
	c.stream.label()
	if c.cover.build(t.Context(), []int{lanes}) != nil || c.stream.cut(t.Context(), e.kernel, c.bandGroups()) != nil {
		t.Fatal("cancelled")
	}
	return c
}

func TestCountersCarryAndCellsNeverWrap(t *testing.T) {
	t.Parallel()
	for _, name := range isa.Available() {
		for _, sparse := range []bool{false, true} {
			for _, size := range [][2]int{{1, 15}, {1, 16}, {3, 17}, {16, 15}, {17, 15}, {257, 112}, {256, 128}, {300, 256}, {4400, 15}, {2, 40000}} {
				e := NewEvaluator(name)
				c := harmless(t, e, size[0], size[1], sparse)
				if err := e.prober.fill(t.Context(), c); err != nil {
					t.Fatal(err)
				}
				got, want := int(c.table.cells[0]), size[0]*size[1]
				_, noticed := e.kernel.dot(c.table.cells, stripWidth, make([]cell, transposeSide))
				// One block's lanes of one row can fill a tally between two looks at it.
				overflows := want >= cellOverflow || !sparse && min(size[0], c.cover.blockLanes)*(size[1]%carryWorth) >= fullTally
				if noticed != overflows || noticed != (got >= cellOverflow) || !noticed && got != want {
					t.Errorf("%s, sparse=%t: %d pairs gave a cell of %d, overflow noticed: %t", name, sparse, want, got, noticed)
				}
			}
		}
	}
}

func TestDotIsExactForTheLargestCells(t *testing.T) {
	t.Parallel()
	const length, largest = 6464, cellOverflow - 1
	row := slices.Repeat([]cell{largest}, length)
	for _, name := range isa.Available() {
		if sum, overflowed := kernelFor(name).dot(row, stripWidth, row); overflowed || sum != length*largest*largest {
			t.Errorf("%s: got %d, %t", name, sum, overflowed)
		}
	}
}
