package colorsplit

import (
	"context"
	"slices"

	"github.com/queens/queens/solver/internal/tile"
)

// A walker is a counter that has no list of the stream. It backtracks over the squares that each lane leaves.
type walker struct {
	color   *color
	groups  [][]uint64 // the lanes' diagonals, by rows and then by columns
	columns []tile.Set // of the stream's groups
	counts  [][]uint64 // for each group of lanes, by the stream's columns
}

func (e *Evaluator) newWalker(ctx context.Context, c *color) (*walker, error) {
	w, lanes, sets := &walker{color: c}, &e.single[0], c.sets[c.laneAxis]
	for _, rows := range c.sets[c.laneRows] {
		if err := e.lister.build(ctx, lanes, c.laneClass(rows), c.shade.recipe(c.Layer, c.laneAxis, sets), len(sets), e.limits.list); err != nil {
			return nil, err
		}
		for g := range sets {
			w.groups, w.counts = append(w.groups, slices.Clone(lanes.group(g))), append(w.counts, make([]uint64, 1<<c.Width(c.streamAxis)))
		}
	}
	for _, set := range c.sets[c.streamAxis] {
		w.columns = append(w.columns, c.shade.lines(c.Layer, c.streamAxis, set))
	}
	return w, nil
}

func (w *walker) fill(ctx context.Context, step tile.Set) error {
	c := w.color
	stream := c.shade.class(c.Layer, c.stepAxis, c.streamAxis, step)
	for g, lanes := range w.groups {
		clear(w.counts[g])
		for _, diagonals := range lanes {
			if err := ctx.Err(); err != nil {
				return err
			}
			complete(w.counts[g], stream.rows, 1<<stream.width-1, diagonals)
		}
	}
	return nil
}

func (w *walker) count(i, j, k int) (count uint64, overflowed bool) {
	c := w.color
	return w.counts[i*len(c.sets[c.laneAxis])+j][1<<c.Width(c.streamAxis)-1-int(w.columns[k])], false
}

// complete counts the ways to put queens on some rows, by the columns that they leave open.
func complete(counts []uint64, rows []row, open, diagonals uint64) {
	if len(rows) == 0 {
		counts[open]++
		return
	}
	sum, difference := uint(rows[0].sum)%64, uint(rows[0].difference)%64
	for free := open &^ (uint64(rows[0].closed) | diagonals>>sum | diagonals>>difference); free != 0; free &= free - 1 {
		queen := free & -free
		complete(counts, rows[1:], open^queen, diagonals|queen<<sum|queen<<difference)
	}
}
