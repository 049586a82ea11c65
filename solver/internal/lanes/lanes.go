// Package lanes searches the last rows of many boards at once.
//
// Each row has a stack of partial boards. A pass takes a batch from the top of
// one stack, a vector of boards at a time, and gives each a queen on its lowest free
// square. It packs the children that may still be completed onto the next row's
// stack, and the parents that have another square back onto their own. No branch
// depends on a board, so none is mispredicted.
package lanes

import (
	"math/bits"
	"slices"
	"sync"
)

// MaxSize is the widest board whose rows fit a lane.
const MaxSize = 32

// lookAhead is how many rows after a child's own must have a free square, by the rows that it has left.
// Looking at all of them also shows whether every unused column can still be filled.
var lookAhead = [Rows]int{0, 0, 1, 2, 3, 4, mostFurther, 2, 1, 0}

// A Row is one that a search fills, with a bit for each open square. Its gap is how far it lies below the one before.
type Row struct {
	Open uint64
	Gap  uint8
}

// A Board has queens above the rows of a search. These are the squares that they
// attack in its first row, from straight above and along each diagonal.
type Board struct{ Columns, Left, Right uint32 }

const columnBits, lowColumns = 5, 6

// A Pass is the loop that makes one pass, and sets the sizes of both stacks.
type Pass func(*pass)

// A Search counts or lists the ways to complete the boards that are added to it.
type Search struct {
	gaps    [Rows]gap
	stacks  [Rows]stack // a search of fewer rows leaves out the first
	top     int         // the first that it has
	passes  [Rows - 1]pass
	open    [Rows]uint32
	pass    Pass
	listing bool
	added   uint32 // boards since the last Finish
	count   uint64
	paths   []Completion // of the solutions found, if listing
}

var spare = sync.Pool{New: func() any { return new(Search) }}

// Start returns a search that gives each of 2 to Rows rows a queen. With the
// queens of a board, they fill all the columns. The pass is what PassFor gave.
func Start(rows []Row, columns uint64, loop Pass, listing bool) *Search {
	s := spare.Get().(*Search)
	s.top, s.pass, s.listing, s.added, s.count, s.paths = Rows-len(rows), loop, listing, 0, 0, s.paths[:0]
	for i, row := range rows {
		s.open[s.top+i], s.stacks[s.top+i].size = uint32(row.Open), 0
		for lane := range width {
			s.gaps[s.top+i][lane] = uint32(row.Gap)
		}
	}
	for row := s.top; row < len(s.passes); row++ {
		left := Rows - 1 - row // for the children
		p := pass{from: &s.stacks[row], to: &s.stacks[row+1], open: &s.open[row+1], gaps: &s.gaps[row+1], further: lookAhead[left], highShift: 32, lowShift: 32}
		if p.further == left-1 {
			p.needed = uint32(columns)
		}
		if later := left - 1; later < lowColumns {
			p.lowShift = uint64(later * columnBits)
		} else {
			p.highShift = uint64((later - lowColumns) * columnBits)
		}
		s.passes[row] = p
	}
	return s
}

// Close lets another search use this one's memory.
func (s *Search) Close() { spare.Put(s) }

// MostListed is how many boards may be added between two calls of Finish, when listing.
const MostListed = 1 << 12

// Add adds a board. Its search may be put off until Finish.
func (s *Search) Add(b Board) {
	top := &s.stacks[s.top]
	i, free := top.size, s.open[s.top]&^(b.Columns|b.Left|b.Right)
	top.columns[i], top.left[i], top.right[i], top.free[i] = b.Columns, b.Left, b.Right, free
	top.high[i], top.low[i] = s.added<<((Rows-1-lowColumns)*columnBits), 0
	s.added++
	if free != 0 {
		top.size++
		s.work(s.top, batch)
	}
}

// work makes passes over a row's stack while it has at least so many boards.
func (s *Search) work(row, least int) {
	for p := &s.passes[row]; p.from.size >= least; {
		p.first = max(0, p.from.size-batch)
		// Boards with no free square fill up the last vector.
		*(*[width]uint32)(p.from.free[p.from.size:]) = [width]uint32{}
		s.pass(p)
		if row == len(s.passes)-1 {
			s.collect(p.to)
		} else if p.to.size >= batch {
			s.work(row+1, batch)
		}
	}
}

// collect takes the boards that have one row left. Each has a free square there, and so is a solution.
func (s *Search) collect(last *stack) {
	s.count += uint64(last.size)
	if s.listing {
		for i, free := range last.free[:last.size] {
			path := uint64(last.high[i])<<(lowColumns*columnBits) | uint64(last.low[i])
			s.paths = append(s.paths, Completion(path<<columnBits|uint64(bits.TrailingZeros32(free))))
		}
	}
	last.size = 0
}

// A Completion is a solution of one of the boards that were added.
type Completion uint64

// Board is the number of its board, counted from 0 since the last Finish.
func (c Completion) Board() int { return int(c >> (Rows * columnBits)) }

// Columns gives the columns of its last rows, counted from 1.
func (c Completion) Columns(columns *[Rows]uint8) {
	for row := Rows - 1; row >= 0; row-- {
		columns[row] = uint8(c&(1<<columnBits-1)) + 1
		c >>= columnBits
	}
}

// Finish searches what is left of the boards that were added, and returns how many solutions they
// have. When listing, it also returns those, by board and then in order. They are valid until the next Add.
func (s *Search) Finish() (uint64, []Completion) {
	for row := s.top; row < len(s.passes); row++ {
		s.work(row, 1)
	}
	count, paths := s.count, s.paths
	slices.Sort(paths)
	s.added, s.count, s.paths = 0, 0, paths[:0]
	return count, paths
}
