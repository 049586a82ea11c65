package colorsplit

import (
	"context"

	"github.com/queens/queens/solver/internal/reuse"
	"github.com/queens/queens/solver/internal/tile"
)

// A stack holds one colour's counts for a patch of whole rings: a slab for each
// counted pair of row sets, with a cell for each counted pair of column sets.
// Zeros pad each slab to whole strips, and the stack to what a folder takes at once.
type stack struct {
	rows, columns translates
	cells         []cell
}

func (s *stack) slabSize() int { return roundUp(s.columns.counted, stripWidth) }

func (s *stack) slab(i int) []cell { return s.cells[i*s.slabSize():][:s.slabSize()] }

// slabOf returns the slab that stands for the patch's a-th a and b-th b.
func (s *stack) slabOf(a, b int) []cell { return s.slab(int(s.rows.standIn(a, b))) }

// resize makes room for the pairs that are counted, and clears the padding.
func (s *stack) resize() {
	reuse.Resize(&s.cells, roundUp(s.rows.counted, foldedAtOnce)*s.slabSize())
	clear(s.cells[s.rows.counted*s.slabSize():])
	for i := range s.rows.counted {
		clear(s.slab(i)[s.columns.counted:])
	}
}

// fillByPairs fills a colour's stack. It takes each share of the rows with each share
// of the columns, so that only one cover is in memory at a time.
func (e *Evaluator) fillByPairs(ctx context.Context, p patch, h shade) error {
	s := &e.stacks[h]
	laneAxis, streamAxis := h.columnAxes()
	s.rows.sort(p, h, tile.OddRows, tile.EvenRows)
	s.columns.sort(p, h, laneAxis, streamAxis)
	s.resize()
	for _, rows := range s.rows.shares {
		for _, columns := range s.columns.shares {
			p.sets[tile.OddRows], p.sets[tile.EvenRows] = rows.lanes, rows.stream
			p.sets[laneAxis], p.sets[streamAxis] = columns.lanes, columns.stream
			if p.empty() {
				continue
			}
			if err := e.fillShare(ctx, s, e.onlyColor(p, h, false), rows, columns); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e *Evaluator) fillShare(ctx context.Context, s *stack, c *color, rows, columns share) error {
	if err := e.prepare(ctx, c); err != nil {
		return err
	}
	width := len(columns.stream)
	for step, b := range rows.stream {
		if err := e.count(ctx, c, b); err != nil {
			return err
		}
		for i := range rows.lanes {
			cells := s.slab(rows.first + i*len(rows.stream) + step)[columns.first:]
			for j := range columns.lanes {
				c.table.copyRow(cells[j*width:][:width], c.row(i, j))
			}
		}
	}
	return nil
}
