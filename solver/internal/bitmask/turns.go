package bitmask

import (
	"context"
	"math/bits"
)

// A Turn is a rotation of the board, in degrees.
type Turn int

// The turns.
const (
	QuarterTurn Turn = 90
	HalfTurn    Turn = 180
)

// lines are the rows, columns and diagonals that queens hold. Diagonals are
// numbered r+c and c−r+n−1, which fits a word up to n=32.
type lines struct{ rows, columns, sums, differences uint64 }

// A turnSearch places each queen together with its images under the turn.
type turnSearch struct {
	walk
	board  []uint64
	orbits [32][32]lines // zero where a square's images attack each other
}

// CountUnchanged counts the solutions that a turn leaves unchanged. The board
// has at most 32 rows, and closed squares are heeded only in the rows that the
// search fills itself, from the top, not in those that images fill.
func CountUnchanged(ctx context.Context, board []uint64, turn Turn, step Step) (Result, error) {
	if len(step.From.LookAhead) > 0 {
		return Result{}, ErrBadPlace
	}
	n := len(board)
	s := &turnSearch{board: make([]uint64, n)}
	for row := range n {
		for column := range n {
			if held, ok := orbit(n, Queen{row, column}, turn); ok {
				s.orbits[row][column] = held
				s.board[row] |= board[row] & (1 << column)
			}
		}
	}
	var held lines
	if n%2 == 1 {
		held = s.orbits[n/2][n/2] // the middle row is its own image, so its queen is too
	}
	return s.run(ctx, step, func() { s.descend(held) })
}

// orbit returns the lines of a queen and its images, unless they attack each other.
func orbit(n int, start Queen, turn Turn) (held lines, ok bool) {
	for q := start; ; {
		own := lines{1 << q.Row, 1 << q.Column, 1 << (q.Row + q.Column), 1 << (q.Column - q.Row + n - 1)}
		if held.meets(own) {
			return lines{}, false
		}
		held = held.with(own)
		for range turn / QuarterTurn {
			q = Queen{q.Column, n - 1 - q.Row}
		}
		if q == start {
			return held, true
		}
	}
}

func (l lines) meets(m lines) bool {
	return l.rows&m.rows|l.columns&m.columns|l.sums&m.sums|l.differences&m.differences != 0
}

func (l lines) with(m lines) lines {
	return lines{l.rows | m.rows, l.columns | m.columns, l.sums | m.sums, l.differences | m.differences}
}

// descend fills the first open row. The held lines are symmetric, so the images
// of a free square are free too.
func (s *turnSearch) descend(held lines) {
	n, row := len(s.board), bits.TrailingZeros64(^held.rows)
	if row == n {
		if s.replaying() {
			s.fail(ErrBadPlace)
		}
		s.count++
		return
	}
	if s.stopsHere() {
		return
	}
	free := s.board[row] &^ (held.columns | held.sums>>row | held.differences>>(n-1-row))
	for free = s.remaining(free); free != 0; free &= free - 1 {
		column := bits.TrailingZeros64(free)
		s.descend(held.with(s.orbits[row][column]))
		if s.unwinds(column) {
			return
		}
	}
}
