package bitmask

import (
	"context"
	"math/bits"

	"github.com/queens/queens/solver/internal/lanes"
)

const (
	// unwatchedRows is how many last rows are searched without a chance to stop,
	// in lanes or not. So places are the same on every kernel.
	unwatchedRows = lanes.Rows
	// nodesPerFinish is what searching them counts for, towards the next poll.
	nodesPerFinish = 7
	// blindRows is how many last rows are searched without looking ahead. Above
	// them, a dead end could take longer to exhaust than to refute.
	blindRows = 16
)

// A rowSearch fills the rows from the top, so it meets solutions in order.
type rowSearch struct {
	walk
	policy    Policy  // for looking ahead
	lookAhead []uint8 // where the look-ahead of the starting node goes on
	n         int
	open      [MaxSize]uint64
	columns   [MaxSize]uint8
	yield     func([]uint8) error
	pass      lanes.Pass // nil if the last rows are searched one board at a time
	putOff    putOff
}

// List yields and counts the board's solutions in order, until yield returns an
// error. The slice is reused between calls.
func List(ctx context.Context, board []uint64, policy Policy, step Step, yield func([]uint8) error) (Result, error) {
	n, depth := len(board), len(step.From.Path)
	if depth > max(0, n-unwatchedRows) || len(step.From.LookAhead) > 0 && n-depth <= blindRows {
		return Result{}, ErrBadPlace
	}
	s := &rowSearch{policy: policy, lookAhead: step.From.LookAhead, n: n, yield: yield}
	if n > unwatchedRows && n <= lanes.MaxSize {
		s.pass = lanes.PassFor(step.Instructions, true)
	}
	copy(s.open[:], Pruned(board))
	defer s.putOff.close()
	return s.run(ctx, step, func() {
		s.descend(0, 0, 0, 0)
		s.catchUp()
	})
}

// descend places the upper rows. Columns, left and right are the squares of the
// row that are attacked from straight above and along each diagonal.
func (s *rowSearch) descend(row int, columns, left, right uint64) {
	// An earlier step has looked ahead from the nodes that are replayed.
	if s.stopsHere() || s.n-row > blindRows && !s.replaying() && !s.completable(row) {
		return
	}
	if s.n-row <= unwatchedRows {
		s.untilPoll -= nodesPerFinish
		if s.pass != nil {
			s.finishLater(lanes.Board{Columns: uint32(columns), Left: uint32(left), Right: uint32(right)})
		} else {
			s.finish(row, columns, left, right)
		}
		return
	}
	for free := s.remaining(s.open[row] &^ (columns | left | right)); free != 0; free &= free - 1 {
		bit, column := free&-free, bits.TrailingZeros64(free)
		s.columns[row] = uint8(column + 1)
		s.descend(row+1, columns|bit, (left|bit)<<1, (right|bit)>>1)
		if s.unwinds(column) {
			return
		}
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
	if !s.halted {
		s.columns[lastRow] = uint8(bits.TrailingZeros64(bit) + 1)
		err := s.yield(s.columns[:s.n])
		if err != nil {
			s.fail(err)
		}
	}
}

// completable reports whether the rows placed so far belong to any solution.
// Finding out can take hours, so the search may stop inside it.
func (s *rowSearch) completable(placed int) bool {
	s.catchUp() // The solutions so far must not wait for it.
	if s.halted {
		return false
	}
	board := s.open
	for row, column := range s.columns[:placed] {
		board[row] = 1 << (column - 1)
	}
	ahead, err := Find(s.ctx, board[:s.n], s.policy, Step{From: Place{Path: s.lookAhead}, Pause: s.pause})
	// A look-ahead costs as much as thousands of nodes, so the next node polls.
	s.lookAhead, s.untilPoll = nil, 0
	switch {
	case ahead.Stop != nil:
		s.stopAt(ahead.Stop.Path, err)
	case err != nil:
		s.fail(err)
	}
	return ahead.Solution != nil
}
