package colorsplit

import (
	"context"
	"math"

	"github.com/queens/queens/solver/internal/reuse"
	"github.com/queens/queens/solver/internal/tile"
)

// sumByQuarters evaluates a patch through the placements of the colour that has
// more queens. That colour's class on the odd rows is fixed. The other colour is
// counted, transposed, for all the sets of the free class at once.
func (e *Evaluator) sumByQuarters(ctx context.Context, sum *total, p patch) error {
	other := e.onlyColor(p, crowdedShade(p.Layer).other(), true)
	if err := e.prepare(ctx, other); err != nil {
		return err
	}
	for _, step := range p.sets[other.stepAxis] {
		if err := e.count(ctx, other, step); err != nil {
			return err
		}
		for i, a := range p.sets[tile.OddRows] {
			part := p
			part.sets[tile.OddRows], part.sets[other.stepAxis] = []tile.Set{a}, []tile.Set{step}
			if err := e.sumFixed(ctx, sum, part, other, i); err != nil {
				return err
			}
		}
	}
	return nil
}

// sumFixed adds the terms of a patch that has one set on each axis of the fixed
// class. Its a is the i-th of the other colour's table.
func (e *Evaluator) sumFixed(ctx context.Context, sum *total, p patch, other *color, i int) error {
	crowded, a := other.shade.other(), p.sets[tile.OddRows][0]
	for _, axis := range tile.Axes {
		p.sets[axis] = p.Under(axis, p.sets[axis], a)
	}
	if p.empty() {
		return nil
	}
	if err := e.weigh(ctx, sum, p, other, i); err != nil {
		return err
	}
	fixed, err := e.placementsOf(ctx, &e.single[0], p.Layer, p.first(), crowded, tile.OddRows, other.stepAxis)
	if err != nil {
		return err
	}
	value, err := e.summer.Sum(ctx, freeGrid(p, crowded, other.laneAxis), fixed, e.weighted)
	sum.addProduct(value, 1)
	return err
}

// weigh fills e.weighted with the other colour's counts times their weights. A
// term that is too large for that is added to sum instead.
func (e *Evaluator) weigh(ctx context.Context, sum *total, p patch, other *color, i int) error {
	const safeBelow = 1 << 16 / 8 // at any weight
	term, bs, untied := p.first(), p.sets[tile.EvenRows], p.untied(tile.EvenRows)
	e.weighted = reuse.Grown(e.weighted, len(p.sets[other.laneAxis])*len(bs))
	for j, set := range p.sets[other.laneAxis] {
		row := e.weighted[j*len(bs):][:len(bs)]
		other.table.copyRow(row, other.row(i, j))
		term[other.laneAxis], term[tile.EvenRows] = set, bs[0]
		from := untied
		if scale(row[:untied], cell(p.Weight(term))) >= safeBelow {
			other.table.copyRow(row, other.row(i, j))
			from = 0
		}
		for k := from; k < len(bs); k++ {
			term[tile.EvenRows] = bs[k]
			var err error
			if row[k], err = e.weighTerm(ctx, sum, p.Layer, term, other.shade, row[k]); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// scale multiplies cells, and returns the union of the bits that they had.
func scale(cells []cell, factor cell) (seen cell) {
	for i, c := range cells {
		cells[i], seen = c*factor, seen|c
	}
	return seen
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
