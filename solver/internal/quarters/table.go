package quarters

import (
	"math/bits"

	"github.com/queens/queens/solver/internal/reuse"
)

// A block is the sets that have one pattern of leading lines.
type block struct {
	pattern       uint
	rows, columns side
	screens       []screen
}

// A side is the sets of one axis that a block has.
type side struct {
	members []member
	ranking
}

// A member is a set's position on its axis, and its share of an index.
type member struct{ position, index uint32 }

// blocksOf returns the blocks that have any value.
func blocksOf(g *Grid, c *code) (blocks []block) {
	byPattern := func(axis Axis, lines []entry, indexBits int) []side {
		sides := make([]side, 1<<c.leading)
		for i, set := range axis.Sets {
			e := encode(lines, set)
			s := &sides[e>>patternShift]
			if s.members = append(s.members, member{uint32(i), uint32(e) & c.indexMask()}); len(s.members) == 1 {
				s.ranking = newRanking(indexBits, g.Queens-bits.OnesCount64(e>>patternShift))
			}
		}
		return sides
	}
	columnsByPattern := byPattern(g.Columns, c.columns, c.columnBits)
	for rowPattern, rows := range byPattern(g.Rows, c.rows, c.indexBits-c.columnBits) {
		for columnPattern, columns := range columnsByPattern {
			if len(rows.members) > 0 && len(columns.members) > 0 {
				b := block{pattern: uint(rowPattern | columnPattern), rows: rows, columns: columns}
				b.screens = screensOf(&b, c)
				blocks = append(blocks, b)
			}
		}
	}
	return blocks
}

// A table has the values of one block, with a row and a column for each rank. Sets that the
// block lacks have zeros, and so has one more row, which the index after the last leads to.
type table struct {
	cells                  []uint16
	rowStarts, columnRanks []uint32 // by the two parts of an index
	code                   *code
	loaded                 *block
}

func (t *table) cell(index uint32) uint16 {
	return t.cells[t.rowStarts[index>>(t.code.columnBits%32)]+t.columnRanks[index&(1<<(t.code.columnBits%32)-1)]]
}

// load takes the values of a block, whose rows are stride apart.
func (t *table) load(b *block, values []uint16, stride int) {
	if t.loaded == b {
		return
	}
	width := b.columns.count
	t.rowStarts = append(b.rows.tabulate(t.rowStarts, width), b.rows.count*width)
	t.columnRanks = b.columns.tabulate(t.columnRanks, 1)
	t.loaded = b
	reuse.Resize(&t.cells, int((b.rows.count+1)*width))
	clear(t.cells)
	for _, row := range b.rows.members {
		to, from := t.cells[t.rowStarts[row.index>>t.code.columnBits]:], values[int(row.position)*stride:]
		for _, column := range b.columns.members {
			to[t.columnRanks[column.index]] = from[column.position]
		}
	}
}
