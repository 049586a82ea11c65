package prefixes

import (
	"math/bits"
)

// loops are the inner loops, which differ between processors.
type loops interface {
	// spread fills a list with at least one placement.
	spread(l *list, diagonals []uint64, rows []Row)
	// filter keeps the survivors that allow one of the free squares in each row, and leaves out the first row.
	filter(to, from *list, free []uint16)
	// countLeaf adds to the cells of the first groups their survivors' completions.
	countLeaf(cells []Cells, l leaf, survivors *list, groups int)
}

// portable has the loops in plain Go. A vector there is 64 survivors of one group.
type portable struct {
	pairs [maxPairs]uint64
	sums  [maxSums]int
}

func (*portable) spread(l *list, diagonals []uint64, rows []Row) {
	for r, row := range rows {
		low, high := l.planes[2*r*l.stride:][:len(diagonals)], l.planes[(2*r+1)*l.stride:][:len(diagonals)]
		for i, used := range diagonals {
			allowed := ^(used>>(uint(row.Sum)%64) | used>>(uint(row.Difference)%64))
			low[i], high[i] = uint8(allowed), uint8(allowed>>8)
		}
	}
}

func (*portable) filter(to, from *list, free []uint16) {
	kept := 0
	for g := range BatchGroups {
		for i := int(from.bounds[g]); i < int(from.bounds[g+1]); i++ {
			fits := from.allowed(0, i)&free[0] != 0
			for row := 1; fits && row < len(free); row++ {
				allowed := from.allowed(row, i)
				to.setAllowed(row-1, kept, allowed)
				fits = allowed&free[row] != 0
			}
			if fits {
				kept++
			}
		}
		to.bounds[g+1] = uint32(kept)
	}
}

func (p *portable) countLeaf(cells []Cells, l leaf, survivors *list, groups int) {
	for g := range groups {
		p.countGroup(cells, l, survivors, g, 0)
	}
}

// countGroup adds to a group's cells what each of its sums has beyond a number that was added before.
func (p *portable) countGroup(cells []Cells, l leaf, survivors *list, g, added int) {
	for from, end := int(survivors.bounds[g]), int(survivors.bounds[g+1]); from < end; from += 64 {
		var slices [MaxTail * rowSlots]uint64
		for i := range min(64, end-from) {
			for row := range survivors.rows {
				for allowed := survivors.allowed(row, from+i); allowed != 0; allowed &= allowed - 1 {
					slices[row*rowSlots+bits.TrailingZeros16(allowed)] |= 1 << i
				}
			}
		}
		p.complete(l, &slices)
	}
	for _, o := range l.outlets {
		sum, cell := &p.sums[o.sum/sumStep], &cells[o.set][g]
		*sum, *cell = 0, uint16(min(int(*cell)+max(0, *sum-added), Overflow))
	}
}

func (p *portable) complete(l leaf, slices *[MaxTail * rowSlots]uint64) {
	slice := func(s square) uint64 { return slices[s/vectorBytes] }
	for i, squares := range l.pairs {
		p.pairs[i] = slice(squares[0]) & slice(squares[1])
	}
	for _, h := range l.heads {
		allowing := slice(h.squares[0]) & slice(h.squares[1]) & slice(h.squares[2])
		for _, c := range l.completions[:h.completions] {
			p.sums[c.sum/sumStep] += bits.OnesCount64(allowing & p.pairs[c.pair/vectorBytes])
		}
		l.completions = l.completions[h.completions:]
	}
}
