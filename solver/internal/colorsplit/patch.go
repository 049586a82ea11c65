package colorsplit

import (
	"iter"
	"slices"
	"sort"

	"github.com/queens/queens/solver/internal/tile"
)

// A patch is a part of a tile: some sets on each axis, in key order.
type patch struct {
	tile.Layer
	sets [len(tile.Axes)][]tile.Set
}

func patchOf(t tile.Tile) patch {
	p := patch{Layer: t.Layer}
	for _, axis := range tile.Axes {
		p.sets[axis] = t.Inside(axis)
	}
	return p
}

func (p patch) empty() bool {
	return slices.ContainsFunc(p.sets[:], func(sets []tile.Set) bool { return len(sets) == 0 })
}

func (p patch) terms() int {
	return len(p.sets[0]) * len(p.sets[1]) * len(p.sets[2]) * len(p.sets[3])
}

func (p patch) first() tile.Term {
	return tile.Term{p.sets[0][0], p.sets[1][0], p.sets[2][0], p.sets[3][0]}
}

// untied is the number of sets on an axis before those that tie with the last a,
// and so weigh differently.
func (p patch) untied(axis tile.Axis) int {
	sets, lastA := p.sets[axis], p.lastKey(tile.OddRows)
	if !p.Capped(axis) {
		return len(sets)
	}
	return sort.Search(len(sets), func(i int) bool { return p.Key(axis, sets[i]) >= lastA })
}

func (p patch) lastKey(axis tile.Axis) tile.Set {
	return p.Key(axis, p.sets[axis][len(p.sets[axis])-1])
}

// weightedSets returns all the layer's sets of an axis that can have a weight with the patch's a.
func (p patch) weightedSets(axis tile.Axis) []tile.Set {
	return p.Under(axis, p.Sets(axis), p.lastKey(tile.OddRows))
}

// trimmed drops the sets whose terms all have no weight, or no room for their
// queens. It keeps rings whole.
func (p patch) trimmed() patch {
	if p.empty() {
		return p
	}
	lastA := p.lastKey(tile.OddRows)
	for _, axis := range tile.Axes {
		p.sets[axis] = p.Under(axis, p.sets[axis], lastA)
	}
	if p.empty() || p.Rings {
		return p
	}
	var lowest, highest [len(tile.Axes)]int
	least, greatest := p.SpreadLimits()
	for _, axis := range tile.Axes {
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

// byA returns the trimmed parts that have one a, and are not empty.
func (p patch) byA() iter.Seq[patch] {
	return func(yield func(patch) bool) {
		for i := range p.sets[tile.OddRows] {
			part := p
			part.sets[tile.OddRows] = p.sets[tile.OddRows][i : i+1]
			if part = part.trimmed(); !part.empty() && !yield(part) {
				return
			}
		}
	}
}

// halves cuts the patch between two keys. It cuts between rings of a if it can,
// since they are evaluated one at a time, and otherwise across its longest axis.
func (p patch) halves() (first, second patch, divisible bool) {
	longest, at := tile.OddRows, p.middle(tile.OddRows)
	for _, axis := range tile.Axes[1:] {
		if p.Rings && longest == tile.OddRows && at > 0 {
			break
		}
		if middle := p.middle(axis); middle > 0 && (at == 0 || len(p.sets[axis]) > len(p.sets[longest])) {
			longest, at = axis, middle
		}
	}
	first, second = p, p
	first.sets[longest], second.sets[longest] = p.sets[longest][:at], p.sets[longest][at:]
	return first, second, at > 0
}

// middle returns a position near the middle of an axis where a new key starts, or 0 if it has one key.
func (p patch) middle(axis tile.Axis) int {
	sets := p.sets[axis]
	key := p.Key(axis, sets[(len(sets)-1)/2])
	if key == p.lastKey(axis) {
		return sort.Search(len(sets), func(i int) bool { return p.Key(axis, sets[i]) == key })
	}
	return len(p.UpTo(axis, sets, key))
}
