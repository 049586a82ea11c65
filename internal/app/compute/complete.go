package compute

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/solver"
)

// decideCompleteness adds to a file's verdict whether it has every solution, unless the time runs out first.
func decideCompleteness(ctx context.Context, f *solutionfile.File, v *solutionfile.Verdict, b solver.Board, timeout time.Duration) error {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	total, more, err := totalOf(limited, f, b, uint64(v.Valid))
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return ctx.Err()
	case more:
		v.Complete = new(false)
	case total != nil:
		v.Complete, v.Total = new(total.Cmp(big.NewInt(int64(v.Valid))) == 0), total.String()
	}
	return err
}

// totalOf returns the number of a board's solutions, or that there are more than the file has, or neither if it cannot tell.
func totalOf(ctx context.Context, f *solutionfile.File, b solver.Board, valid uint64) (total *big.Int, more bool, err error) {
	var found solver.Search
	switch p, tooLarge := b.Problem(); {
	case tooLarge == nil && solver.Published(p, solver.Count) != nil:
		return solver.Published(p, solver.Count), false, nil
	case b.IsPlain():
		return nil, true, nil // Boards past the published ones have more than any file.
	case tooLarge == nil && valid == 0:
		var one solver.Answer
		if one, err = solver.Solve(ctx, solver.Spec{Problem: p, Goal: solver.First}, solver.Options{Threads: 1}); err == nil {
			found.Count = one.Count.Uint64()
		}
	case tooLarge == nil:
		found.Count, err = solver.CountUpTo(ctx, p, valid+1) // One more than the file has settles it.
	case valid > 0 && b.OpenRows() <= solver.MaxOpenRows:
		found, err = b.CountUpTo(ctx, valid+1)
	default:
		const anotherSeed = 1 << 63
		if found, err = b.Find(ctx, anotherSeed); found.Solution != nil {
			return nil, !f.Holds(found.Solution), err
		}
	}
	if err != nil || found.Count > valid {
		return nil, err == nil, err
	}
	return new(big.Int).SetUint64(found.Count), false, nil
}
