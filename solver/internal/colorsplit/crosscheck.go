package colorsplit

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/queens/queens/solver/internal/tile"
)

// A Crosscheck computes a tile again, and shares little with the way that solved it. It counts
// the pairs of every term, and weighs each term on its own: it has no translation, no quarters and no
// prefixes. It goes in parts, so that it can stop between them.
type Crosscheck struct {
	Tile tile.Tile
	// Exchanged swaps the lanes and the stream, for a tile that the kernel has solved.
	Exchanged bool
}

// parts cuts the tile along the axis that is counted one set at a time. Saved places number the parts.
func (c Crosscheck) parts() (parts []patch) {
	const fewestSets, mostParts = 6, 16
	whole, axis := patchOf(c.Tile), tile.EvenRows
	if c.Exchanged {
		axis = tile.OddRows
	}
	for sets := range slices.Chunk(whole.sets[axis], max(fewestSets, roundUp(len(whole.sets[axis]), mostParts)/mostParts)) {
		part := whole
		part.sets[axis] = sets
		parts = append(parts, part)
	}
	return parts
}

// Parts is the number of parts.
func (c Crosscheck) Parts() int { return len(c.parts()) }

// Crosscheck returns the weighted sum of one part, computed on the calling goroutine.
func (p *Pool) Crosscheck(ctx context.Context, c Crosscheck, part int) (*big.Int, error) {
	return p.evaluate(ctx, c.Tile, func(e *Evaluator, ctx context.Context, _ tile.Tile) (*big.Int, error) {
		return e.crosscheck(ctx, c, part)
	})
}

func (e *Evaluator) crosscheck(ctx context.Context, c Crosscheck, part int) (*big.Int, error) {
	return e.sum(ctx, c.parts()[part], func(ctx context.Context, sum *total, p patch) error {
		var counters [2]counter
		for h := range counters {
			color := &e.colors[h]
			if color.aim(p, shade(h), false); c.Exchanged {
				color.exchange()
			}
			var err error
			if counters[h], err = e.counterOf(ctx, color); err != nil {
				return err
			}
		}
		for _, step := range p.sets[e.colors[white].stepAxis] {
			if err := cmp.Or(counters[white].fill(ctx, step), counters[black].fill(ctx, step)); err != nil {
				return err
			}
			if err := e.addStep(ctx, sum, counters, step); err != nil {
				return err
			}
		}
		return nil
	})
}

// A counter has a colour's counts for one set of its step axis at a time.
type counter interface {
	fill(ctx context.Context, step tile.Set) error
	// count takes the positions of the lanes' rows, the lanes' columns and the stream's columns. A count may have overflowed.
	count(i, j, k int) (count uint64, overflowed bool)
}

// counterOf allows for the crowded colour of a tile of quarters. That has few groups of lanes, which either
// allow so few of the stream's placements that listing them all would not pay, or more than a cell holds.
func (e *Evaluator) counterOf(ctx context.Context, c *color) (counter, error) {
	const fewGroups, piecesOfFewGroups = 64, 8
	if len(c.sets[c.laneRows])*len(c.sets[c.laneAxis]) <= fewGroups {
		if c.sparse && len(c.sets[c.streamAxis]) > fewGroups {
			return e.newWalker(ctx, c)
		}
		c.pieces = piecesOfFewGroups
	}
	return tableCounter{e, c}, e.prepare(ctx, c)
}

// A tableCounter counts with the kernel.
type tableCounter struct {
	evaluator *Evaluator
	color     *color
}

func (t tableCounter) fill(ctx context.Context, step tile.Set) error {
	return t.evaluator.count(ctx, t.color, step)
}

func (t tableCounter) count(i, j, k int) (count uint64, overflowed bool) {
	for piece := range t.color.pieces {
		counted := t.color.table.from(t.color.row(i, j)+piece, k)[0]
		count, overflowed = count+uint64(counted), overflowed || counted >= cellOverflow
	}
	return count, overflowed
}

// addStep adds the terms that have one set on the step axis. The lanes of each colour have the columns of the other's stream.
func (e *Evaluator) addStep(ctx context.Context, sum *total, counters [2]counter, step tile.Set) error {
	whites := &e.colors[white]
	var term tile.Term
	term[whites.stepAxis] = step
	for i, rows := range whites.sets[whites.laneRows] {
		for j, ofLanes := range whites.sets[whites.laneAxis] {
			for k, ofStream := range whites.sets[whites.streamAxis] {
				term[whites.laneRows], term[whites.laneAxis], term[whites.streamAxis] = rows, ofLanes, ofStream
				ofWhite, whiteOverflowed := counters[white].count(i, j, k)
				ofBlack, blackOverflowed := counters[black].count(i, k, j)
				if ofWhite == 0 || ofBlack == 0 {
					continue
				}
				var badWhite, badBlack error
				if whiteOverflowed {
					ofWhite, badWhite = e.recount(ctx, whites.Layer, term, white)
				}
				if blackOverflowed {
					ofBlack, badBlack = e.recount(ctx, whites.Layer, term, black)
				}
				if badWhite != nil || badBlack != nil {
					return cmp.Or(badWhite, badBlack)
				}
				sum.addProduct(ofWhite*whites.Weight(term), ofBlack)
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}
