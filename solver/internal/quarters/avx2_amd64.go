//go:build !purego

package quarters

// avx2 has the loops on 256 lanes. No branch depends on whether two words fit.
type avx2 struct {
	*collecting
	screens []screen
}

func (*avx2) extend(l *lists, top int, squares []entry) {
	extendAVX2(l, top, &squares[0], len(squares))
}

func (*avx2) distribute(buckets []bucket, list []entry) { distribute(buckets, list) }

func (a *avx2) start(t *table) {
	a.cells, a.rowStarts, a.columnRanks, a.columnBits = &t.cells[0], &t.rowStarts[0], &t.columnRanks[0], t.code.columnBits
	a.indexMask, a.usedNibbles = t.code.indexMask(), t.code.usedNibbles()
	a.screens, a.lanes[0] = t.loaded.screens, a.indexMask+1
	a.sum, a.pending, a.nextLane = 0, 0, groupLanes
}

func (a *avx2) finish() uint64 {
	a.collect()
	return a.sum
}

func (a *avx2) join(lanes, stream []uint32) {
	if joinCost(len(lanes), len(stream)) > joinCost(len(stream), len(lanes)) {
		lanes, stream = stream, lanes
	}
	for len(lanes) > 0 {
		if a.nextLane > laneSlots {
			a.collect()
			a.nextLane = groupLanes
		}
		count := min(len(lanes), lanesPerVector)
		a.firstLane, a.nextLane = a.nextLane, a.nextLane+count
		tabulateAVX2(a.collecting, &lanes[0], count)
		for _, s := range a.screens {
			screenAVX2(a.collecting, s.nibble, &s.barred[0], len(s.barred))
		}
		lanes = lanes[count:]
		for done := 0; done < len(stream); done += streamStep {
			probeAVX2(a.collecting, &stream[done], min(streamStep, len(stream)-done))
			if a.pending >= collectFrom {
				a.collect()
			}
		}
	}
}

// joinCost is the time that a join takes apart from its hits, in probes.
func joinCost(lanes, stream int) int {
	const tables, lanesPerProbe = 20, 8
	return (lanes+lanesPerVector-1)/lanesPerVector*(stream+tables) + lanes/lanesPerProbe
}

func (a *avx2) collect() {
	if a.pending > 0 {
		collectAVX2(a.collecting)
	}
	a.pending = 0
}
