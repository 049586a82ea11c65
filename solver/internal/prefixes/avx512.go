//go:build amd64 && !purego

package prefixes

// avx512 has the loops that count 64 groups at once.
type avx512 struct{ vectored }

func (*avx512) spread(l *list, diagonals []uint64, rows []Row) {
	spreadAVX512(spreadArgs{plane: &l.planes[0], stride: l.stride, diagonals: &diagonals[0], placements: len(diagonals), rows: &rows[0], rowCount: len(rows)})
}

func (a *avx512) filter(to, from *list, free []uint16) { filterAVX512(a.filtering(to, from, free)) }

func (a *avx512) countLeaf(cells []Cells, l leaf, survivors *list, groups int) {
	s := a.scratch
	sortAVX512(s, &survivors.bounds)
	for v := range batchVectors - 1 {
		lanes := s.groupOf[v*vectorBytes:][:vectorBytes]
		a.countRounds(&l, survivors, v, 0, roundsOf(survivors, lanes), 1)
	}
	// A few groups often have several times the survivors of the others.
	const last, worthAPass = batchVectors - 1, 3 // rounds
	lanes := s.groupOf[last*vectorBytes:][:vectorBytes]
	common, most := roundsOf(survivors, lanes[:vectorBytes-wideGroups]), roundsOf(survivors, lanes)
	if most-common < worthAPass {
		common = most
	}
	a.countRounds(&l, survivors, last, 0, common, 1)
	a.countRounds(&l, survivors, last, common, most, wideLanes)

	drainAVX512(s, &cells[0], &l.outlets[0], len(l.outlets), (groups+vectorBytes-1)/vectorBytes)
	a.recountFull(cells, l, survivors)
}

// countRounds counts some rounds of the v-th vector. If each group gets wideLanes, it counts only the last groups.
func (a *avx512) countRounds(l *leaf, survivors *list, v, from, to, lanesOfAGroup int) {
	s, complete, first := a.scratch, completeAVX512, 0
	if lanesOfAGroup == wideLanes {
		complete, first = completeWideAVX512, vectorBytes-wideGroups
	}
	for from < to {
		rounds := nextPass((to - from + lanesOfAGroup - 1) / lanesOfAGroup)
		sliceAVX512(sliceArgs{
			scratch: s, planes: &survivors.planes[0], stride: survivors.stride, tail: survivors.rows, bounds: &survivors.bounds,
			groups: &s.groupOf[v*vectorBytes+first], lanesOfAGroup: lanesOfAGroup, skipped: from * roundSize, rounds: rounds,
		})
		complete(a.completing(l, &s.sums[v][0][first], rounds))
		from += rounds * lanesOfAGroup
	}
}

// roundsOf returns the most rounds that any of some sorted groups needs.
func roundsOf(survivors *list, groups []uint8) int {
	fullest := survivors.groupSize(groups[len(groups)-1])
	if fullest > (mostSorted-1)*roundSize {
		for _, g := range groups {
			fullest = max(fullest, survivors.groupSize(g))
		}
	}
	return (fullest + roundSize - 1) / roundSize
}

// nextPass shares rounds out evenly among the fewest passes. Rounds are sliced two at a time.
func nextPass(left int) int {
	if left <= maxRounds {
		return left
	}
	passes := (left + maxRounds - 1) / maxRounds
	return (left + 2*passes - 1) / (2 * passes) * 2
}
