package quarters

// A block is the sets that have one pattern of leading lines.
type block struct {
	pattern       uint
	rows, columns []member
	screens       []screen
}

// A member is a set's position on its axis, and its share of an index into the block.
type member struct{ position, index uint32 }

// blocksOf returns the blocks that have any value.
func blocksOf(g *Grid, c *code) (blocks []block) {
	byPattern := func(axis Axis, lines []entry) [][]member {
		members := make([][]member, 1<<c.leading)
		for i, set := range axis.Sets {
			e := encode(lines, set)
			members[e>>patternShift] = append(members[e>>patternShift], member{uint32(i), uint32(e) & c.indexMask()})
		}
		return members
	}
	columnsByPattern := byPattern(g.Columns, c.columns)
	for rowPattern, rows := range byPattern(g.Rows, c.rows) {
		for columnPattern, columns := range columnsByPattern {
			if len(rows) > 0 && len(columns) > 0 {
				b := block{pattern: uint(rowPattern | columnPattern), rows: rows, columns: columns}
				b.screens = screensOf(&b, c)
				blocks = append(blocks, b)
			}
		}
	}
	return blocks
}

// A table has the values of one block, where the sum of two words finds them.
// All other cells are zero, and so is one more past the last index.
type table struct {
	cells  []uint16
	code   *code
	loaded *block
}

func (t *table) prepare(c *code) {
	t.unload()
	if size := 1<<c.indexBits + 1; size > len(t.cells) {
		t.cells = make([]uint16, size)
	}
	t.code = c
}

// load takes the values of a block, whose rows are stride apart.
func (t *table) load(b *block, values []uint16, stride int) {
	if t.loaded == b {
		return
	}
	t.unload()
	for _, row := range b.rows {
		to, from := t.cells[row.index:], values[int(row.position)*stride:]
		for _, column := range b.columns {
			to[column.index] = from[column.position]
		}
	}
	t.loaded = b
}

func (t *table) unload() {
	if t.loaded == nil {
		return
	}
	for _, row := range t.loaded.rows {
		clear(t.cells[row.index:][:1<<t.code.columnBits])
	}
	t.loaded = nil
}
