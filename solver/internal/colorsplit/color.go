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
//
// A transposed colour exchanges the rows and columns of its stream, which then
// has the placements on one set of columns, grouped by b. An exchanged colour has
// its lanes on the even rows, and its stream on the odd.
type color struct {
	patch
	shade                shade
	laneRows             tile.Axis // of which the lanes have all sets
	laneAxis, streamAxis tile.Axis // by which the lanes and the stream are grouped
	stepAxis             tile.Axis // of which a stream has one set
	streamRecipe         recipe
	sparse               bool
	pieces               int // the table rows that share the lanes of a group

	cover  cover
	class  class
	stream stream
	table  table
}

// aim gives the colour its next piece of work.
func (c *color) aim(p patch, h shade, transposed bool) {
	c.patch, c.shade, c.sparse = p, h, sparse(p.N, h.queens(p.Layer))
	c.laneRows, c.stepAxis, c.pieces = tile.OddRows, tile.EvenRows, 1
	c.laneAxis, c.streamAxis = h.columnAxes()
	if transposed {
		c.stepAxis, c.streamAxis = c.streamAxis, c.stepAxis
	}
}

// exchange makes a colour that is not transposed an exchanged one.
func (c *color) exchange() {
	c.laneRows, c.stepAxis, c.laneAxis, c.streamAxis = c.stepAxis, c.laneRows, c.streamAxis, c.laneAxis
}

// onlyColor aims a colour for a method that needs one at a time. It is always the
// same, so that the other takes no memory.
func (e *Evaluator) onlyColor(p patch, h shade, transposed bool) *color {
	c := &e.colors[black]
	c.aim(p, h, transposed)
	return c
}

// sparse reports whether a colour's pairs are rare enough to be counted one by
// one. A class with more rows than a probe looks at must be counted that way too.
func sparse(n, queens int) bool { return 2*queens > n+n/4 || queens > 4*maxRowPairs }

// rowsPerA is the distance between the table rows of one a and the next.
func (c *color) rowsPerA() int { return roundUp(len(c.sets[c.laneAxis]), transposeSide) }

// row returns the table's first row for the i-th a and the j-th lane column set.
func (c *color) row(i, j int) int { return (i*c.rowsPerA() + j) * c.pieces }

func (c *color) bandGroups() int {
	if c.sparse {
		return math.MaxUint16
	}
	return denseBandGroups
}

func (c *color) laneClass(rows tile.Set) class {
	lanes := c.shade.class(c.Layer, c.laneRows, c.laneAxis, rows)
	if c.streamAxis == tile.EvenRows {
		return lanes.transposed(c.N, int(c.shade))
	}
	return lanes
}

// prepare builds the colour's lanes and an empty table.
func (e *Evaluator) prepare(ctx context.Context, c *color) error {
	if len(c.sets[c.laneRows])*len(c.sets[c.laneAxis])*len(c.sets[c.streamAxis]) > e.limits.cells {
		return errTooLarge
	}
	c.streamRecipe = c.shade.recipe(c.Layer, c.streamAxis, c.sets[c.streamAxis])
	steps := c.sets[c.stepAxis]
	if err := e.list(ctx, c, steps[len(steps)/2]); err != nil {
		return err
	}
	c.cover.reset(c.cover.usageOf(c.stream.diagonals[:c.stream.size()]), e.limits.familyLanes)

	var ends []int
	lanes, rows, laneRecipe := &c.stream.list, 0, c.shade.recipe(c.Layer, c.laneAxis, c.sets[c.laneAxis])
	for i, set := range c.sets[c.laneRows] {
		groups := len(c.sets[c.laneAxis])
		if c.laneRows == tile.OddRows {
			groups = len(c.Under(c.laneAxis, c.sets[c.laneAxis], set))
		}
		if groups == 0 {
			continue
		}
		err := e.lister.build(ctx, lanes, c.laneClass(set), laneRecipe, groups, e.limits.list)
		if err != nil {
			return err
		}
		if len(c.cover.diagonals)+lanes.size() > e.limits.lanes {
			return errTooLarge
		}
		for g := range groups {
			rows++
			if !c.sparse && rows%denseRows == 0 {
				ends = append(ends, len(c.cover.diagonals))
			}
			for group, piece := lanes.group(g), 0; piece < c.pieces; piece++ {
				c.cover.add(group[len(group)*piece/c.pieces:len(group)*(piece+1)/c.pieces], rowStart(c.row(i, g)+piece))
			}
		}
	}
	c.table.resize(c.row(len(c.sets[c.laneRows]), 0), len(c.sets[c.streamAxis]))
	return c.cover.build(ctx, append(ends, len(c.cover.diagonals)))
}

// list builds the colour's stream for one set of its step axis.
func (e *Evaluator) list(ctx context.Context, c *color, step tile.Set) error {
	c.class = c.shade.class(c.Layer, c.stepAxis, c.streamAxis, step)
	return e.lister.build(ctx, &c.stream.list, c.class, c.streamRecipe, len(c.sets[c.streamAxis]), e.limits.list)
}

// count fills the colour's table for one set of its step axis.
func (e *Evaluator) count(ctx context.Context, c *color, step tile.Set) error {
	if err := e.list(ctx, c, step); err != nil {
		return err
	}
	c.stream.label()
	if err := c.stream.cut(ctx, e.kernel, c.bandGroups()); err != nil {
		return err
	}
	clear(c.table.cells)
	return e.prober.fill(ctx, c)
}
