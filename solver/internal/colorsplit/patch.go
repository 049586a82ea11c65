package colorsplit

import (
	"slices"

	"github.com/queens/queens/solver/internal/tile"
)

// A patch is a part of a tile: some sets on each axis, in key order.
type patch struct {
	tile.Layer
	sets [len(tile.Axes)][]tile.Set
}

func (p patch) empty() bool {
	return slices.ContainsFunc(p.sets[:], func(sets []tile.Set) bool { return len(sets) == 0 })
}

// cells is the size of one colour's table, before padding.
func (p patch) cells() int {
	return len(p.sets[tile.OddRows]) * len(p.sets[tile.OddColumns]) * len(p.sets[tile.EvenColumns])
}

// trimmed drops the sets whose terms all have no weight or no room for their queens.
func (p patch) trimmed() patch {
	if p.empty() {
		return p
	}
	lastA := slices.Max(p.sets[tile.OddRows])
	var lowest, highest [len(tile.Axes)]int
	least, greatest := p.SpreadLimits()
	for _, axis := range tile.Axes {
		p.sets[axis] = p.Under(axis, p.sets[axis], lastA)
		if len(p.sets[axis]) == 0 {
			return p
		}
		spreads := make([]int, len(p.sets[axis]))
		for i, s := range p.sets[axis] {
			spreads[i] = p.Spread(axis, s)
		}
		lowest[axis], highest[axis] = slices.Min(spreads), slices.Max(spreads)
		least, greatest = least-highest[axis], greatest-lowest[axis]
	}
	for _, axis := range tile.Axes {
		p.sets[axis] = slices.DeleteFunc(slices.Clone(p.sets[axis]), func(s tile.Set) bool {
			spread := p.Spread(axis, s)
			return spread < least+highest[axis] || spread > greatest+lowest[axis]
		})
	}
	return p
}

// halves cuts the patch across its longest axis. It never cuts b, because each b
// is evaluated in turn and so takes no more memory.
func (p patch) halves() (first, second patch, divisible bool) {
	longest := tile.OddRows
	for _, axis := range [...]tile.Axis{tile.OddColumns, tile.EvenColumns} {
		if len(p.sets[axis]) > len(p.sets[longest]) {
			longest = axis
		}
	}
	sets := p.sets[longest]
	first, second = p, p
	first.sets[longest], second.sets[longest] = sets[:len(sets)/2], sets[len(sets)/2:]
	return first, second, len(sets) > 1
}
