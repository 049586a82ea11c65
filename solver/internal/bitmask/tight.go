package bitmask

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const noLimit = math.MaxUint64

// An openRow is a row without a queen, and its squares that none attacks.
type openRow struct {
	free uint64
	row  int
}

// A tightSearch always branches on the row or column with the fewest free
// squares. Its choices cut plans and pick first solutions, so they are frozen
// with plan version 1.
type tightSearch struct {
	watch
	n       int
	rows    []openRow // the open rows at each depth: see level
	unused  uint64    // columns without a queen
	columns [MaxSize]uint8
	count   uint64
	limit   uint64 // of solutions
	budget  uint64 // of nodes
	random  *rand.PCG
}

func newTightSearch(ctx context.Context, board []uint64, limit uint64) *tightSearch {
	n := len(board)
	s := &tightSearch{watch: watch{ctx: ctx}, n: n, rows: make([]openRow, n*(n+1)/2), unused: Full(n), limit: limit, budget: noLimit}
	for row, free := range board {
		s.level(n)[row] = openRow{free, row}
	}
	return s
}

// level returns the open rows when so many are left.
func (s *tightSearch) level(left int) []openRow { return s.rows[left*(left-1)/2:][:left] }

// CountUpTo counts the board's solutions, and stops at a limit.
func CountUpTo(ctx context.Context, board []uint64, limit uint64) (uint64, error) {
	s := newTightSearch(ctx, board, limit)
	s.descend(s.n)
	return min(s.count, limit), s.err
}

// Find returns a solution, the same every time, or nil if there is none.
//
// One early mistake can trap a search for hours on a board that is full of
// solutions. So a few short tries in shuffled orders come before the full one.
func Find(ctx context.Context, board []uint64) ([]uint8, error) {
	const tries, nodesPerRow = 16, 8
	s := newTightSearch(ctx, board, 1)
	for try := range uint64(tries + 1) {
		s.random, s.budget = rand.NewPCG(try, 0), nodesPerRow*uint64(s.n)
		if try == tries {
			s.random, s.budget = nil, noLimit
		}
		switch exhausted := s.descend(s.n); {
		case s.count > 0:
			return slices.Clone(s.columns[:s.n]), nil
		case exhausted || s.err != nil:
			return nil, s.err
		}
	}
	return nil, nil
}

// Branches returns the queens of which every solution with the given queens has exactly one.
func Branches(board []uint64, given []Queen) []Queen {
	s := newTightSearch(context.Background(), board, noLimit)
	left := s.n
	for _, q := range given {
		s.place(left, slices.IndexFunc(s.level(left), func(r openRow) bool { return r.row == q.Row }), q.Column)
		s.unused &^= 1 << q.Column
		left--
	}
	var queens []Queen
	for line := s.tightest(s.level(left)); line.choices != 0; line.choices &= line.choices - 1 {
		i, column := line.square(bits.TrailingZeros64(line.choices))
		queens = append(queens, Queen{s.level(left)[i].row, column})
	}
	return queens
}

// descend reports whether it searched everything below.
func (s *tightSearch) descend(left int) bool {
	if left == 0 {
		s.count++
		return s.count < s.limit
	}
	if s.budget == 0 || s.stopped() {
		return false
	}
	s.budget--
	line := s.tightest(s.level(left))
	start := 0
	if s.random != nil {
		start = int(s.random.Uint64() % uint64(s.n))
	}
	for rest := bits.RotateLeft64(line.choices, -start); rest != 0; rest &= rest - 1 {
		i, column := line.square((bits.TrailingZeros64(rest) + start) % MaxSize)
		s.place(left, i, column)
		s.unused &^= 1 << column
		exhausted := s.descend(left - 1)
		s.unused |= 1 << column
		if !exhausted {
			return false
		}
	}
	return true
}

// place puts a queen in the i-th open row and fills the next level.
func (s *tightSearch) place(left, i, column int) {
	from, to := s.level(left), s.level(left-1)
	row, bit := from[i].row, uint64(1)<<column
	s.columns[row] = uint8(column + 1)
	for j, r := range from[:i] {
		to[j] = openRow{r.free &^ attacked(bit, row-r.row), r.row}
	}
	for j, r := range from[i+1:] {
		to[i+j] = openRow{r.free &^ attacked(bit, r.row-row), r.row}
	}
}

// A line is an open row or an unused column, and its free squares.
type line struct {
	isColumn bool
	index    int
	choices  uint64
}

// square returns one of the line's squares, as the index of an open row and a column.
func (l line) square(choice int) (i, column int) {
	if l.isColumn {
		return choice, l.index
	}
	return l.index, choice
}

// tightest picks the line to branch on. It has no choices at a dead end.
// Columns are counted all at once in bit planes, and only up to 4.
func (s *tightSearch) tightest(rows []openRow) line {
	var once, twice, thrice, often uint64
	least := math.MaxInt // free squares, then index
	for i, r := range rows {
		least = min(least, bits.OnesCount64(r.free)*MaxSize+i)
		often |= thrice & r.free
		thrice |= twice & r.free
		twice |= once & r.free
		once |= r.free
	}
	for free, more := range [...]uint64{once, twice, thrice, often} {
		if free >= least/MaxSize {
			break
		}
		if tight := s.unused &^ more; tight != 0 {
			l := line{isColumn: true, index: bits.TrailingZeros64(tight)}
			for i, r := range rows {
				l.choices |= (r.free >> l.index & 1) << (i % MaxSize)
			}
			return l
		}
	}
	return line{index: least % MaxSize, choices: rows[least%MaxSize].free}
}
