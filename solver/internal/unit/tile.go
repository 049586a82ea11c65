package unit

import (
	"context"
	"math/big"

	"github.com/queens/queens/solver/internal/recheck"
	"github.com/queens/queens/solver/internal/tile"
)

// A TileEvaluator computes the values of tiles, whatever kernel or device is
// behind it. Every implementation gives the same values, and belongs in the
// list in tile_test.go, which checks these promises.
type TileEvaluator interface {
	// Value returns the weighted sum of a tile's terms, or the context's error
	// soon after the context ends. It is safe for concurrent use.
	Value(ctx context.Context, t tile.Tile) (*big.Int, error)
}

// A Tile is a unit of the colour split.
type Tile struct {
	Tile      tile.Tile
	Evaluator TileEvaluator
}

func (u Tile) String() string { return u.Tile.String() }

// Solve never pauses and returns no place, since a tile takes two minutes at most.
func (u Tile) Solve(ctx context.Context, step Step) (Answer, error) {
	if step.From != nil {
		return Answer{}, ErrBadPlace
	}
	value, err := u.Evaluator.Value(ctx, u.Tile)
	return Answer{Count: value}, err
}

func (u Tile) Recheck(ctx context.Context, step Step) (Answer, error) {
	return step.recheck(1, func(s recheck.Step) (recheck.Result, error) {
		return recheck.Tile(ctx, u.Tile, s)
	})
}

// InParts takes a step of adding up so many parts, and can stop between any two.
func InParts(step Step, parts int, value func(part int) (*big.Int, error)) (Answer, error) {
	sum, first := new(big.Int), 0
	if from := step.From; from != nil {
		if len(from.Path) != 1 || int(from.Path[0]) >= parts || len(from.LookAhead) > 0 || from.Tight {
			return Answer{}, ErrBadPlace
		}
		sum, first = sum.Set(from.Count), int(from.Path[0])
	}
	for part := first; part < parts; part++ {
		stop := Answer{Stop: &Place{Count: sum, Path: []uint8{uint8(part)}}}
		if part > first && step.Pause != nil && step.Pause() {
			return stop, nil
		}
		more, err := value(part)
		if err != nil {
			return stop, err
		}
		sum.Add(sum, more)
	}
	return Answer{Count: sum}, nil
}
