package colorsplit

import (
	"unsafe"

	"github.com/queens/queens/solver/internal/reuse"
	"github.com/queens/queens/solver/internal/tile"
)

// A link is the cells that stand for one x and y, in a slab of each colour.
type link struct{ white, black int32 }

// A linkGroup is some links whose terms have one weight for any a and b.
type linkGroup struct {
	links   []link
	columns [][2]tile.Set // the x and y of each
}

func (g *linkGroup) term(a, b tile.Set, link int) tile.Term {
	return tile.Term{a, b, g.columns[link][0], g.columns[link][1]}
}

// A bundle is the same cell of foldedAtOnce slabs.
type bundle [foldedAtOnce / 4]uint64

const foldedAtOnce = transposeSide

// A folder adds up, for each cell of a black slab, the weighted white cells of all
// the terms that it stands for. One dot product then gives all the terms of an a and
// a b. It takes many white slabs at once, since they have the same links.
type folder struct {
	// byTies has the links in which none, one and both of x and y have the key of a.
	byTies       [3]linkGroup
	whites, sums []bundle
	folded       []cell // foldedAtOnce slabs
}

// link lists the links of a patch, for which the stacks have been filled.
func (f *folder) link(p patch, stacks *[2]stack) {
	for ties, group := range f.byTies {
		f.byTies[ties] = linkGroup{group.links[:0], group.columns[:0]}
	}
	untiedXs, untiedYs := p.untied(tile.OddColumns), p.untied(tile.EvenColumns)
	for j, y := range p.sets[tile.EvenColumns] {
		for i, x := range p.sets[tile.OddColumns] {
			group := &f.byTies[oneIf(i >= untiedXs)+oneIf(j >= untiedYs)]
			group.columns = append(group.columns, [2]tile.Set{x, y})
			group.links = append(group.links, link{stacks[white].columns.standIn(i, j), stacks[black].columns.standIn(i, j)})
		}
	}
	reuse.Resize(&f.whites, stacks[white].slabSize())
	reuse.Resize(&f.sums, stacks[black].slabSize())
	reuse.Resize(&f.folded, foldedAtOnce*len(f.sums))
}

// take reads foldedAtOnce white slabs.
func (f *folder) take(k kernel, slabs []cell) {
	for i := 0; i < len(f.whites); i += transposeSide {
		k.transpose(cellsOf(f.whites[i:]), foldedAtOnce, slabs[i:], len(f.whites), foldedAtOnce)
	}
}

// weights returns the weight of each group of links with one a and b, or 0 if the group is empty.
func (f *folder) weights(layer tile.Layer, a, b tile.Set) (weights [3]uint64) {
	for ties, group := range f.byTies {
		if len(group.links) > 0 {
			weights[ties] = layer.Weight(group.term(a, b, 0))
		}
	}
	return weights
}

// fold folds the slabs with the weights of one a and b. It leaves a factor of the
// weights out, and returns it. It reports whether any cell has overflowed.
func (f *folder) fold(k kernel, layer tile.Layer, a, b tile.Set) (factor uint64, overflowed bool) {
	weights := f.weights(layer, a, b)
	all := weights[0] | weights[1] | weights[2]
	factor = max(1, all&-all) // weights are powers of two, and at most a factor of 2 apart
	clear(f.sums)
	for ties, group := range f.byTies {
		overflowed = addLinked(f.sums, f.whites, group.links, weights[ties]/factor) || overflowed
	}
	k.transpose(f.folded, len(f.sums), cellsOf(f.sums), foldedAtOnce, len(f.sums))
	return factor, overflowed
}

// addLinked adds four cells to a word. A cell can carry into the next only after
// it or its addend has reached cellOverflow, which is reported.
func addLinked(sums, whites []bundle, links []link, weight uint64) (overflowed bool) {
	const overflowBits = cellOverflow * 0x0001000100010001
	var seen uint64
	for _, l := range links {
		from, to := &whites[l.white], &sums[l.black]
		add := func(i int) {
			addend := from[i] * weight
			to[i] += addend
			seen |= from[i] | addend | to[i]
		}
		add(0)
		add(1)
		add(2)
		add(3)
	}
	return seen&overflowBits != 0
}

// slab returns the i-th folded slab.
func (f *folder) slab(i int) []cell { return f.folded[i*len(f.sums):][:len(f.sums)] }

func cellsOf(bundles []bundle) []cell {
	return unsafe.Slice((*cell)(unsafe.Pointer(&bundles[0])), len(bundles)*foldedAtOnce)
}
