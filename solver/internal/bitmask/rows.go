package bitmask

import (
	"context"
	"math/bits"
)

const (
	// unwatchedRows is how many last rows are searched without a look at the
	// context. They have at most a few thousand nodes.
	unwatchedRows = 7
	// blindRows is how many last rows are searched without looking ahead. Above
	// them, a dead end could take longer to exhaust than to refute.
	blindRows = 16
)

// A rowSearch fills the rows from the top, so it meets solutions in order.
type rowSearch struct {
	watch
	policy  Policy // for looking ahead
	n       int
	open    [MaxSize]uint64
	columns [MaxSize]uint8
	count   uint64
	yield   func([]uint8) error // nil when only counting
}

// List yields the board's solutions in order, until yield returns an error.
// The slice is reused between calls.
func List(ctx context.Context, board []uint64, policy Policy, yield func([]uint8) error) error {
	_, err := searchRows(ctx, pruned(board), policy, yield)
	return err
}

// Count counts the board's solutions.
func Count(ctx context.Context, board []uint64, policy Policy) (uint64, error) {
	board = pruned(board)
	// A search in row order spends less on each node, and a tight search visits
	// fewer nodes. Row order is faster while few rows have a choice of squares.
	open := 0
	for _, row := range board {
		open += min(1, bits.OnesCount64(row)/2)
	}
	if open <= blindRows {
		return searchRows(ctx, board, policy, nil)
	}
	return CountUpTo(ctx, board, policy, noLimit)
}

func searchRows(ctx context.Context, board []uint64, policy Policy, yield func([]uint8) error) (uint64, error) {
	s := &rowSearch{watch: watch{ctx: ctx}, policy: policy, n: len(board), yield: yield}
	copy(s.open[:], board)
	s.descend(0, 0, 0, 0)
	return s.count, s.err
}

// descend places the upper rows. Columns, left and right are the squares of the
// row that are attacked from straight above and along each diagonal.
func (s *rowSearch) descend(row int, columns, left, right uint64) {
	if s.stopped() || s.n-row > blindRows && !s.completable(row) {
		return
	}
	if s.n-row <= unwatchedRows {
		s.finish(row, columns, left, right)
		return
	}
	for free := s.open[row] &^ (columns | left | right); free != 0; free &= free - 1 {
		bit := free & -free
		s.columns[row] = uint8(bits.TrailingZeros64(bit) + 1)
		s.descend(row+1, columns|bit, (left|bit)<<1, (right|bit)>>1)
	}
}

// finish places the last rows.
func (s *rowSearch) finish(row int, columns, left, right uint64) {
	free := s.open[row%MaxSize] &^ (columns | left | right)
	if row == s.n-1 {
		if free != 0 {
			s.found(row, free)
		}
		return
	}
	below := s.open[(row+1)%MaxSize]
	for ; free != 0; free &= free - 1 {
		bit := free & -free
		if c, l, r := columns|bit, (left|bit)<<1, (right|bit)>>1; below&^(c|l|r) != 0 {
			s.columns[row%MaxSize] = uint8(bits.TrailingZeros64(bit) + 1)
			s.finish(row+1, c, l, r)
		}
	}
}

func (s *rowSearch) found(lastRow int, bit uint64) {
	s.count++
	if s.yield != nil && s.err == nil {
		s.columns[lastRow] = uint8(bits.TrailingZeros64(bit) + 1)
		s.err = s.yield(s.columns[:s.n])
	}
}

// completable reports whether the rows placed so far belong to any solution.
func (s *rowSearch) completable(placed int) bool {
	board := s.open
	for row, column := range s.columns[:placed] {
		board[row] = 1 << (column - 1)
	}
	solution, err := Find(s.ctx, board[:s.n], s.policy)
	s.err = err
	return solution != nil
}
