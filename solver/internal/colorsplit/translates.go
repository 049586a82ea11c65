package colorsplit

import (
	"github.com/queens/queens/solver/internal/reuse"
	"github.com/queens/queens/solver/internal/tile"
)

// translates sorts the pairs of a lane set and a stream set, which together are
// all of a colour's rows or all of its columns. A reflection around a pivot that
// the colour does not own only moves its queens, and so keeps its count. Of the
// pairs that such reflections connect, one is counted.
//
// The stream's sets form a forest. A root is counted with every lane set. A child
// across the lanes' pivot is counted with the lane sets that own that pivot. A
// child across the stream's own pivot is not counted at all.
type translates struct {
	// shares has the lane sets that do not own their pivot, and then those that do.
	shares [2]share
	// counted is the number of pairs in the shares. They are numbered by share,
	// then lane set, then stream set.
	counted int
	// standIns has the number of a counted pair for each stream set and, within it, each lane set.
	standIns []int32
	laneSets int
	lanesOdd bool // or else the stream's sets are those of the odd lines
}

// A share is some lane sets, and the stream sets that they are counted with.
type share struct {
	lanes, stream []tile.Set
	first         int // the number of its first pair
}

// A branch says how a stream set hangs in the forest.
type branch struct {
	kind        branchKind
	set, parent int // positions among the stream sets
	slot        int // among the roots, or among the children across the lanes' pivot
}

type branchKind int

const (
	root branchKind = iota
	acrossLanePivot
	acrossOwnPivot
)

// owns reports whether the shade has a queen on the pivot of a set.
func (h shade) owns(s tile.Set) bool { return (s&1 == 1) == (h == white) }

// standIn returns the number of the counted pair that stands for two sets, given
// by their positions on the patch's axes of odd and of even lines.
func (t *translates) standIn(odd, even int) int32 {
	if t.lanesOdd {
		return t.standIns[even*t.laneSets+odd]
	}
	return t.standIns[odd*t.laneSets+even]
}

// sort fills t for the rows or for the columns of a patch of whole rings.
func (t *translates) sort(p patch, h shade, laneAxis, streamAxis tile.Axis) {
	layer, lanes, stream := p.Layer, p.sets[laneAxis], p.sets[streamAxis]
	t.lanesOdd = laneAxis.Parity() == 1
	forest, byKind := growForest(layer, h, stream)
	others, owners := share{stream: byKind[root]}, share{stream: append(byKind[root], byKind[acrossLanePivot]...)}
	for _, u := range lanes {
		if h.owns(u) {
			owners.lanes = append(owners.lanes, u)
		} else {
			others.lanes = append(others.lanes, u)
		}
	}
	owners.first = len(others.lanes) * len(others.stream)
	t.shares, t.counted = [2]share{others, owners}, owners.first+len(owners.lanes)*len(owners.stream)

	firstOfLane, position := make([]int32, len(lanes)), positions(lanes)
	for _, s := range t.shares {
		for i, u := range s.lanes {
			firstOfLane[position[u]] = int32(s.first + i*len(s.stream))
		}
	}
	aroundOwn, aroundOther := make([]int, len(lanes)), make([]int, len(lanes))
	for i, u := range lanes {
		aroundOwn[i], aroundOther[i] = position[layer.AroundOwnPivot(u)], position[layer.AroundOtherPivot(u)]
	}
	t.laneSets = len(lanes)
	reuse.Resize(&t.standIns, len(lanes)*len(stream))
	for _, b := range forest {
		own, parents := t.standIns[b.set*len(lanes):], t.standIns[b.parent*len(lanes):]
		for i, u := range lanes {
			switch {
			case b.kind == root:
				own[i] = firstOfLane[i] + int32(b.slot)
			case b.kind == acrossOwnPivot:
				own[i] = parents[aroundOther[i]]
			case h.owns(u):
				own[i] = firstOfLane[i] + int32(len(others.stream)+b.slot)
			default:
				own[i] = parents[aroundOwn[i]]
			}
		}
	}
}

// growForest returns a branch for each stream set, parents first, and the sets of each kind.
func growForest(layer tile.Layer, h shade, stream []tile.Set) (forest []branch, byKind [3][]tile.Set) {
	position, seen := positions(stream), make([]bool, len(stream))
	var grow func(v tile.Set, kind branchKind, parent int)
	grow = func(v tile.Set, kind branchKind, parent int) {
		j := position[v]
		if seen[j] {
			return
		}
		seen[j] = true
		forest = append(forest, branch{kind: kind, set: j, parent: parent, slot: len(byKind[kind])})
		byKind[kind] = append(byKind[kind], v)
		grow(layer.AroundOtherPivot(v), acrossLanePivot, j)
		if !h.owns(v) {
			grow(layer.AroundOwnPivot(v), acrossOwnPivot, j)
		}
	}
	for j, v := range stream {
		grow(v, root, j)
	}
	return forest, byKind
}

func positions(sets []tile.Set) map[tile.Set]int {
	position := make(map[tile.Set]int, len(sets))
	for i, s := range sets {
		position[s] = i
	}
	return position
}
