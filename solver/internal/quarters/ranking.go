package quarters

import "math/bits"

// A ranking numbers the sets of one axis that have the same leading lines, so that a block's table has no
// gaps to fill the cache with. A set's rank is the sum of two look-ups, which fit vector registers.
type ranking struct {
	bases     bases
	indexBits int
	count     uint32
}

// lowRanks numbers the low bits of an index by how many are set, and firstLow has where each such number starts.
var lowRanks, firstLow = func() (ranks [1 << lowBits]uint8, first [lowBits + 2]uint8) {
	for size := range lowBits + 1 {
		first[size+1] = first[size]
		for low := range ranks {
			if bits.OnesCount(uint(low)) == size {
				ranks[low] = first[size+1]
				first[size+1]++
			}
		}
	}
	return ranks, first
}()

// newRanking takes sets with so many lines besides the leading ones. Their index has as many bits, or without the last line one fewer.
func newRanking(indexBits, lines int) ranking {
	r := ranking{indexBits: indexBits}
	from := func(size int) uint32 { return uint32(firstLow[min(max(size, 0), lowBits+1)]) }
	for high := range 1 << max(0, indexBits-lowBits) {
		size := lines - bits.OnesCount(uint(high))
		r.bases[high] = uint16(r.count - from(size-1))
		r.count += from(size+1) - from(size-1)
	}
	return r
}

// tabulate returns a multiple of the rank of every index, in the memory of an older table. It is 0 for those that no set has.
func (r *ranking) tabulate(old []uint32, factor uint32) []uint32 {
	ranks := old[:0]
	for index := range 1 << r.indexBits {
		rank := uint32(r.bases[index>>lowBits] + uint16(lowRanks[index%len(lowRanks)]))
		ranks = append(ranks, rank*factor*uint32(oneIf(rank < r.count)))
	}
	return ranks
}
