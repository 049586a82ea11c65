package quarters

import (
	"math/bits"
	"slices"
)

// A code gives each line of a grid its bit in an entry.
//
// A word's low bits are the index into a block, with the columns below the rows.
// The number of queens implies the last line of each axis. Those two lie above the
// index.
type code struct {
	rows, columns         []entry
	leading               int
	indexBits, columnBits int
	// screened has, for the columns and the rows, the nibble with the four lines
	// that come next after the leading ones.
	screened [2]int
}

func newCode(g *Grid) *code {
	c := new(code)
	c.columns, c.screened[0] = c.assign(g.Columns)
	c.columnBits = c.indexBits
	c.rows, c.screened[1] = c.assign(g.Rows)
	c.columns[g.Columns.last()], c.rows[g.Rows.last()] = 1<<c.indexBits, 2<<c.indexBits
	return c
}

// assign gives the next free bits to all of an axis's lines but the last.
func (c *code) assign(axis Axis) (lines []entry, screened int) {
	lines, indexed := make([]entry, axis.lines()), axis.Order[axis.Leading:axis.lines()-1]
	for _, line := range axis.Order[:axis.Leading] {
		lines[line] = 1 << (patternShift + c.leading)
		c.leading++
	}
	// The last few lines fill up the nibble that has been begun.
	screened = (c.indexBits + 3) / 4
	split := max(0, len(indexed)-(4*screened-c.indexBits))
	for _, line := range slices.Concat(indexed[split:], indexed[:split]) {
		lines[line] = 1 << c.indexBits
		c.indexBits++
	}
	return lines, screened
}

func (c *code) indexMask() uint32 { return 1<<c.indexBits - 1 }

// usedNibbles is all of a word's, or all but the last.
func (c *code) usedNibbles() int { return nibbles - oneIf(c.indexBits+2 <= 4*(nibbles-1)) }

// encode returns the bits of a set of rows or of columns.
func encode(lines []entry, set uint16) (e entry) {
	for ; set != 0; set &= set - 1 {
		e |= lines[bits.TrailingZeros16(set)]
	}
	return e
}
