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
	walk
	branch  func([]OpenRow, uint64) Line
	n       int
	rows    []OpenRow // the open rows at each depth: see level
	unused  uint64    // columns without a queen
	columns [MaxSize]uint8
	limit   uint64      // of solutions
	budget  uint64      // of nodes
	random  rand.Source // nil except in a short try
	rest    *rest       // nil if every solution is visited
	// reached, unless it is nil, is called at the solution that meets the limit, and may raise that.
	reached func()
}

func newTightSearch(board []uint64, policy Policy, limit uint64) *tightSearch {
	n := len(board)
	s := &tightSearch{branch: policy.Branch, n: n, rows: make([]OpenRow, n*(n+1)/2), unused: Full(n), limit: limit, budget: noLimit}
	for row, free := range board {
		s.level(n)[row] = OpenRow{free, row}
	}
	return s
}

// level returns the open rows when so many are left.
func (s *tightSearch) level(left int) []OpenRow { return s.rows[left*(left-1)/2:][:left] }

// reaches reports whether a place has the form of those at which this search stops.
func (s *tightSearch) reaches(p Place) bool {
	return len(p.Path) < max(1, s.n) && len(p.LookAhead) == 0 && p.Count < max(1, s.limit)
}

// Find looks for a solution, the same every time under one policy. Its count is 1 or 0.
//
// One early mistake can trap a search for hours on a board that is full of
// solutions. So a few short tries in shuffled orders come before the full one.
// They take milliseconds and never stop early, so a path always belongs to the full search.
func Find(ctx context.Context, board []uint64, policy Policy, step Step) (Result, error) {
	s := newTightSearch(board, policy, 1)
	if !s.reaches(step.From) {
		return Result{}, ErrBadPlace
	}
	result, err := s.run(ctx, step, func() {
		if s.replaying() || !s.settledByShortTries(policy) {
			s.random, s.budget = nil, noLimit
			s.descend(s.n)
		}
	})
	if result.Count > 0 {
		result.Solution = slices.Clone(s.columns[:s.n])
	}
	return result, err
}

// settledByShortTries reports whether a short try found a solution, or that there is none.
func (s *tightSearch) settledByShortTries(policy Policy) bool {
	for try := range policy.Tries {
		s.random, s.budget = policy.Random(try), policy.NodesPerRow*uint64(s.n)
		exhausted := s.descend(s.n)
		if exhausted || s.count > 0 {
			return true
		}
	}
	return false
}

// Branches returns the choices for the next queen after the given ones. Every
// solution with the given queens has exactly one of them.
func Branches(board []uint64, given []Queen, policy Policy) []Queen {
	s := newTightSearch(board, policy, noLimit)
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
// to do so, and neither met a limit nor halted.
func (s *tightSearch) descend(left int) bool {
	if left == 0 {
		if s.count++; s.count == s.limit && s.reached != nil {
			s.reached()
		}
		return s.count < s.limit
	}
	if s.budget == 0 || s.random == nil && s.stopsHere() {
		return false
	}
	line := s.branch(s.level(left), s.unused)
	if s.rest != nil && !s.replaying() && s.rest.suits(s.level(left), line) {
		if more := s.rest.count(s.level(left), s.unused); s.reached == nil || s.count+more < s.limit {
			s.add(more)
			return s.count < s.limit
		}
	}
	s.budget--
	start := 0
	if s.random != nil {
		s.nodes++
		start = int(s.random.Uint64() % uint64(s.n))
	}
	for rest := bits.RotateLeft64(s.remaining(line.Choices), -start); rest != 0; rest &= rest - 1 {
		choice := (bits.TrailingZeros64(rest) + start) % MaxSize
		i, column := line.square(choice)
		s.place(left, i, column)
		s.unused &^= 1 << column
		exhausted := s.descend(left - 1)
		s.unused |= 1 << column
		if s.unwinds(choice) || !exhausted {
			return false
		}
	}
	return !s.halted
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
