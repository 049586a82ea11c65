package colorsplit

import (
	"context"
	"math/bits"

	"github.com/queens/queens/solver/internal/reuse"
)

// A block is the lanes that one probe tests, bit-sliced. A placement that uses
// one of their common diagonals is compatible with none of them.
type block struct {
	sliced    []vector
	diagonals []uint64
	rows      []uint32 // where each lane's row starts in the table
	common    uint64
}

// A family is some neighbouring blocks for which the stream is narrowed once.
type family struct {
	first, end int
	common     uint64
}

// usage is how many of 256 evenly spaced placements of a list use each diagonal.
type usage [diagonalBits]int

// A cover sorts lanes into blocks that share as many busy diagonals as it can.
type cover struct {
	kernel    kernel
	diagonals []uint64
	rows      []uint32
	sliced    []vector
	blocks    []block
	families  []family

	other        usage
	blockLanes   int
	familyLanes  int
	closed       int // blocks that belong to a family
	sample       [lanesPerVector]uint64
	slicedSample [diagonalBits]vector
}

// reset empties the cover, to be built against a list of the given usage.
func (c *cover) reset(other usage, familyLanes int) {
	c.diagonals, c.rows, c.blocks, c.families = c.diagonals[:0], c.rows[:0], c.blocks[:0], c.families[:0]
	c.other, c.blockLanes, c.familyLanes, c.closed = other, c.kernel.blockVectors()*lanesPerVector, familyLanes, 0
}

// add takes a group of placements as lanes of one table row.
func (c *cover) add(diagonals []uint64, row int) {
	c.diagonals = append(c.diagonals, diagonals...)
	for range diagonals {
		c.rows = append(c.rows, uint32(row))
	}
}

// build makes the blocks. The ends divide the lanes into sections that are sorted
// one at a time. What a section leaves over, less than a block, joins the next.
func (c *cover) build(ctx context.Context, ends []int) error {
	lanes := len(c.diagonals)
	for len(c.diagonals)%c.blockLanes != 0 {
		c.add([]uint64{padding}, 0)
	}
	reuse.Resize(&c.sliced, len(c.diagonals)/lanesPerVector*diagonalBits)
	for _, end := range ends {
		if end == lanes {
			end = len(c.diagonals)
		}
		c.carve(ctx, end, 0, false)
	}
	if c.closed < len(c.blocks) {
		c.closeFamily()
	}
	return ctx.Err()
}

// carve makes blocks of the lanes before end that are in no block yet. They all use
// the common diagonals. It leaves less than a block over, for the caller to place.
func (c *cover) carve(ctx context.Context, end int, common uint64, inFamily bool) {
	for {
		start := len(c.blocks) * c.blockLanes
		if end-start < c.blockLanes || ctx.Err() != nil {
			return
		}
		if !inFamily && end-start <= c.familyLanes {
			c.carve(ctx, end, common, true)
			c.closeFamily()
			return
		}
		split := start
		diagonal := c.bestDiagonal(c.diagonals[start:end], common)
		if diagonal != 0 {
			split = c.partition(start, end, diagonal)
		}
		if split-start >= c.blockLanes {
			c.carve(ctx, split, common|diagonal, inFamily)
		} else {
			c.closeBlock()
		}
	}
}

// bestDiagonal picks the diagonal that rules out the most pairs. It returns 0 if
// the sample suggests that no diagonal has enough users to fill a block.
func (c *cover) bestDiagonal(lanes []uint64, common uint64) (best uint64) {
	if len(lanes) < c.blockLanes+c.blockLanes/8 {
		return 0
	}
	mostPairs, enough := 0, lanesPerVector*c.blockLanes/len(lanes)
	for d, users := range c.usageOf(lanes) {
		if pairs := users * c.other[d]; pairs > mostPairs && users > enough && common>>d&1 == 0 {
			best, mostPairs = 1<<d, pairs
		}
	}
	return best
}

func (c *cover) usageOf(masks []uint64) (users usage) {
	if len(masks) == 0 {
		return users
	}
	for i := range c.sample {
		c.sample[i] = masks[i*len(masks)/lanesPerVector]
	}
	c.kernel.bitslice(c.slicedSample[:], 1, &c.sample)
	for d := range c.slicedSample {
		users[d] = population(&c.slicedSample[d])
	}
	return users
}

// partition moves the users of a diagonal to the front, and returns where they end.
func (c *cover) partition(start, end int, diagonal uint64) int {
	diagonals, rows := c.diagonals[start:end], c.rows[start:end]
	shift, users := bits.TrailingZeros64(diagonal)&63, 0
	for i, mask := range diagonals {
		diagonals[i], diagonals[users] = diagonals[users], mask
		rows[i], rows[users] = rows[users], rows[i]
		users += int(mask >> shift & 1)
	}
	return start + users
}

func (c *cover) closeBlock() {
	i, blockVectors := len(c.blocks), c.kernel.blockVectors()
	b := block{
		sliced:    c.sliced[i*blockVectors*diagonalBits:][:blockVectors*diagonalBits],
		diagonals: c.diagonals[i*c.blockLanes:][:c.blockLanes],
		rows:      c.rows[i*c.blockLanes:][:c.blockLanes],
		common:    padding,
	}
	for _, mask := range b.diagonals {
		b.common &= mask
	}
	for v := range blockVectors {
		c.kernel.bitslice(b.sliced[v:], blockVectors, (*[lanesPerVector]uint64)(b.diagonals[v*lanesPerVector:]))
	}
	c.blocks = append(c.blocks, b)
}

func (c *cover) closeFamily() {
	f := family{first: c.closed, end: len(c.blocks), common: padding}
	for _, b := range c.blocks[f.first:] {
		f.common &= b.common
	}
	c.families, c.closed = append(c.families, f), f.end
}

func population(v *vector) int {
	return bits.OnesCount64(v[0]) + bits.OnesCount64(v[1]) + bits.OnesCount64(v[2]) + bits.OnesCount64(v[3])
}
