package unit

import (
	"context"
	"fmt"
	"math/big"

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

func (u Turn) Solve(ctx context.Context) (Answer, error) {
	solutions, err := bitmask.CountUnchanged(ctx, u.rows(), u.Turn)
	return weightedAnswer(solutions, u.Weight, err)
}

func (u Turn) Recheck(ctx context.Context) (*big.Int, error) {
	solutions, err := recheck.CountUnchanged(ctx, u.rows(), int(u.Turn))
	return weighted(solutions, u.Weight, err)
}
