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
	lookUpFrom     = 512  // hits
)

// A relation has, for each value of a lane's nibble, a bit for each value of a stream word's that goes with it.
// The first two rows both have the bits of the values 0 to 7, and the other two those of the rest.
type relation [4][16]uint8

// joining is the state of the AVX-512 join.
//
//nolint:unused // Only the assembly reads some of the fields.
type joining struct {
	relations [nibbles]relation
	sum       uint64
	// These have the stream words that some of a group's lanes fit, and a bit for each of those lanes.
	words, fitting [longestStream + wordsPerVector]uint32
	// hits are the indices of the pairs that have not been looked up yet.
	hits     [lookUpFrom + (groupLanes+1)*wordsPerVector]uint32
	hitCount int

	cells       *uint16
	usedNibbles int // all of them, or all but the last
	indexMask   uint32
}
