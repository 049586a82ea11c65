package tile

import (
	"slices"
	"sort"
)

// A Shape is the greatest number of sets that a tile holds on each axis.
type Shape [len(Axes)]int

// A Grid cuts a layer into tiles of one shape, and finds any of them by number
// without listing the others. Tiles that symmetry gives no weight are left out.
type Grid struct {
	layer Layer
	slabs []slab
	tiles int64
}

// A slab is the tiles that share one range of a.
type slab struct {
	first int64 // number of its first tile
	a     Range
	keys  [len(Axes)][]Set // the keys that can have a weight together with a.Max
	parts [len(Axes)]int   // how many ranges they are cut into
}

// NewGrid cuts a layer into tiles no larger than shape.
func NewGrid(layer Layer, shape Shape) Grid {
	var keys [len(Axes)][]Set
	for _, axis := range Axes {
		sets := layer.Sets(axis)
		for _, s := range sets {
			keys[axis] = append(keys[axis], layer.Key(axis, s))
		}
		keys[axis] = slices.Compact(keys[axis])
		shape[axis] = max(1, shape[axis]*len(keys[axis])/len(sets))
	}
	grid := Grid{layer: layer}
	slabs := partsOf(keys[OddRows], shape[OddRows])
	for i := range slabs {
		s := slab{first: grid.tiles, a: part(keys[OddRows], i, slabs)}
		tiles := int64(1)
		for _, axis := range Axes[1:] {
			s.keys[axis] = layer.Under(axis, keys[axis], s.a.Max)
			s.parts[axis] = partsOf(s.keys[axis], shape[axis])
			tiles *= int64(s.parts[axis])
		}
		grid.slabs = append(grid.slabs, s)
		grid.tiles += tiles
	}
	return grid
}

// Tiles is the number of tiles in the grid.
func (g Grid) Tiles() int64 { return g.tiles }

// Tile returns tile i, for 0 ≤ i < Tiles().
func (g Grid) Tile(i int64) Tile {
	s := g.slabs[sort.Search(len(g.slabs), func(j int) bool { return g.slabs[j].first > i })-1]
	t := Tile{Layer: g.layer}
	t.Ranges[OddRows] = s.a
	i -= s.first
	for _, axis := range Axes[1:] {
		parts := int64(s.parts[axis])
		t.Ranges[axis] = part(s.keys[axis], int(i%parts), int(parts))
		i /= parts
	}
	return t
}

func partsOf(keys []Set, longest int) int { return (len(keys) + longest - 1) / longest }

// part returns the i-th of several nearly equal ranges of keys.
func part(keys []Set, i, parts int) Range {
	return Range{keys[i*len(keys)/parts], keys[(i+1)*len(keys)/parts-1]}
}
