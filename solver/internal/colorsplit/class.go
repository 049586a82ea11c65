package colorsplit

import (
	"cmp"
	"slices"

	"github.com/queens/queens/solver/internal/tile"
)

// A mask of diagonals has one half for each direction, and in it a bit for each
// diagonal of one colour. No board has a diagonal at paddingBit, so that bit
// marks the entries that only fill up a vector.
const (
	secondDirection = 32
	paddingBit      = 31
	padding         = ^uint64(0)
)

// This fails to compile if the largest board outgrows maxWidth.
const _ = uint(maxWidth - (tile.MaxSize+1)/2)

// A class is the squares of some rows of one parity, in the columns of one parity.
type class struct {
	width int
	rows  []row // the most central come first, because they rule out the most pairs
	slope int   // 1, or −1 if the differences fall along a row
}

// A row gives the two diagonal bits of its first square. Those of square j are j further on.
type row struct {
	sum, difference int
	closed          tile.Set // squares
}

// absentRow is the partner of the last row when a class has an odd number of
// rows. It has one square, which attacks only padding.
var absentRow = row{sum: paddingBit, difference: paddingBit}

func newClass(layer tile.Layer, rowAxis, columnAxis tile.Axis, rows tile.Set) class {
	var lines []int
	for i := range layer.Width(rowAxis) {
		if rows>>i&1 == 1 {
			lines = append(lines, 2*i+rowAxis.Parity())
		}
	}
	offCentre := func(r int) int { return max(2*r-layer.N+1, layer.N-1-2*r) }
	slices.SortStableFunc(lines, func(r, s int) int { return cmp.Compare(offCentre(r), offCentre(s)) })

	c, column := class{width: layer.Width(columnAxis), slope: 1}, columnAxis.Parity()
	for _, r := range lines {
		c.rows = append(c.rows, row{(r + column) / 2, secondDirection + (column-r+layer.N-1)/2, layer.Closed(rowAxis, r/2, columnAxis)})
	}
	return c
}

// transposed returns the class with its diagonals named as on the transposed
// board of size n. It can be listed, but not probed.
func (c class) transposed(n, color int) class {
	last := n - 1 - (n-1+color)%2 // the highest difference that the colour has
	rows := make([]row, len(c.rows))
	for i, r := range c.rows {
		rows[i] = row{r.sum, 2*secondDirection + last - r.difference, r.closed}
	}
	return class{width: c.width, rows: rows, slope: -c.slope}
}

// rowPairs is how many pairs of rows a probe looks at, with one table look-up each.
func (c class) rowPairs() int { return min(max(1, (len(c.rows)+1)/2), maxRowPairs) }

// row returns row i, or absentRow past the last.
func (c class) row(i int) row {
	if i < len(c.rows) {
		return c.rows[i]
	}
	return absentRow
}

// diagonals is the mask of square j of row i.
func (c class) diagonals(i, j int) uint64 {
	return 1<<(c.rows[i].sum+j) | 1<<(c.rows[i].difference+c.slope*j)
}

// square is what square j of row i adds to a placement's squares word. For each
// pair of rows, that word holds the byte offset of the placement's entry in the
// pair's table. A kernel multiplies the offset by its blockVectors.
func (c class) square(i, j int) uint64 {
	if i%2 == 1 {
		j *= c.width
	}
	return uint64(j*vectorBytes) << (i / 2 * pairOffset)
}
