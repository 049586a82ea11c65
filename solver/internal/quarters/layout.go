package quarters

// This file has the sizes and types that the Go code shares with the generated assembly.
// The generator in ../asm compiles it on its own, so it must import nothing and
// use nothing from other files. Run go generate after changing it.

// MaxSide is the most rows or columns that a grid can have.
const MaxSide = 15

// An entry is a placement of a quarter while the lists are built. From the low end
// it has the word, the diagonals on which j−i is constant, and the leading lines.
type entry = uint64

const (
	wordBits        = 28
	nibbles         = wordBits / 4
	differenceShift = 32
	patternShift    = 48
)

// lists has a quarter's placements by their number of queens.
type lists struct {
	entries []entry // the list of size s starts at s*room
	room    int
	lengths [MaxSide + 1]int
	largest int // the last size that has any
}

const (
	wordsPerVector = 16
	groupLanes     = 32   // that the AVX-512 join takes at a time
	longestStream  = 1024 // that one call of it takes
	mostHits       = groupLanes * longestStream
	lookUpFrom     = 512 // hits
)

// An index into a block is ranked in two parts: so many low bits, and the others, which have a base each.
const lowBits = 7

type bases [1 << (wordBits/2 - 1 - lowBits)]uint16

type nibblePair struct{ stream, lane uint8 }

// A relation has, for each value of a lane's nibble, a bit for each value of a stream word's that goes with it.
// The first two rows both have the bits of the values 0 to 7, and the other two those of the rest.
type relation [4][16]uint8

// joining is the state of the AVX-512 join.
//
//nolint:unused // Only the assembly reads some of the fields.
type joining struct {
	relations [nibbles]relation
	sum       uint64
	// These are a queue of the stream words that some of a group's lanes fit, with a bit for each of those lanes.
	words, fitting [mostHits + 85*wordsPerVector]uint32 // The odd length keeps them out of each other's cache sets.
	// hits are the places in the table of the pairs that have not been looked up yet.
	hits     [lookUpFrom + mostHits + wordsPerVector]uint32
	hitCount int

	// These turn an index into a place in the table. Each dword has the columns' half below the rows'.
	lowRanks              [1 << lowBits]uint8
	columnBases, rowBases bases
	// parts has where the low and the high bits of each half start in two indices, and partMask how many they are.
	parts    [8]uint8
	partMask [4]uint8
	strides  [2]uint16

	cells       *uint16
	usedNibbles int
}

const (
	lanesPerVector = 256  // that the AVX2 join takes at a time
	streamStep     = 128  // the most words that one call of its probe takes
	collectFrom    = 1024 // pending dwords
	laneSlots      = 2048
	mostPending    = collectFrom + 8*streamStep + 8
)

// A laneSet has a bit for each lane, and so a dword for each group.
//
//nolint:unused // Only the assembly reads it.
type laneSet [lanesPerVector / groupLanes]uint32

// collecting is the state of the AVX2 join.
//
// A probe leaves a bit for each lane that fits a stream word. The dwords that have
// any are kept pending, each with the index of the stream word and the slot of the
// dword's first lane. They pile up over many joins, and are then collected.
//
//nolint:unused // Only the assembly reads some of the fields.
type collecting struct {
	allows [nibbles][16]laneSet // for each value of each nibble, the lanes that avoid it
	having [16]laneSet          // for each value of a screen's nibble, the lanes that have it
	users  [wordBits]laneSet    // for each bit of a word, the lanes that have it

	bits, indices, slots, hits [mostPending]uint32
	// These slots hold the lanes' indices. The first leads to the table's zero.
	lanes [laneSlots + lanesPerVector]uint32

	pending                 int
	firstLane, nextLane     int // the slots of the lanes that are tabulated
	usedNibbles, columnBits int
	cells                   *uint16
	rowStarts, columnRanks  *uint32
	sum                     uint64
	indexMask               uint32
}
