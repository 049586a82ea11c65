package colorsplit

import (
	"context"
	"errors"

	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/prefixes"
	"github.com/queens/queens/solver/internal/tile"
)

// A walk is a way to count a colour of a patch by prefixes.
type walk struct {
	patch
	shade   shade
	columns tile.Axis // of the stream
	groups  int       // that meet each tree, if there are no rings
}

// rows is the number of queens in the stream.
func (w walk) rows() int {
	if w.shade == white {
		return w.Members(w.columns)
	}
	return w.Width(w.columns) - w.Members(w.columns)
}

// smallestWalked has the least board on which prefixes can be faster than pairs. They never are in plain Go.
var smallestWalked = map[isa.Set]int{isa.AVX512: 18, isa.AVX2: 24}

// pays reports whether a walk is faster than counting by pairs.
func (w walk) pays(set isa.Set) bool {
	const fewestGroups = 96
	switch smallest, ever := smallestWalked[set]; {
	case !ever || w.N < smallest || w.empty() || w.rows() <= prefixes.MinRows:
		return false
	case 5*w.rows() >= 3*w.Width(w.columns) || 5*len(w.sets[w.columns]) <= len(w.weightedSets(w.columns)):
		return false // A leaf of a crowded colour, or of few of the layer's sets, has too few completions to repay its survivors.
	}
	// Without rings, the only leaf of a short stream would often fill the bytes of its sums.
	return w.Rings || w.rows() > prefixes.MaxTail && w.groups >= fewestGroups
}

// grow builds a counter's tree of a class. The tail has one row fewer on the largest boards, whose leaves have survivors enough even then.
func (e *Evaluator) grow(ctx context.Context, counter *prefixes.Counter, c class, columnSets []tile.Set) error {
	s := prefixes.Stream{Tail: min(len(c.rows), prefixes.MaxTail-oneIf(c.width >= 14 && len(c.rows) <= 8))}
	for i, r := range c.rows {
		s.Rows, s.Closed[i] = append(s.Rows, prefixes.Row{Sum: r.sum, Difference: r.difference}), uint16(r.closed)
	}
	for _, set := range columnSets {
		s.ColumnSets = append(s.ColumnSets, uint16(set))
	}
	err := counter.Prepare(ctx, s, e.limits.tree)
	if errors.Is(err, prefixes.ErrTooLarge) {
		return errTooLarge
	}
	return err
}

// A batch is the groups of a list from first up to end.
type batch struct{ first, end int }

// batchesOf cuts some groups into the fewest batches.
func batchesOf(first, end int) (batches []batch) {
	for ; first < end; first += prefixes.BatchGroups {
		batches = append(batches, batch{first, min(first+prefixes.BatchGroups, end)})
	}
	return batches
}

func (b batch) count(ctx context.Context, counter *prefixes.Counter, groups *list) ([]prefixes.Cells, error) {
	return counter.Count(ctx, groups.diagonals, groups.starts[b.first:b.end+1])
}
