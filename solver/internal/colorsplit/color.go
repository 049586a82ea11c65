package colorsplit

import (
	"context"
	"math"

	"github.com/queens/queens/solver/internal/tile"
)

const (
	// denseRows bounds the table rows that a dense family touches, to keep them in cache.
	denseRows = 2048
	// familyLanes is the size below which lanes share one narrowed stream.
	familyLanes = 1 << 15
)

// A color holds one colour's half of the work on a patch. Its lanes are the
// placements on odd rows, for all of the patch's a together; its stream is the
// placements on the even rows of one b. Its table has a row for each a and lane
// column set, and a column for each stream column set.
type color struct {
	patch
	lines                func(tile.Axis, tile.Set) tile.Set
	laneAxis, streamAxis tile.Axis
	streamRecipe         recipe
	sparse               bool

	cover  cover
	class  class
	stream stream
	table  table
}

// rowsPerA is the distance between the table rows of one a and the next.
func (c *color) rowsPerA() int { return roundUp(len(c.sets[c.laneAxis]), transposeSide) }

// row returns the table's row for the i-th a and the j-th lane column set.
func (c *color) row(i, j int) int { return i*c.rowsPerA() + j }

func (c *color) bandGroups() int {
	if c.sparse {
		return math.MaxUint16
	}
	return denseBandGroups
}

func (c *color) recipe(axis tile.Axis, sets []tile.Set) recipe {
	columnSets := make([]tile.Set, len(sets))
	for i, s := range sets {
		columnSets[i] = c.lines(axis, s)
	}
	return newRecipe(c.Width(axis), columnSets)
}

func (c *color) classOf(rowAxis, columnAxis tile.Axis, rows tile.Set) class {
	return newClass(c.Layer, rowAxis, columnAxis, c.lines(rowAxis, rows))
}

// prepare builds the colour's lanes and an empty table.
func (e *Evaluator) prepare(ctx context.Context, c *color) error {
	c.streamRecipe = c.recipe(c.streamAxis, c.sets[c.streamAxis])
	bs := c.sets[tile.EvenRows]
	if err := e.list(ctx, c, bs[len(bs)/2]); err != nil {
		return err
	}
	c.cover.reset(c.cover.usageOf(c.stream.diagonals[:c.stream.size()]), e.limits.familyLanes)

	var ends []int
	lanes, rows, laneRecipe := &c.stream.list, 0, c.recipe(c.laneAxis, c.sets[c.laneAxis])
	for i, a := range c.sets[tile.OddRows] {
		groups := len(c.Under(c.laneAxis, c.sets[c.laneAxis], a))
		if groups == 0 {
			continue
		}
		err := e.lister.build(ctx, lanes, c.classOf(tile.OddRows, c.laneAxis, a), laneRecipe, groups, e.limits.list)
		if err != nil {
			return err
		}
		if len(c.cover.diagonals)+lanes.size() > e.limits.lanes {
			return errListTooLong
		}
		for g := range groups {
			rows++
			if !c.sparse && rows%denseRows == 0 {
				ends = append(ends, len(c.cover.diagonals))
			}
			c.cover.add(lanes.group(g), rowStart(c.row(i, g)))
		}
	}
	c.table.resize(c.row(len(c.sets[tile.OddRows]), 0), len(c.sets[c.streamAxis]))
	return c.cover.build(ctx, append(ends, len(c.cover.diagonals)))
}

// list builds the colour's placements on the even rows of b.
func (e *Evaluator) list(ctx context.Context, c *color, b tile.Set) error {
	c.class = c.classOf(tile.EvenRows, c.streamAxis, b)
	return e.lister.build(ctx, &c.stream.list, c.class, c.streamRecipe, len(c.sets[c.streamAxis]), e.limits.list)
}

// count fills the colour's table for one b.
func (e *Evaluator) count(ctx context.Context, c *color, b tile.Set) error {
	if err := e.list(ctx, c, b); err != nil {
		return err
	}
	c.stream.label()
	if err := c.stream.cut(ctx, e.kernel, c.bandGroups()); err != nil {
		return err
	}
	clear(c.table.cells)
	return e.prober.fill(ctx, c)
}

// recount counts the pairs of one overflowed cell, one by one.
func (e *Evaluator) recount(ctx context.Context, c *color, term tile.Term, streamGroup int) (uint64, error) {
	lanes, laneRecipe := &e.recounted, c.recipe(c.laneAxis, []tile.Set{term[c.laneAxis]})
	err := e.lister.build(ctx, lanes, c.classOf(tile.OddRows, c.laneAxis, term[tile.OddRows]), laneRecipe, 1, math.MaxInt)
	if err != nil {
		return 0, err
	}
	var pairs uint64
	for _, lane := range lanes.group(0) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		for _, other := range c.stream.group(streamGroup) {
			if lane&other == 0 {
				pairs++
			}
		}
	}
	return pairs, nil
}
