package colorsplit

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/queens/queens/solver/internal/prefixes"
	"github.com/queens/queens/solver/internal/tile"
)

// prefixesPay reports whether prefixes are the faster way to count a colour of a patch of rings, with AVX-512.
// A leaf must have many completions to repay its survivors. It lacks them if the board is small, the colour is crowded,
// or the patch has few of the layer's column sets.
func prefixesPay(p patch, h shade) bool {
	rows, width, columns := h.queens(p.Layer)/2, p.N/2, p.walkedColumns()
	return p.N >= 22 && rows > prefixes.MinRows && 5*rows < 3*width && 5*len(p.sets[columns]) > binomial(width, rows)
}

func binomial(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

// walkedColumns is the axis of columns that has more sets.
func (p patch) walkedColumns() tile.Axis {
	if len(p.sets[tile.OddColumns]) > len(p.sets[tile.EvenColumns]) {
		return tile.OddColumns
	}
	return tile.EvenColumns
}

// A walk is the work of counting one colour of a patch of rings by prefixes.
type walk struct {
	patch
	shade                     shade
	streamRows, streamColumns tile.Axis
	groupRows, groupColumns   tile.Axis
	stack                     *stack

	// These describe the pairs of column sets that are being counted.
	columnSets []uint16 // of the stream
	firstCells []int    // in a slab, of each of those with the groups' first column set
	groups     []group  // the shortest first, so that those of a batch are alike
}

// A group is the placements on one set of rows and one of columns.
type group struct {
	diagonals []uint64
	firstSlab int // with the stream's first set of rows
	slabs     int // how many of the stream's sets of rows it is counted with
	cell      int // from one of firstCells
}

// fillByPrefixes fills a colour's stack. A leaf costs about the same however few column sets the
// stream has, so the translates that are left out are those of the groups' column sets.
func (e *Evaluator) fillByPrefixes(ctx context.Context, p patch, h shade) error {
	w := walk{patch: p, shade: h, stack: &e.stacks[h], groupRows: tile.OddRows, streamRows: tile.EvenRows}
	if w.groupColumns, w.streamColumns = h.columnAxes(); w.streamColumns != p.walkedColumns() {
		w.groupRows, w.groupColumns, w.streamRows, w.streamColumns = w.streamRows, w.streamColumns, w.groupRows, w.groupColumns
	}
	w.stack.rows.sort(p, h, w.groupRows, w.streamRows)
	w.stack.columns.sort(p, h, w.streamColumns, w.groupColumns)
	w.stack.resize()

	// Roots meet all the stream's sets, and their children those that own the pivot.
	shares := w.stack.columns.shares[:]
	roots, all := shares[0].stream, shares[1].stream
	if err := e.walkColumns(ctx, w, shares, roots, 0); err != nil {
		return err
	}
	return e.walkColumns(ctx, w, shares[1:], all[len(roots):], len(roots))
}

// walkColumns counts the stream's column sets in some shares with some of the groups', which start at a cell.
func (e *Evaluator) walkColumns(ctx context.Context, w walk, shares []share, groupSets []tile.Set, firstCell int) error {
	for _, s := range shares {
		for i, set := range s.lanes {
			w.columnSets = append(w.columnSets, uint16(w.shade.lines(w.Layer, w.streamColumns, set)))
			w.firstCells = append(w.firstCells, s.first+i*len(s.stream)+firstCell)
		}
	}
	if len(groupSets) == 0 || len(w.columnSets) == 0 {
		return nil
	}
	if err := e.listGroups(ctx, &w, groupSets); err != nil {
		return err
	}
	for step, rows := range w.stack.rows.shares[1].stream {
		w.groups = slices.DeleteFunc(w.groups, func(g group) bool { return step >= g.slabs })
		if err := e.walkRows(ctx, w, step, rows); err != nil {
			return err
		}
	}
	return nil
}

func (e *Evaluator) listGroups(ctx context.Context, w *walk, sets []tile.Set) error {
	l, r, listed := &e.single[0], w.shade.recipe(w.Layer, w.groupColumns, sets), 0
	for _, s := range w.stack.rows.shares {
		for i, rows := range s.lanes {
			c := newClass(w.Layer, w.groupRows, w.groupColumns, w.shade.lines(w.Layer, w.groupRows, rows))
			if err := e.lister.build(ctx, l, c, r, len(sets), e.limits.list); err != nil {
				return err
			}
			if listed += l.size(); listed > e.limits.lanes {
				return errTooLarge
			}
			for j := range sets {
				w.groups = append(w.groups, group{slices.Clone(l.group(j)), s.first + i*len(s.stream), len(s.stream), j})
			}
		}
	}
	slices.SortStableFunc(w.groups, func(p, q group) int { return cmp.Compare(len(p.diagonals), len(q.diagonals)) })
	return nil
}

// walkRows counts the groups against the step-th of the stream's sets of rows.
func (e *Evaluator) walkRows(ctx context.Context, w walk, step int, rows tile.Set) error {
	if err := e.counter.Prepare(ctx, w.stream(rows), e.limits.tree); errors.Is(err, prefixes.ErrTooLarge) {
		return errTooLarge
	} else if err != nil {
		return err
	}
	for batch := range slices.Chunk(w.groups, prefixes.BatchGroups) {
		lists, targets := make([][]uint64, len(batch)), make([]int, len(batch))
		for i, g := range batch {
			lists[i], targets[i] = g.diagonals, (g.firstSlab+step)*w.stack.slabSize()+g.cell
		}
		counts, err := e.counter.Count(ctx, lists)
		if err != nil {
			return err
		}
		for set, first := range w.firstCells {
			cells, counted := w.stack.cells[first:], counts[set][:len(targets)]
			for i, target := range targets {
				cells[target] = counted[i]
			}
		}
	}
	return nil
}

// stream gives the tail one row fewer on the largest boards, whose leaves have survivors enough even then.
func (w walk) stream(rows tile.Set) prefixes.Stream {
	c := newClass(w.Layer, w.streamRows, w.streamColumns, w.shade.lines(w.Layer, w.streamRows, rows))
	s := prefixes.Stream{ColumnSets: w.columnSets, Tail: min(len(c.rows), prefixes.MaxTail-oneIf(w.N >= 28 && len(c.rows) <= 8))}
	for _, r := range c.rows {
		s.Rows = append(s.Rows, prefixes.Row{Sum: r.sum, Difference: r.difference})
	}
	return s
}
