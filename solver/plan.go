package solver

import (
	"context"
	"fmt"
	"math/big"

	"github.com/queens/queens/solver/internal/unit"
)

// An Answer is what a unit or a whole plan gives.
type Answer struct {
	// Count is a number of solutions. For the goal First it is 1 or 0.
	Count *big.Int
	// Solution is the solution found, for the goal First.
	Solution Solution
	// Turns are set for a whole Fundamental count.
	Turns Turns
	// Nodes are those that backtracking has entered in this call, also if it was cut short.
	// A count leaves out those of the last rows, and the colour split has none.
	Nodes uint64
}

// A Plan cuts the work of a spec into units, numbered from 0. It is a pure
// function of the spec, and safe for concurrent use.
//
// For Count and All, the units' counts add up to the number of solutions. For
// First, the answer is that of the lowest unit that has a solution. For
// Fundamental, they add up to what [FundamentalCount] needs beside the total.
type Plan struct {
	spec  Spec
	units unit.Sequence
}

// NewPlan makes the plan of a spec, in a few milliseconds at any size.
func NewPlan(spec Spec) (*Plan, error) {
	spec, err := spec.Resolved()
	if err != nil {
		return nil, err
	}
	return newPlan(spec), nil
}

func newPlan(resolved Spec) *Plan {
	cut := planners[plannerKey{resolved.Version, resolved.Goal, resolved.Method}]
	return &Plan{spec: resolved, units: cut(resolved.Problem)}
}

// Spec returns the plan's spec, resolved.
func (p *Plan) Spec() Spec { return p.spec }

// Units is the number of units, at least 1.
func (p *Plan) Units() int64 { return p.units.Len() }

// Describe defines a unit in the notation of docs/counting.md.
func (p *Plan) Describe(unit int64) string { return p.at(unit).String() }

// Solve computes one unit on the calling goroutine.
func (p *Plan) Solve(ctx context.Context, unit int64) (Answer, error) {
	answer, _, err := p.Advance(ctx, Step{Unit: unit})
	return answer, err
}

// A Layer is the units of the colour split in which K even rows hold a white queen. Their sum is the same in every plan version.
type Layer struct {
	K     int
	Units int64
}

// Layers returns the layers by rising K, and a function that gives the index of a unit's. Only the colour split has any.
func (p *Plan) Layers() (layers []Layer, indexOf func(unit int64) int) {
	tiles, _ := p.units.(layered)
	for _, layer := range tiles.layers {
		layers = append(layers, Layer{layer.Grid.Tile(0).K, layer.Len()})
	}
	return layers, func(unit int64) (index int) {
		for place := tiles.Place(unit); place >= layers[index].Units; index++ {
			place -= layers[index].Units
		}
		return index
	}
}

// at returns unit i. It panics if that is out of range, as indexing does.
func (p *Plan) at(i int64) unit.Unit {
	if i < 0 || i >= p.Units() {
		panic(fmt.Sprintf("solver: no unit %d in a plan of %d", i, p.Units()))
	}
	return p.units.At(i)
}
