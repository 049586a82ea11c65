package tile

import (
	"slices"
	"sort"
	"strconv"
)

// A Range holds the sets whose key lies from Min to Max, both included.
type Range struct{ Min, Max Set }

// A Tile is a range on each axis of a layer. Its value is the weighted sum of
// the terms inside.
type Tile struct {
	Layer
	Ranges [len(Axes)]Range
}

// Whole returns the tile that covers the layer.
func (l Layer) Whole() Tile {
	t := Tile{Layer: l}
	for _, axis := range Axes {
		t.Ranges[axis].Max = 1<<l.Width(axis) - 1
	}
	return t
}

// Inside returns the sets of an axis that lie in the tile, in key order.
func (t Tile) Inside(axis Axis) []Set {
	bounds := t.Ranges[axis]
	return slices.DeleteFunc(t.UpTo(axis, t.Sets(axis), bounds.Max), func(s Set) bool {
		return t.Key(axis, s) < bounds.Min
	})
}

// UpTo takes sets in key order, and returns those whose key is at most limit.
func (l Layer) UpTo(axis Axis, sets []Set, limit Set) []Set {
	return sets[:sort.Search(len(sets), func(i int) bool { return l.Key(axis, sets[i]) > limit })]
}

// Under takes sets in key order, and returns those that can have a weight in a
// term with the given a.
func (l Layer) Under(axis Axis, sets []Set, a Set) []Set {
	if !l.Capped(axis) {
		return sets
	}
	return l.UpTo(axis, sets, l.Key(OddRows, a))
}

// String gives the definition that ledgers show. An audit asks for millions, so it does without fmt.
func (t Tile) String() string {
	kind := "tile k="
	if t.Rings {
		kind = "rings k="
	} else if t.Board != nil {
		kind = "terms k="
	}
	text := strconv.AppendInt(append(make([]byte, 0, 96), kind...), int64(t.K), 10)
	for axis, bounds := range t.Ranges {
		text = strconv.AppendUint(append(text, ' ', "abxy"[axis], '='), uint64(bounds.Min), 10)
		text = strconv.AppendUint(append(text, ".."...), uint64(bounds.Max), 10)
	}
	return string(text)
}
