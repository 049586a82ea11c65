package colorsplit

import (
	"context"
	"math"

	"github.com/queens/queens/solver/internal/reuse"
	"github.com/queens/queens/solver/internal/tile"
)

// sumByQuarters evaluates a patch through the placements of the colour that has
// more queens. That colour's class on the odd rows is fixed. The other colour is
// counted for all the sets of the free class at once.
func (e *Evaluator) sumByQuarters(ctx context.Context, sum *total, p patch) error {
	other := crowdedShade(p.Layer).other()
	freeAxis, fixedAxis := other.columnAxes()
	for part := range p.byA() {
		prepare := e.freeCellsByPairs
		if e.walks(walk{part, other, freeAxis, len(part.sets[tile.EvenRows])}) {
			prepare = e.freeCellsByPrefixes
		}
		count, err := prepare(ctx, part, other)
		if err != nil {
			return err
		}
		for _, fixed := range part.sets[fixedAxis] {
			part.sets[fixedAxis] = []tile.Set{fixed}
			if err := e.sumFixed(ctx, sum, part, count); err != nil {
				return err
			}
		}
	}
	return nil
}

// A freeCounter fills the cells of the colour that is not crowded, for one set of the fixed class's columns.
// They have a row for each set of the free class's columns, and in it a cell for each b.
type freeCounter func(ctx context.Context, cells []cell, fixed tile.Set) error

// freeCellsByPairs transposes the colour, so that its stream is grouped by b.
func (e *Evaluator) freeCellsByPairs(ctx context.Context, p patch, h shade) (freeCounter, error) {
	c, width := e.onlyColor(p, h, true), len(p.sets[tile.EvenRows])
	return func(ctx context.Context, cells []cell, fixed tile.Set) error {
		err := e.count(ctx, c, fixed)
		for j := range c.sets[c.laneAxis] {
			c.table.copyRow(cells[j*width:][:width], c.row(0, j))
		}
		return err
	}, e.prepare(ctx, c)
}

// freeCellsByPrefixes walks the colour's class on the odd rows, with a group for each b.
func (e *Evaluator) freeCellsByPrefixes(ctx context.Context, p patch, h shade) (freeCounter, error) {
	freeAxis, fixedAxis := h.columnAxes()
	counter, groups, bs := e.counters[0], &e.single[0], p.sets[tile.EvenRows]
	recipe := h.recipe(p.Layer, tile.EvenRows, bs)
	return func(ctx context.Context, cells []cell, fixed tile.Set) error {
		c := h.class(p.Layer, fixedAxis, tile.EvenRows, fixed).transposed(p.N, int(h))
		if err := e.lister.build(ctx, groups, c, recipe, len(bs), e.limits.list); err != nil {
			return err
		}
		for _, b := range batchesOf(0, len(bs)) {
			counts, err := b.count(ctx, counter, groups)
			if err != nil {
				return err
			}
			for j := range counts {
				copy(cells[j*len(bs):][b.first:b.end], counts[j][:])
			}
		}
		return nil
	}, e.grow(ctx, counter, h.class(p.Layer, tile.OddRows, freeAxis, p.sets[tile.OddRows][0]), h.columnSets(p.Layer, freeAxis, p.sets[freeAxis]))
}

// sumFixed adds the terms of a patch that has one set on each axis of the fixed class.
func (e *Evaluator) sumFixed(ctx context.Context, sum *total, p patch, count freeCounter) error {
	crowded, term := crowdedShade(p.Layer), p.first()
	fixedAxis, freeAxis := crowded.columnAxes()
	cells := len(p.sets[freeAxis]) * len(p.sets[tile.EvenRows])
	if cells > e.limits.cells {
		return errTooLarge
	}
	reuse.Resize(&e.stacks[white].cells, cells) // Only rings need it otherwise.
	weighted := e.stacks[white].cells
	if err := count(ctx, weighted, term[fixedAxis]); err != nil {
		return err
	}
	if err := e.weigh(ctx, sum, p, crowded.other(), weighted); err != nil {
		return err
	}
	fixed, err := e.placementsOf(ctx, &e.single[0], p.Layer, term, crowded, tile.OddRows, fixedAxis)
	if err != nil {
		return err
	}
	value, err := e.summer.Sum(ctx, freeGrid(p, crowded, freeAxis), fixed, weighted)
	sum.addProduct(value, 1)
	return err
}

// weigh multiplies the cells of a colour by their weights. A term that is too large for that is added to sum instead.
func (e *Evaluator) weigh(ctx context.Context, sum *total, p patch, h shade, cells []cell) error {
	const safeBelow = 1 << 16 / 8 // at any weight
	freeAxis, _ := h.columnAxes()
	term, bs, untied := p.first(), p.sets[tile.EvenRows], p.untied(tile.EvenRows)
	for j, set := range p.sets[freeAxis] {
		row := cells[j*len(bs):][:len(bs)]
		term[freeAxis], term[tile.EvenRows] = set, bs[0]
		weight := cell(p.Weight(term))
		for k, counted := range row {
			if k < untied && counted < safeBelow {
				row[k] = counted * weight
				continue
			}
			term[tile.EvenRows] = bs[k]
			var err error
			if row[k], err = e.weighTerm(ctx, sum, p.Layer, term, h, counted); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// weighTerm returns a term's weighted count if that fits 16 bits. Otherwise it
// adds the whole term to sum, and returns 0.
func (e *Evaluator) weighTerm(ctx context.Context, sum *total, layer tile.Layer, term tile.Term, h shade, counted cell) (uint16, error) {
	count, err := e.exact(ctx, layer, term, h, counted)
	product := count * layer.Weight(term)
	if err != nil || product <= math.MaxUint16 {
		return uint16(product), err
	}
	crowd, err := e.recount(ctx, layer, term, h.other())
	sum.addProduct(product, crowd)
	return 0, err
}
