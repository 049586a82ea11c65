package solver

import (
	"context"
	"math/big"

	"github.com/queens/queens/solver/internal/colorsplit"
	"github.com/queens/queens/solver/internal/unit"
)

// A Code is the code that computes a unit. All but [Solving] are independent of the one that solves it.
type Code string

// The codes. docs/verification.md says what each shares with the solver.
const (
	Solving      Code = ""
	Backtracking Code = "plain"     // written straight from the definitions, for every unit
	Pairs        Code = "pairs"     // for a tile that is solved by rings or quarters
	Exchanged    Code = "exchanged" // for any other tile
)

// smallestCrosschecked is the board from which backtracking takes over a minute for a typical tile.
const smallestCrosschecked = 22

// A Way says how to compute a unit again. The zero one takes the most independent code that needs no more than minutes, or else the only one.
type Way struct {
	Fast  bool // takes the code that solves
	Plain bool // takes [Backtracking], however long that is, and overrides Fast
}

// RecheckCode returns the code that computes a unit again in some way.
func (p *Plan) RecheckCode(number int64, way Way) Code {
	if way.Fast && !way.Plain {
		return Solving
	}
	tile, ok := p.at(number).(unit.Tile)
	if way.Plain || !ok || tile.Tile.N < smallestCrosschecked {
		return Backtracking
	}
	if _, byQuarters := tile.Evaluator.(colorsplit.QuarterPool); byQuarters || tile.Tile.Rings {
		return Pairs
	}
	return Exchanged
}

// Recheck computes a unit's count again, slowly, by [Backtracking].
func (p *Plan) Recheck(ctx context.Context, unit int64) (*big.Int, error) {
	answer, _, err := p.Advance(ctx, Step{Unit: unit, Code: Backtracking})
	return answer.Count, err
}

func crosscheck(ctx context.Context, tile unit.Tile, code Code, step unit.Step) (unit.Answer, error) {
	check := colorsplit.Crosscheck{Tile: tile.Tile, Exchanged: code == Exchanged}
	return unit.InParts(step, check.Parts(), func(part int) (*big.Int, error) { return tileEvaluator().Crosscheck(ctx, check, part) })
}
