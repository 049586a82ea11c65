//go:build amd64 && !purego

package prefixes

import "slices"

// avx2 has the loops that count 32 groups at once. Its vectors and rounds are the narrow ones.
type avx2 struct{ vectored }

func (a *avx2) filter(to, from *list, free []uint16) { filterAVX2(a.filtering(to, from, free)) }

func (a *avx2) countLeaf(cells []Cells, l leaf, survivors *list, groups int) {
	s := a.scratch
	empty := a.sort(survivors)
	for first := empty / narrowLanes * narrowLanes; first < BatchGroups; first += narrowLanes {
		for skipped, left := 0, 1; left > 0; skipped += narrowRounds * narrowRoundSize {
			left = a.locate(survivors, s.groupOf[first:][:narrowLanes], skipped)
			rounds := min((left+narrowRoundSize-1)/narrowRoundSize, narrowRounds)
			sliceAVX2(sliceArgs{scratch: s, planes: &survivors.planes[0], stride: survivors.stride, tail: survivors.rows, rounds: rounds})
			completeAVX2(a.completing(&l, &s.sums[first/vectorBytes][0][first%vectorBytes], rounds))
			left -= rounds * narrowRoundSize
		}
	}
	clear(s.largest[:])
	drainAVX2(s, &cells[0], &l.outlets[0], len(l.outlets), (groups+narrowLanes-1)/narrowLanes, empty/vectorBytes)
	a.recountFull(cells, l, survivors)
}

// sort gives the groups their lanes by their rounds, and returns how many have none.
func (a *avx2) sort(survivors *list) (empty int) {
	var rounds [BatchGroups]uint8
	var next [2 * (mostSorted + 1)]uint8 // the first lane of those with so many rounds
	for g := range rounds {
		rounds[g] = uint8(min((survivors.groupSize(uint8(g))+narrowRoundSize-1)/narrowRoundSize, len(next)-1))
		next[int(rounds[g])%len(next)]++
	}
	empty = int(next[0])
	var placed uint8
	for i, count := range &next {
		next[i], placed = placed, placed+count
	}
	for g, needed := range &rounds {
		lane := &next[int(needed)%len(next)]
		a.scratch.groupOf[*lane], a.scratch.laneOf[g] = uint8(g), *lane
		*lane++
	}
	return empty
}

// locate finds the survivors of each lane's group that earlier passes have left, and returns the most that any has.
func (a *avx2) locate(survivors *list, groups []uint8, skipped int) int {
	var left [narrowLanes]int
	for lane, g := range (*[narrowLanes]uint8)(groups) {
		left[lane] = max(0, survivors.groupSize(g)-skipped)
		a.scratch.starts[lane], a.scratch.few[lane] = survivors.bounds[int(g)+1]-uint32(left[lane]), uint8(min(left[lane], 0xff))
	}
	return slices.Max(left[:])
}
