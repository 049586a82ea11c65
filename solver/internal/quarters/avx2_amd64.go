//go:build !purego

package quarters

import (
	"math/bits"
)

const (
	lanesPerVector = 256
	lanesPerGroup  = 32   // a dword of a vector
	streamStep     = 128  // the most words that one call of probe takes
	collectFrom    = 1024 // pending dwords, or stream words
	laneSlots      = 2048
	streamSlots    = collectFrom + streamStep
	mostPending    = collectFrom + 8*streamStep + 8
)

// avx2 has the loops on 256 lanes. No branch depends on whether two words fit.
//
// A probe leaves a bit for each lane that fits a stream word. The dwords that have
// any are kept pending, each with a tag that names two slots: those of the stream
// word and of the dword's first lane. They pile up over many joins, and are then collected.
//
//nolint:unused // Only the assembly reads some of the fields.
type avx2 struct {
	allows [nibbles][16][8]uint32 // for each value of each nibble, the lanes that avoid it
	having [16][8]uint32          // for each value of a screen's nibble, the lanes that have it
	users  [32][8]uint32          // for each bit of a word, the lanes that have it

	bits, tags [mostPending]uint32
	hits       [mostPending]uint32
	// These slots hold the words' indices. The first lane slot leads to the table's zero.
	lanes  [laneSlots + lanesPerVector]uint32
	stream [streamSlots]uint32

	pending, nextStream int
	firstLane, nextLane int // the slots of the lanes that are tabulated
	indexMask           uint32
	wide                bool // words reach into the last nibble
	cells               *uint16
	screens             []screen
	sum                 uint64
}

func (*avx2) extend(l *lists, top int, squares []entry) {
	extendAVX2(l, top, &squares[0], len(squares))
}

func (*avx2) distribute(buckets []bucket, list []entry) { distribute(buckets, list) }

func (a *avx2) start(t *table) {
	a.cells, a.indexMask, a.wide = &t.cells[0], t.code.indexMask(), t.code.wide()
	a.screens, a.lanes[0], a.stream[0] = t.loaded.screens, a.indexMask+1, 0
	a.sum, a.pending, a.nextStream, a.nextLane = 0, 0, 1, lanesPerGroup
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
			a.nextLane = lanesPerGroup
		}
		count := min(len(lanes), lanesPerVector)
		a.firstLane, a.nextLane = a.nextLane, a.nextLane+count
		tabulateAVX2(a, &lanes[0], count)
		for i := range a.screens {
			screenAVX2(a, &a.screens[i])
		}
		lanes = lanes[count:]
		for done := 0; done < len(stream); done += streamStep {
			probeAVX2(a, &stream[done], min(streamStep, len(stream)-done))
			if a.pending >= collectFrom || a.nextStream >= collectFrom {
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
		collectAVX2(a)
	}
	a.pending, a.nextStream = 0, 1
}

// packings has, for each mask of dwords that are to be dropped, the permutation that packs the others.
//
//nolint:unused // Only the assembly reads it.
var packings = func() (table [256][8]uint32) {
	for dropped := range table {
		for i, kept := 0, ^uint8(dropped); kept != 0; i, kept = i+1, kept&(kept-1) {
			table[dropped][i] = uint32(bits.TrailingZeros8(kept))
		}
	}
	return table
}()

// extendAVX2 implements loops.extend.
//
//go:noescape
func extendAVX2(l *lists, top int, squares *entry, count int)

// tabulateAVX2 fills users and allows for some words, and puts their indices in the
// slots from firstLane. It reads and writes whole groups.
//
//go:noescape
func tabulateAVX2(a *avx2, words *uint32, count int)

// screenAVX2 takes out of allows the lanes that a screen bars.
//
//go:noescape
func screenAVX2(a *avx2, s *screen)

// probeAVX2 gives each word a stream slot, and adds the lanes that fit it to what is pending.
//
//go:noescape
func probeAVX2(a *avx2, words *uint32, count int)

// collectAVX2 adds to the sum the cell of every pending bit.
//
//go:noescape
func collectAVX2(a *avx2)
