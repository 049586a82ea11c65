package tile

import "sort"

// A RingGrid cuts a layer of rings into tiles that each have one key of a. Rings
// differ in size, so it cuts the other axes by their numbers of sets, not of keys.
type RingGrid struct {
	layer Layer
	slabs []ringSlab
	tiles int64
}

// A ringSlab is the tiles that share one key of a.
type ringSlab struct {
	first  int64 // number of its first tile
	ranges [len(Axes)][]Range
}

// NewRingGrid cuts a layer into tiles of about the given shape, as far as whole keys allow.
func NewRingGrid(layer Layer, shape Shape) RingGrid {
	layer.Rings = true
	var keys []Set
	var ends []int // for each key, the number of sets that have it or a lower one
	for i, s := range layer.Sets(EvenRows) {
		if key := layer.Key(EvenRows, s); i == 0 || key != keys[len(keys)-1] {
			keys, ends = append(keys, key), append(ends, 0)
		}
		ends[len(ends)-1] = i + 1
	}
	grid := RingGrid{layer: layer}
	for i, a := range keys {
		s, tiles := ringSlab{first: grid.tiles}, int64(1)
		s.ranges[OddRows] = []Range{{a, a}}
		for _, axis := range Axes[1:] {
			s.ranges[axis] = cutEvenly(keys[:i+1], ends[:i+1], shape[axis])
			tiles *= int64(len(s.ranges[axis]))
		}
		grid.slabs = append(grid.slabs, s)
		grid.tiles += tiles
	}
	return grid
}

// cutEvenly divides the sets into equal parts of at most so many, and gives each
// key to the part that has its middle set. A part that gets no key is left out.
func cutEvenly(keys []Set, ends []int, most int) (ranges []Range) {
	sets := ends[len(ends)-1]
	parts, start, current := (sets+most-1)/most, 0, -1
	for i, key := range keys {
		if part := (start + ends[i] - 1) / 2 * parts / sets; part != current {
			ranges, current = append(ranges, Range{Min: key}), part
		}
		ranges[len(ranges)-1].Max, start = key, ends[i]
	}
	return ranges
}

// Tiles is the number of tiles in the grid.
func (g RingGrid) Tiles() int64 { return g.tiles }

// Tile returns tile i, for 0 ≤ i < Tiles().
func (g RingGrid) Tile(i int64) Tile {
	s := g.slabs[sort.Search(len(g.slabs), func(j int) bool { return g.slabs[j].first > i })-1]
	t := Tile{Layer: g.layer}
	i -= s.first
	for axis, ranges := range s.ranges {
		t.Ranges[axis] = ranges[i%int64(len(ranges))]
		i /= int64(len(ranges))
	}
	return t
}
