package audit

import (
	"math/big"

	"github.com/queens/queens/solver"
)

// A Subtotal is what a layer's units add up to, as far as they are present.
type Subtotal struct {
	solver.Layer
	Present int64
	Sum     *big.Int
}

// Subtotals add up a plan's units by layer. A plan that is not of the colour split has none.
type Subtotals struct {
	Layers  []Subtotal
	indexOf func(unit int64) int
}

// NewSubtotals returns subtotals that have no unit yet.
func NewSubtotals(plan *solver.Plan) *Subtotals {
	layers, indexOf := plan.Layers()
	s := &Subtotals{indexOf: indexOf}
	for _, layer := range layers {
		s.Layers = append(s.Layers, Subtotal{Layer: layer, Sum: new(big.Int)})
	}
	return s
}

// Add takes a unit of the plan, once.
func (s *Subtotals) Add(unit int64, value *big.Int) {
	if len(s.Layers) > 0 {
		layer := &s.Layers[s.indexOf(unit)]
		layer.Present++
		layer.Sum.Add(layer.Sum, value)
	}
}
