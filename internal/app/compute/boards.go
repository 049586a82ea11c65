package compute

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/big"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

// A Question is what is asked of boards of any size, with no server.
type Question struct {
	Goal        solver.Goal
	Method      solver.Method
	PlanVersion int
	// Seed, unless it is nil, picks the solution of the goal First. Least picks the first in order.
	Seed  *uint64
	Least bool
}

// Spec returns the spec whose plan answers the question, unless the board or the question needs another search.
func (q Question) Spec(b solver.Board) (_ solver.Spec, planned bool) {
	p, tooLarge := b.Problem()
	return solver.Spec{Problem: p, Goal: q.Goal, Method: q.Method, Version: q.PlanVersion}, tooLarge == nil && q.Seed == nil && !q.Least
}

// Check says why the question cannot be asked of a board.
func (q Question) Check(b solver.Board) error {
	spec, _ := q.Spec(b)
	switch err := b.Check(); {
	case err != nil:
		return err
	case b.Size <= solver.MaxSize:
		_, err = spec.Parts()
		return err
	case q.Goal == solver.Fundamental || q.Method == solver.ColorSplit:
		return fault.Invalid("size %d is out of range: the limit depends on the goal, and the colour split and counts up to symmetry take boards up to n=%d", b.Size, solver.MaxCountSize)
	case q.Goal != solver.First || q.Least:
		return b.CheckOpenRows()
	}
	return nil
}

// An attempt is an answer, or with an error only the nodes that it took.
type attempt struct {
	record.Answer
	nodes uint64
}

var errFound = errors.New("all that is wanted has been found")

// search answers a question that no plan does, on the calling goroutine.
func (q Question) search(ctx context.Context, b solver.Board) (attempt, error) {
	var found solver.Search
	var err error
	switch {
	case q.Least:
		if err = eachSolution(ctx, b, func(s solver.Columns) error { found.Solution = s; return errFound }); errors.Is(err, errFound) {
			err = nil
		}
	case q.Goal == solver.First:
		found, err = b.Find(ctx, *cmp.Or(q.Seed, new(uint64(1))))
	default:
		found, err = b.CountUpTo(ctx, math.MaxUint64) // It visits each, so it never gets there.
	}
	answer := record.Answer{N: b.Size, Goal: q.Goal, Solvable: found.Count > 0 || found.Solution != nil, Solution: found.Solution}
	if found.Solution == nil {
		answer.Count = record.Digits(new(big.Int).SetUint64(found.Count).String())
	}
	return attempt{answer, found.Nodes}, err
}

func eachSolution(ctx context.Context, b solver.Board, yield func(solver.Columns) error) error {
	if p, tooLarge := b.Problem(); tooLarge == nil {
		return solver.Solutions(ctx, p, func(s solver.Solution) error { return yield(s.Columns()) })
	}
	return b.Solutions(ctx, yield)
}

// Search answers a question that no plan does. A timeout of 0 is none.
func (q Question) Search(ctx context.Context, b solver.Board, timeout time.Duration) (Solved, error) {
	var found attempt
	err := within(ctx, timeout, fault.RaiseTimeout, func(ctx context.Context) (err error) {
		found, err = q.search(ctx, b)
		return err
	})
	return Solved{Answer: found.Answer}, err
}

// ListBoard is List for a board of any size.
func ListBoard(ctx context.Context, b solver.Board, timeout time.Duration, yield func(solver.Columns) error) error {
	return within(ctx, timeout, fault.RaiseTimeout, func(ctx context.Context) error { return eachSolution(ctx, b, yield) })
}
