package unit

import (
	"context"

	"github.com/queens/queens/solver/internal/bitmask"
)

// A Prefix is a unit whose given queens fill the first rows. Its solutions are
// neighbours in the order of all solutions, so a plan can list them unit by unit.
type Prefix struct{ Queens }

func (u Prefix) List(ctx context.Context, step Step, yield func(columns []uint8) error) (Answer, error) {
	return step.search(u.Weight, func(s bitmask.Step) (bitmask.Result, error) {
		return bitmask.List(ctx, u.rows(), u.Policy, s, yield)
	})
}

// Nothing returns the unit for a number that picks no prefix of an n×n board.
// It searches a board with every square closed, so it has no solutions and heeds
// its context as other units do.
func Nothing(n int, policy bitmask.Policy) Lister {
	closed := Given{Board: make([]uint64, n)}
	return nothing{Prefix{Queens{Given: closed, Weight: 1, Policy: policy}}}
}

type nothing struct{ Prefix }

func (nothing) String() string { return "nothing" }
