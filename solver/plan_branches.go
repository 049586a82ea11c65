package solver

import (
	"context"
	"math/big"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/recheck"
)

// cutBranches cuts a search along the first choices of bitmask.Branches.
func cutBranches(p Problem, goal Goal) cutting {
	frontier := [][]bitmask.Queen{nil}
	for depth := 0; depth < p.Size() && len(frontier) < unitsWanted(p.Size()); depth++ {
		var deeper [][]bitmask.Queen
		for _, queens := range frontier {
			for _, next := range bitmask.Branches(p.rows(), queens) {
				deeper = append(deeper, append(queens[:depth:depth], next))
			}
		}
		if len(deeper) == 0 {
			break
		}
		frontier = deeper
	}
	pieces := make(listed, len(frontier))
	for i, queens := range frontier {
		pieces[i] = branchPiece{&p, goal, queens}
	}
	return pieces
}

// A branchPiece is the solutions that have some queens.
type branchPiece struct {
	problem *Problem
	goal    Goal
	queens  []bitmask.Queen
}

func (p branchPiece) String() string { return describeQueens(p.queens, 1) }

func (p branchPiece) solve(ctx context.Context) (Answer, error) {
	board := withQueens(*p.problem, p.queens)
	if p.goal == Count {
		solutions, err := bitmask.Count(ctx, board)
		return counted(solutions, 1, err)
	}
	solution, err := bitmask.Find(ctx, board)
	if solution == nil {
		return counted(0, 1, err)
	}
	return Answer{big.NewInt(1), solution}, nil
}

func (p branchPiece) recheck(ctx context.Context) (*big.Int, error) {
	limit := recheck.NoLimit
	if p.goal == First {
		limit = 1
	}
	solutions, err := recheck.Count(ctx, withQueens(*p.problem, p.queens), limit)
	return recounted(solutions, 1, err)
}
