package unit

import (
	"context"
	"fmt"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/recheck"
)

// A Turn counts the solutions that have the given queens and that a rotation
// leaves unchanged, times a weight. Its board is plain.
type Turn struct {
	Given
	Turn   bitmask.Turn
	Weight int64
}

func (u Turn) String() string { return fmt.Sprintf("turn %d %s", u.Turn, u.describe(u.Weight)) }

func (u Turn) Solve(ctx context.Context, step Step) (Answer, error) {
	return step.search(u.Weight, func(s bitmask.Step) (bitmask.Result, error) {
		return bitmask.CountUnchanged(ctx, u.rows(), u.Turn, s)
	})
}

func (u Turn) Recheck(ctx context.Context, step Step) (Answer, error) {
	return step.recheck(u.Weight, func(s recheck.Step) (recheck.Result, error) {
		return recheck.CountUnchanged(ctx, u.rows(), int(u.Turn), s)
	})
}
