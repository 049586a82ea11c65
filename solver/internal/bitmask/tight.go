package bitmask

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const noLimit = math.MaxUint64

// A tightSearch branches on the row or column that a policy picks, which is
// meant to be one with few free squares.
type tightSearch struct {
	watch
	branch  func([]OpenRow, uint64) Line
	n       int
	rows    []OpenRow // the open rows at each depth: see level
	unused  uint64    // columns without a queen
	columns [MaxSize]uint8
	count   uint64
	limit   uint64      // of solutions
	budget  uint64      // of nodes
	random  rand.Source // nil except in a short try
}

func newTightSearch(ctx context.Context, board []uint64, policy Policy, limit uint64) *tightSearch {
	n := len(board)
	s := &tightSearch{watch: watch{ctx: ctx}, branch: policy.Branch, n: n, rows: make([]OpenRow, n*(n+1)/2), unused: Full(n), limit: limit, budget: noLimit}
	for row, free := range board {
		s.level(n)[row] = OpenRow{free, row}
	}
	return s
}

// level returns the open rows when so many are left.
func (s *tightSearch) level(left int) []OpenRow { return s.rows[left*(left-1)/2:][:left] }

// CountUpTo counts the board's solutions, and stops at a limit.
func CountUpTo(ctx context.Context, board []uint64, policy Policy, limit uint64) (uint64, error) {
	s := newTightSearch(ctx, board, policy, limit)
	s.descend(s.n)
	return min(s.count, limit), s.err
}

// Find returns a solution, the same every time under one policy, or nil if there is none.
//
// One early mistake can trap a search for hours on a board that is full of
// solutions. So a few short tries in shuffled orders come before the full one.
func Find(ctx context.Context, board []uint64, policy Policy) ([]uint8, error) {
	s := newTightSearch(ctx, board, policy, 1)
	for try := range policy.Tries + 1 {
		s.random, s.budget = nil, noLimit
		if try < policy.Tries {
			s.random, s.budget = policy.Random(try), policy.NodesPerRow*uint64(s.n)
		}
		exhausted := s.descend(s.n)
		switch {
		case s.count > 0:
			return slices.Clone(s.columns[:s.n]), nil
		case exhausted || s.err != nil:
			return nil, s.err
		}
	}
	return nil, nil
}

// Branches returns the choices for the next queen after the given ones. Every
// solution with the given queens has exactly one of them.
func Branches(board []uint64, given []Queen, policy Policy) []Queen {
	s := newTightSearch(context.Background(), board, policy, noLimit)
	left := s.n
	for _, q := range given {
		s.place(left, slices.IndexFunc(s.level(left), func(r OpenRow) bool { return r.row == q.Row }), q.Column)
		s.unused &^= 1 << q.Column
		left--
	}
	var queens []Queen
	for line := s.branch(s.level(left), s.unused); line.Choices != 0; line.Choices &= line.Choices - 1 {
		i, column := line.square(bits.TrailingZeros64(line.Choices))
		queens = append(queens, Queen{s.level(left)[i].row, column})
	}
	return queens
}

// descend fills the rows that are left. It reports whether it tried every way
// to do so, and was not stopped by a limit or the context.
func (s *tightSearch) descend(left int) bool {
	if left == 0 {
		s.count++
		return s.count < s.limit
	}
	if s.budget == 0 || s.stopped() {
		return false
	}
	s.budget--
	line := s.branch(s.level(left), s.unused)
	start := 0
	if s.random != nil {
		start = int(s.random.Uint64() % uint64(s.n))
	}
	for rest := bits.RotateLeft64(line.Choices, -start); rest != 0; rest &= rest - 1 {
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
		to[j] = OpenRow{r.Free &^ attacked(bit, row-r.row), r.row}
	}
	for j, r := range from[i+1:] {
		to[i+j] = OpenRow{r.Free &^ attacked(bit, r.row-row), r.row}
	}
}
