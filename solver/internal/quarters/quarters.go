// Package quarters adds up a table over the placements of a crowded colour, at a
// cost that follows the number of those placements.
//
// The colour has two classes. One is fixed: its placements are given. The other
// is free, and its squares form a grid. The squares (i, j) of the grid with i+j
// even are one quarter, and the rest are the other. The two share no diagonal. So
// beside one fixed placement, a placement of the free class is any placement of
// each quarter, on the squares that are left, if the two have the right number of
// queens together and no line in common.
//
// # Glossary
//
//   - A line is a row or a column of the grid.
//   - A word has a bit for each line of a quarter's placement. Two placements fit
//     if their words are disjoint, and the sum of the words then has the index of their cell.
//   - The leading lines are a few that the caller picks. They are not in the words.
//   - A block is the part of the table whose sets have the same leading lines. It
//     is small enough to stay in cache.
//   - A batch is the words of both quarters, for many fixed placements.
//   - A bucket is the words in a batch that have one quarter, number of queens and
//     choice of leading lines. Each leading line of a block is in exactly one
//     quarter, so a bucket meets only one other in each block.
//   - To join two lists of words is to find the pairs that fit. One list is
//     bit-sliced into lanes, and the other is the stream.
package quarters

import (
	"context"
	"math/bits"

	"github.com/queens/queens/solver/internal/isa"
)

// A Grid is the free class.
type Grid struct {
	Rows, Columns Axis
	Queens        int
	// Diagonals has each square's diagonals, as the fixed placements name them, or 0 if it holds no queen.
	Diagonals [MaxSide][MaxSide]uint64
}

// An Axis is the rows or the columns of a grid.
type Axis struct {
	// Sets are the choices of lines that the table has values for. Bit i is line i.
	Sets []uint16
	// Order has every line once. Those that do most to decide whether a set is
	// among Sets should come first. Like Leading, it changes only the time of a sum.
	Order []int
	// Leading is how many of the first lines are leading lines. It must leave at
	// least one line, and at most 14.
	Leading int
}

func (a Axis) lines() int { return len(a.Order) }
func (a Axis) last() int  { return a.Order[len(a.Order)-1] }

// A Summer keeps its memory between sums.
type Summer struct {
	loops loops
	batch batch
	table table
	// batchWords bounds the words of a batch, to within those of one fixed placement.
	batchWords int
}

// NewSummer returns a Summer for an instruction set, which must be available.
func NewSummer(set isa.Set) *Summer {
	return &Summer{loops: newLoops(set), batchWords: 16 << 20}
}

// Sum adds up a value for each placement of the free class that shares no diagonal
// with a fixed placement, once for each such fixed placement. The value is
// values[i*len(g.Columns.Sets)+j] if it has the i-th set of rows and the j-th set
// of columns, and otherwise 0.
//
// The sum cannot wrap, since that would take 2⁴⁸ values, or days of work.
func (s *Summer) Sum(ctx context.Context, g *Grid, fixed []uint64, values []uint16) (sum uint64, err error) {
	if len(values) == 0 {
		return 0, nil
	}
	code := newCode(g)
	blocks := blocksOf(g, code)
	s.batch.prepare(g, code, 2*s.batchWords)
	s.table.code = code
	// Each batch loads the whole table again, so a small table needs only small batches.
	batchWords := min(s.batchWords, 4*len(values))
	for len(fixed) > 0 {
		if fixed, err = s.batch.fill(ctx, s.loops, fixed, batchWords); err != nil {
			return 0, err
		}
		for i := range blocks {
			s.table.load(&blocks[i], values, len(g.Columns.Sets))
			part, err := s.sumBlock(ctx, g.Queens, blocks[i].pattern)
			if err != nil {
				return 0, err
			}
			sum += part
		}
	}
	return sum, nil
}

// sumBlock joins each two buckets that share out the queens and a block's leading lines.
func (s *Summer) sumBlock(ctx context.Context, queens int, pattern uint) (uint64, error) {
	const pollEvery = 64 // fixed placements
	s.loops.start(&s.table)
	for part := pattern; ; part = (part - 1) & pattern {
		for size := (bits.OnesCount(part) + 1) / 2; size <= queens; size++ {
			first, second := &s.batch.bucketsOf(0, size)[part], &s.batch.bucketsOf(1, queens-size)[pattern^part]
			if len(first.words) == 0 || len(second.words) == 0 {
				continue
			}
			for i := range s.batch.placements {
				if i%pollEvery == 0 && ctx.Err() != nil {
					return 0, ctx.Err()
				}
				if lanes, stream := first.of(i), second.of(i); len(lanes) > 0 && len(stream) > 0 {
					s.loops.join(lanes, stream)
				}
			}
		}
		if part == 0 {
			return s.loops.finish(), nil
		}
	}
}
