package colorsplit

import "slices"

// carryWorth is the count that overflows the four bits that a run has for a lane.
const carryWorth = 16

// padded returns the first n runs. If there are fewer, it clears their spare capacity up to n.
func padded(runs []run, n int) []run {
	clear(runs[min(len(runs), n):n])
	return runs[:n]
}

// A kernel is the set of inner loops that differ between processors. All give
// the same counts.
type kernel interface {
	// blockVectors is how many vectors it takes to hold a bit for each lane of a
	// block. That many lie side by side wherever a block's lanes are described.
	blockVectors() int

	// extend appends to dst, from index at, each placement of each source that
	// the source's square does not attack, with a queen added there. It returns
	// the new end, and may overwrite extendSlack entries past it.
	extend(dst *placements, at int, src *placements, sources []source) int

	// bitslice sets bit i of sliced[d*stride] to bit d of masks[i].
	bitslice(sliced []vector, stride int, masks *[lanesPerVector]uint64)

	// sieve marks in alive the placements that use none of the given diagonals.
	// len(alive) is a multiple of sieveStep, and diagonals is not empty.
	sieve(alive, sliced []vector, stride int, diagonals uint64)

	// enumerate lists the bits of the first vectors of s.alive in s.indices.
	// The hint thin says that few bits are set.
	enumerate(s *survivors, vectors int, thin bool)

	// tabulate sets table[j*width+i], for every j in live, to the lanes that
	// allow both square i of the first row and square j of the second.
	tabulate(table []vector, first, second rowLanes, width int, live uint64)

	// probeSparse records a hit for each survivor and each vector of the block in
	// which some lane allows it.
	probeSparse(p *prober, b *band, rowPairs int)

	// probeDense counts for each group of the band and each lane the survivors
	// that the lane allows. Counts go to p.runs modulo 16, and each carry is
	// recorded as a hit.
	probeDense(p *prober, b *band, rowPairs int)

	// unpack lists the set bits of hits as position<<8 | lane, in any order.
	unpack(pairs []uint32, lanes []vector, positions []uint32) int

	// flush adds the count of lane l in run r to tallies[rows[l]+r], for at most a
	// strip of runs. It may clear those after them, up to the end of the strip. It
	// reports whether any of those tallies is now half full.
	flush(tallies []tally, rows []uint32, runs []run) (filling bool)

	// widen moves whole rows of tallies into their cells. A full tally overflows its cell.
	widen(cells []cell, tallies []tally)

	// transpose copies the first 16 cells of each of src's rows to one column of dst.
	transpose(dst []cell, dstStride int, src []cell, srcStride, rows int)

	// dot multiplies a table's row by cells whose number is a multiple of 16. The
	// sum is valid only if no cell has overflowed.
	dot(white []cell, stripSize int, black []cell) (sum uint64, overflowed bool)
}

// A Kernel names an implementation of the inner loops.
type Kernel string

// The kernels.
const (
	Portable Kernel = "portable"
	AVX2     Kernel = "avx2"
	AVX512   Kernel = "avx512"
)

// Kernels lists the kernels that this processor can run, fastest first.
func Kernels() []Kernel {
	return slices.DeleteFunc([]Kernel{AVX512, AVX2, Portable}, func(k Kernel) bool { return k.loops() == nil })
}

func (k Kernel) loops() kernel {
	if k == Portable {
		return portable{}
	}
	return vectorKernel(k)
}

// grown returns a slice of length n, reusing s if it can. Contents are not kept.
func grown[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+n/8)
	}
	return s[:n]
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }
