package colorsplit

import (
	"context"

	"github.com/queens/queens/solver/internal/prefixes"
	"github.com/queens/queens/solver/internal/tile"
)

// ringWalk has for its stream the class with more sets of columns.
func ringWalk(p patch, h shade) walk {
	w := walk{patch: p, shade: h, columns: tile.EvenColumns}
	if len(p.sets[tile.OddColumns]) > len(p.sets[tile.EvenColumns]) {
		w.columns = tile.OddColumns
	}
	return w
}

// A filling is the work of counting one colour of a patch of rings by prefixes.
type filling struct {
	walk
	streamRows, groupRows, groupColumns tile.Axis
	stack                               *stack

	// These describe the pairs of column sets that are being counted.
	columnSets []tile.Set // of the stream
	firstCells []int      // in a slab, of each of those with the groups' first column set
	// Each set of the groups' rows has so many groups, whose cells lie side by side.
	groupSets int
}

// fillByPrefixes fills a colour's stack. A leaf costs about the same however few column sets the
// stream has, so the translates that are left out are those of the groups' column sets.
func (e *Evaluator) fillByPrefixes(ctx context.Context, p patch, h shade) error {
	w := filling{walk: ringWalk(p, h), stack: &e.stacks[h], groupRows: tile.OddRows, streamRows: tile.EvenRows}
	ofOddRows, ofEvenRows := h.columnAxes()
	if w.groupColumns = ofOddRows; w.columns == ofOddRows {
		w.groupRows, w.streamRows, w.groupColumns = tile.EvenRows, tile.OddRows, ofEvenRows
	}
	w.stack.rows.sort(p, h, w.groupRows, w.streamRows)
	w.stack.columns.sort(p, h, w.columns, w.groupColumns)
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
func (e *Evaluator) walkColumns(ctx context.Context, w filling, shares []share, groupSets []tile.Set, firstCell int) error {
	for _, s := range shares {
		for i, set := range s.lanes {
			w.columnSets = append(w.columnSets, w.shade.lines(w.Layer, w.columns, set))
			w.firstCells = append(w.firstCells, s.first+i*len(s.stream)+firstCell)
		}
	}
	if w.groupSets = len(groupSets); w.groupSets == 0 || len(w.columnSets) == 0 {
		return nil
	}
	groups, rows := &e.single[1], &w.stack.rows
	if err := e.listGroups(ctx, w, groups, groupSets); err != nil {
		return err
	}
	for step, set := range rows.shares[1].stream {
		if err := e.grow(ctx, e.counters[0], w.shade.class(w.Layer, w.streamRows, w.columns, set), w.columnSets); err != nil {
			return err
		}
		// Past the roots, only the groups that own their pivot are counted.
		first := oneIf(step >= len(rows.shares[0].stream)) * len(rows.shares[0].lanes) * w.groupSets
		for _, b := range batchesOf(first, groups.groups()) {
			counts, err := b.count(ctx, e.counters[0], groups)
			if err != nil {
				return err
			}
			w.store(step, b, counts)
		}
	}
	return nil
}

// listGroups lists some sets of columns for each of the groups' sets of rows, in the order of their shares.
func (e *Evaluator) listGroups(ctx context.Context, w filling, groups *list, sets []tile.Set) error {
	l, r := &e.single[0], w.shade.recipe(w.Layer, w.groupColumns, sets)
	groups.starts = append(groups.starts[:0], 0)
	for _, s := range w.stack.rows.shares {
		for _, rows := range s.lanes {
			if err := e.lister.build(ctx, l, w.shade.class(w.Layer, w.groupRows, w.groupColumns, rows), r, len(sets), e.limits.list-groups.size()); err != nil {
				return err
			}
			groups.append(l)
		}
	}
	return nil
}

// store puts in the stack the counts of a batch with the step-th of the stream's sets of rows.
func (w filling) store(step int, b batch, counts []prefixes.Cells) {
	for g := b.first; g < b.end; {
		s, lane, column := w.stack.rows.shares[0], g/w.groupSets, g%w.groupSets
		if lane >= len(s.lanes) {
			s, lane = w.stack.rows.shares[1], lane-len(s.lanes)
		}
		cells, length := w.stack.slab(s.first + lane*len(s.stream) + step)[column:], min(w.groupSets-column, b.end-g)
		for set, first := range w.firstCells {
			copy(cells[first:], counts[set][g-b.first:][:length])
		}
		g += length
	}
}
