package bitmask

import (
	"context"
	"math/bits"
	"slices"

	"github.com/queens/queens/solver/internal/isa"
)

// If so few rows have a choice of squares, a count's place is one in row order, unless it is marked as tight.
const mostRowsInOrder = 16

// Count counts the board's solutions.
func Count(ctx context.Context, board []uint64, policy Policy, step Step) (Result, error) {
	board = Pruned(board)
	switch from := &step.From; {
	case RowsWithChoice(board) > mostRowsInOrder:
		return CountUpTo(ctx, board, policy, step, noLimit)
	case from.Tight:
		from.Tight = false
	case from.Count > 0 || len(from.Path)+len(from.LookAhead) > 0:
		return List(ctx, board, policy, step, func([]uint8) error { return nil })
	}
	result, err := CountUpTo(ctx, board, policy, step, noLimit)
	if result.Stop != nil {
		result.Stop.Tight = true
	}
	return result, err
}

// RowsWithChoice counts the rows that have several open squares.
func RowsWithChoice(board []uint64) (rows int) {
	for _, row := range board {
		rows += min(1, bits.OnesCount64(row)/2)
	}
	return rows
}

// CountUpTo counts the board's solutions, and stops at a limit.
func CountUpTo(ctx context.Context, board []uint64, policy Policy, step Step, limit uint64) (Result, error) {
	// A rest is counted whole, so it would overshoot a lower limit by more than it gains.
	const leastForRests = 1 << 12
	s := newTightSearch(board, policy, limit)
	if limit >= leastForRests {
		s.rest = newRest(s.n, step.Instructions)
	}
	if !s.reaches(step.From) {
		return Result{}, ErrBadPlace
	}
	result, err := s.run(ctx, step, func() { s.descend(s.n) })
	result.Count = min(result.Count, limit)
	return result, err
}

// CountEach visits every solution, which is slower than Count. In return it enters the same nodes on every
// kernel, and asks whether to pause after every so many.
func CountEach(ctx context.Context, board []uint64, policy Policy, pause func() bool) (Result, error) {
	s := newTightSearch(board, policy, noLimit)
	return s.run(ctx, Step{Pause: pause}, func() { s.descend(s.n) })
}

// Pick returns the solutions that have some ranks, which rise from 0, in the order of the policy's search.
func Pick(ctx context.Context, board []uint64, policy Policy, set isa.Set, ranks []uint64) (picked [][]uint8, err error) {
	s := newTightSearch(board, policy, ranks[0]+1)
	s.rest = newRest(s.n, set)
	s.reached = func() {
		if picked = append(picked, slices.Clone(s.columns[:s.n])); len(picked) < len(ranks) {
			s.limit = ranks[len(picked)] + 1
		}
	}
	_, err = s.run(ctx, Step{}, func() { s.descend(s.n) })
	return picked, err
}
