package colorsplit

import (
	"encoding/binary"

	"github.com/queens/queens/solver/internal/prefixes"
	"github.com/queens/queens/solver/internal/reuse"
)

const (
	cellOverflow = prefixes.Overflow
	fullTally    = 0xff
	topBits      = 0x8080808080808080 // of eight tallies
)

// A table holds a colour's counts in strips of columns, so that the scattered
// rows of one flush lie close together.
type table struct {
	cells     []cell
	tallies   []tally // laid out as the cells are
	stripSize int
}

func (t *table) resize(rows, columns int) {
	t.stripSize = rows * stripWidth
	size := roundUp(columns, stripWidth) * rows
	reuse.Resize(&t.cells, size)
	reuse.Resize(&t.tallies, size)
	clear(t.tallies)
}

// add adds the runs of one strip to the rows of their lanes.
func (t *table) add(k kernel, firstColumn int, rows []uint32, runs []run) {
	strip := t.columnStart(firstColumn)
	cells, tallies := t.cells[strip:], t.tallies[strip:]
	if !k.flush(tallies, rows, runs) {
		return
	}
	for _, start := range rows {
		row := (*[stripWidth]tally)(tallies[start:])
		word := func(i int) uint64 { return binary.LittleEndian.Uint64(row[8*i:]) }
		if (word(0)|word(1)|word(2)|word(3)|word(4)|word(5)|word(6)|word(7))&topBits != 0 {
			k.widen(cells[start:], row[:])
		}
	}
}

// rowStart is a row's offset within any strip.
func rowStart(row int) int { return row * stripWidth }

// columnStart is the offset of a column's cell in row 0.
func (t *table) columnStart(column int) int {
	return int(uint(column)/stripWidth)*t.stripSize + int(uint(column)%stripWidth)
}

// from returns the cells of the table, starting at the given one.
func (t *table) from(row, column int) []cell { return t.cells[rowStart(row)+t.columnStart(column):] }

// copyRow fills dst with the first cells of a row.
func (t *table) copyRow(dst []cell, row int) {
	for column := 0; column < len(dst); column += stripWidth {
		copy(dst[column:], t.from(row, column)[:stripWidth])
	}
}
