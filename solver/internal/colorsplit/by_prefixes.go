package colorsplit

import (
	"context"

	"github.com/queens/queens/solver/internal/prefixes"
	"github.com/queens/queens/solver/internal/tile"
)

// sumByPrefixes evaluates a patch that has no rings. Both colours walk their class that has y, with a group for each x.
func (e *Evaluator) sumByPrefixes(ctx context.Context, sum *total, p patch) error {
	for part := range p.byA() {
		if err := e.sumOneA(ctx, sum, part); err != nil {
			return err
		}
	}
	return nil
}

func (e *Evaluator) sumOneA(ctx context.Context, sum *total, p patch) error {
	xs, ys, term := p.sets[tile.OddColumns], p.sets[tile.EvenColumns], p.first()
	// prepare gives a colour its tree on one axis of rows, and the other colour its groups there.
	prepare := func(walking shade, rows tile.Axis) error {
		if err := e.grow(ctx, e.counters[walking], walking.class(p.Layer, rows, tile.EvenColumns, term[rows]), walking.columnSets(p.Layer, tile.EvenColumns, ys)); err != nil {
			return err
		}
		h := walking.other()
		return e.lister.build(ctx, &e.colors[h].stream.list, h.class(p.Layer, rows, tile.OddColumns, term[rows]), h.recipe(p.Layer, tile.OddColumns, xs), len(xs), e.limits.list)
	}
	if err := prepare(black, tile.OddRows); err != nil {
		return err
	}
	for _, term[tile.EvenRows] = range p.sets[tile.EvenRows] {
		if err := prepare(white, tile.EvenRows); err != nil {
			return err
		}
		for _, b := range batchesOf(0, len(xs)) {
			var counts [2][]prefixes.Cells
			for h, counter := range e.counters {
				var err error
				if counts[h], err = b.count(ctx, counter, &e.colors[h].stream.list); err != nil {
					return err
				}
			}
			if err := e.addBatch(ctx, sum, p, term, xs[b.first:b.end], counts); err != nil {
				return err
			}
		}
	}
	return nil
}

// addBatch adds the terms of one a and b, some x, and every y.
func (e *Evaluator) addBatch(ctx context.Context, sum *total, p patch, term tile.Term, xs []tile.Set, counts [2][]prefixes.Cells) error {
	ys, untied := p.sets[tile.EvenColumns], p.untied(tile.EvenColumns)
	var products [prefixes.BatchGroups]uint64
	for j, y := range ys {
		whites, blacks := counts[white][j][:len(xs)], counts[black][j][:len(xs)]
		for i, x := range xs {
			if j < untied && whites[i]|blacks[i] < cellOverflow {
				products[i] += uint64(whites[i]) * uint64(blacks[i])
				continue
			}
			term[tile.OddColumns], term[tile.EvenColumns] = x, y
			if err := e.addTerm(ctx, sum, p.Layer, term, whites[i], blacks[i]); err != nil {
				return err
			}
		}
	}
	for i, x := range xs {
		term[tile.OddColumns], term[tile.EvenColumns] = x, ys[0]
		sum.addProduct(products[i], p.Weight(term))
	}
	return nil
}
