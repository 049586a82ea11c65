package unit

import (
	"context"
	"fmt"
	"slices"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/recheck"
)

// Given is a board, as package bitmask takes it, and some queens that stand on
// it. The units that search a board are each about the solutions with these queens.
type Given struct {
	Board  []uint64
	Queens []bitmask.Queen
}

// rows returns a copy of the board in which each queen has closed the rest of its row.
func (g Given) rows() []uint64 {
	open := slices.Clone(g.Board)
	for _, q := range g.Queens {
		open[q.Row] &= 1 << q.Column
	}
	return open
}

func (g Given) describe(weight int64) string {
	text := "board"
	if len(g.Queens) > 0 {
		text = "queens"
	}
	for _, q := range g.Queens {
		text += fmt.Sprintf(" %d,%d", q.Row+1, q.Column+1)
	}
	if weight != 1 {
		text += fmt.Sprintf(" times %d", weight)
	}
	return text
}

// Queens counts the solutions that have the given queens, times a weight.
type Queens struct {
	Given
	Weight int64
	Policy bitmask.Policy // affects the speed and the places, but not the count
}

func (u Queens) String() string { return u.describe(u.Weight) }

func (u Queens) Solve(ctx context.Context, step Step) (Answer, error) {
	return step.search(u.Weight, func(s bitmask.Step) (bitmask.Result, error) {
		return bitmask.Count(ctx, u.rows(), u.Policy, s)
	})
}

func (u Queens) Recheck(ctx context.Context, step Step) (Answer, error) {
	return step.recheck(u.Weight, func(s recheck.Step) (recheck.Result, error) {
		return recheck.Count(ctx, u.rows(), recheck.NoLimit, s)
	})
}

// First looks for one solution that has the given queens. Its count is 1 or 0.
type First struct {
	Given
	Policy bitmask.Policy // decides which solution is found
}

func (u First) String() string { return u.describe(1) }

func (u First) Solve(ctx context.Context, step Step) (Answer, error) {
	return step.search(1, func(s bitmask.Step) (bitmask.Result, error) {
		return bitmask.Find(ctx, u.rows(), u.Policy, s)
	})
}

func (u First) Recheck(ctx context.Context, step Step) (Answer, error) {
	return step.recheck(1, func(s recheck.Step) (recheck.Result, error) {
		return recheck.Count(ctx, u.rows(), 1, s)
	})
}
