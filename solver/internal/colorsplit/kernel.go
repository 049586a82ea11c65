package colorsplit

// carryWorth is the count that overflows the four bits that a run has for a lane.
const carryWorth = 16

// padded returns the first n runs. If there are fewer, it clears their spare capacity up to n.
func padded(runs []run, n int) []run {
	clear(runs[min(len(runs), n):n])
	return runs[:n]
}

// A kernel is the set of inner loops that differ between processors. All give
// the same counts.
//
// The assembly checks no bounds, and some loops touch entries past the end of
// their data to save a branch. Each method states this slack, for which the caller
// must provide memory. The guard tests hold every kernel to it.
type kernel interface {
	// blockVectors is how many vectors it takes to hold a bit for each lane of a
	// block. That many lie side by side wherever a block's lanes are described.
	blockVectors() int

	// extend appends to dst, from index at, each placement of each source that
	// the source's square does not attack, with a queen added there. It returns
	// the new end.
	//
	// Slack: it may read extendSlack entries of src past a source's end, and
	// overwrite as many of dst past the new end.
	extend(dst *placements, at int, src *placements, sources []source) int

	// bitslice sets bit i of sliced[d*stride] to bit d of masks[i]. It has no slack.
	bitslice(sliced []vector, stride int, masks *[lanesPerVector]uint64)

	// sieve marks in alive the placements that use none of the given diagonals.
	// len(alive) is a multiple of sieveStep, and diagonals is not empty. It reads
	// len(alive) vectors of each given diagonal, and has no slack.
	sieve(alive, sliced []vector, stride int, diagonals uint64)

	// enumerate lists in s.indices the set bits of the first vectors of s.alive.
	// The hint thin says that few bits are set.
	//
	// Slack: it may overwrite enumerateSlack indices past the last survivor, and
	// one rank past the last word.
	enumerate(s *survivors, vectors int, thin bool)

	// tabulate sets entry j*width+i of the table, for every j in live, to the lanes
	// that allow both square i of the first row and square j of the second. It
	// has no slack.
	tabulate(table []vector, first, second rowLanes, width int, live uint64)

	// probeSparse records a hit for each survivor and each vector of the block in
	// which some lane allows it. There must be at least one survivor.
	//
	// Slack: it may read probeSlack−1 indices past the last survivor, which must
	// be positions in the band, and overwrite one hit past the last.
	probeSparse(p *prober, b *band, rowPairs int)

	// probeDense counts for each group of the band and each lane the survivors
	// that the lane allows. Counts go to p.runs modulo 16, and each carry is
	// recorded as a hit.
	//
	// Slack: it may read probeSlack indices past the last survivor, which must be
	// positions in the band, and one vector of alive and one rank past the band's
	// end. The assembly may overwrite one hit past the last. The portable loop uses
	// the hits as scratch space, one for each survivor.
	probeDense(p *prober, b *band, rowPairs int)

	// unpack lists the set bits of hits as position<<8 | lane, in any order, and
	// returns their number. It takes 1 to unpackBatch hits, each with some bit
	// set, and has no slack.
	unpack(pairs []uint32, lanes []vector, positions []uint32) int

	// flush adds the count of lane l in run r to tallies[rows[l]+r], for at most a
	// strip of runs. It reports whether any tally that it touched is now half full.
	//
	// Slack: it rounds the number of runs up to a multiple of flushWidth, or with
	// AVX-512 to a whole strip. It clears the extra runs, in the slice's spare
	// capacity, and rewrites their tallies unchanged.
	flush(tallies []tally, rows []uint32, runs []run) (filling bool)

	// widen moves whole rows of a strip's tallies into their cells. A full tally
	// overflows its cell. It has no slack.
	widen(cells []cell, tallies []tally)

	// transpose copies the first transposeSide cells of each row of src to one
	// column of dst. The number of rows is a multiple of transposeSide. It has no slack.
	transpose(dst []cell, dstStride int, src []cell, srcStride, rows int)

	// dot multiplies a table's row by cells whose number is a multiple of 16. The
	// sum is valid only if no cell has overflowed. The slice white must reach the
	// end of the row in its last strip, but dot reads only the cells that it multiplies.
	dot(white []cell, stripSize int, black []cell) (sum uint64, overflowed bool)
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }
