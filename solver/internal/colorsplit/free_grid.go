package colorsplit

import (
	"math/bits"

	"github.com/queens/queens/solver/internal/quarters"
	"github.com/queens/queens/solver/internal/tile"
)

// freeGrid describes a shade's class on the even rows. The grid's rows are the
// board's columns, because the other colour's table has a row for each set of those.
func freeGrid(p patch, h shade, columnAxis tile.Axis) *quarters.Grid {
	axis := func(axis tile.Axis) quarters.Axis {
		a := quarters.Axis{Order: linesByRank(p.Layer, axis), Leading: leadingLines(p.N, h.queens(p.Layer))}
		for _, s := range p.sets[axis] {
			a.Sets = append(a.Sets, uint16(h.lines(p.Layer, axis, s)))
		}
		return a
	}
	g := &quarters.Grid{Rows: axis(columnAxis), Columns: axis(tile.EvenRows)}
	g.Queens = bits.OnesCount16(g.Columns.Sets[0])
	for r := range p.Width(tile.EvenRows) {
		row := newClass(p.Layer, tile.EvenRows, columnAxis, 1<<r)
		for c := range p.Width(columnAxis) {
			if row.rows[0].closed>>c&1 == 0 {
				g.Diagonals[c][r] = row.diagonals(0, c)
			}
		}
	}
	return g
}

// linesByRank orders an axis's lines by how much they decide whether a set has a
// weight. A set is compared with a from its highest bit down, and a set of odd lines
// on an odd board also with its own reversal.
func linesByRank(layer tile.Layer, axis tile.Axis) []int {
	order := make([]int, layer.Width(axis))
	for rank := range order {
		bit := len(order) - 1 - rank
		if layer.N%2 == 1 && axis == tile.OddColumns {
			bit = [...]int{len(order) - 1 - rank/2, rank / 2}[rank%2]
		}
		order[rank] = bits.TrailingZeros16(uint16(layer.White(axis, 1<<bit)))
	}
	return order
}

// leadingLines is how many lines of each axis cut the table into blocks. Smaller
// blocks make look-ups faster and joins shorter, which pays on large boards, and
// the more so the more placements the colour has.
func leadingLines(n, queens int) int {
	return oneIf(n > 24) + oneIf(n > 12 && 5*queens <= 3*n)
}
