package bitmask

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A Probe follows random paths down the tree of the tight search. A node at the end of
// choices among w₁, w₂, … squares is met with the chance 1/(w₁·w₂·…). That product is its weight.
type Probe struct {
	search *tightSearch
	left   int // open rows at the node that it has reached
}

// NewProbe returns a probe of a board.
func NewProbe(board []uint64, policy Policy) *Probe {
	return &Probe{search: newTightSearch(board, policy, noLimit)}
}

// Descend goes from the root to the first node for whose open rows ends returns true, or else
// to a solution. It returns the weight of that, or 0 at a dead end.
func (p *Probe) Descend(random rand.Source, ends func(rows []OpenRow, weight float64) bool) (weight float64) {
	s := p.search
	s.unused, p.left, weight = Full(s.n), s.n, 1
	for ; p.left > 0 && !ends(s.level(p.left), weight); p.left-- {
		line := s.branch(s.level(p.left), s.unused)
		choices := bits.OnesCount64(line.Choices)
		if choices == 0 {
			return 0
		}
		for range random.Uint64() % uint64(choices) {
			line.Choices &= line.Choices - 1
		}
		i, column := line.square(bits.TrailingZeros64(line.Choices))
		s.place(p.left, i, column)
		s.unused &^= 1 << column
		weight = float64(weight * float64(choices)) // The conversion keeps any processor from fusing this with a sum.
	}
	return weight
}

// Count counts the solutions below the node that it has reached. It cannot be stopped, so they should be few.
func (p *Probe) Count() uint64 { return p.countUpTo(noLimit) }

// Solution returns one of those, by its rank from 0.
func (p *Probe) Solution(rank uint64) []uint8 {
	p.countUpTo(rank + 1)
	return slices.Clone(p.search.columns[:p.search.n])
}

func (p *Probe) countUpTo(limit uint64) uint64 {
	p.search.limit = limit
	result, _ := p.search.run(context.Background(), Step{}, func() { p.search.descend(p.left) }) // That context never ends.
	return result.Count
}
