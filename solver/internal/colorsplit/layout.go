package colorsplit

// This file has the sizes and types that the Go code shares with the assembly.
// The generator in ../asm compiles it on its own, so it must import nothing and
// use nothing from other files. Run go generate after changing it.

const (
	lanesPerVector  = 256 // placements that one vector describes
	vectorBytes     = lanesPerVector / 8
	maxBlockVectors = 2  // the most that kernel.blockVectors returns
	diagonalBits    = 64 // bits in a placement's mask of diagonals
	maxWidth        = 15 // squares in a row of a class, on the largest board
	stripWidth      = 64 // table columns in a strip; their tallies fill a cache line
)

// A probe looks at no more than maxRowPairs pairs of rows, so that a placement's
// squares fit one word. Hits of larger classes are checked afterwards.
const (
	maxRowPairs = 4
	pairOffset  = 16 // bits of a squares word for each pair of rows
)

// How much the loops take at a time.
const (
	sieveStep     = 4  // vectors, for sieve
	unpackBatch   = 64 // hits at most, for unpack
	flushWidth    = 32 // runs, for the flush of the portable and AVX2 kernels
	transposeSide = 16 // rows and columns of cells, for transpose
)

// How many entries the loops may touch past the end of their data. The kernel
// interface says where.
const (
	extendSlack    = 4
	enumerateSlack = 32
	probeSlack     = 4
)

// A vector holds one bit for each of 256 placements.
type vector = [lanesPerVector / 64]uint64

// A run holds a four-bit count for each of 256 lanes. Lane 4i+j is nibble i of
// vector j. A wider block takes blockVectors runs for each group, and uses them
// as one run of wider vectors.
type run [4]vector

// A pairTable has, for each two squares of a pair of rows, the lanes that allow both.
type pairTable [256 * maxBlockVectors]vector

// A cell counts compatible pairs. Once it reaches cellOverflow it stays there
// or above, and its true value must be counted again.
type cell = uint16

// A tally holds what was last added to a cell. Flush adds to tallies because
// bytes take half as many stores as cells. A full tally has lost its value, so
// it is moved to its cell as soon as it is half full.
type tally = uint8

// A source is a range of placements and the square to add to each.
type source struct {
	start, end        int64
	diagonals, square uint64
}

// rowLanes points into a block's bit-sliced diagonals, at the two diagonals of a
// row's first square. Those of the row's other squares follow them.
type rowLanes struct{ sums, differences *vector }

// The loops with many arguments take one of these structs. They take it by value,
// so it stays on the stack. Each pointer is to the first entry of a list.
type (
	extendArgs struct {
		diagonals, squares       *uint64 // the placements to append to
		at                       int
		oldDiagonals, oldSquares *uint64 // the placements that the sources refer to
		sources                  *source
		count                    int // of sources
	}

	tabulateArgs struct {
		table         *vector
		first, second rowLanes
		width         int
		live          uint64
	}

	// probeArgs is what both probes take.
	probeArgs struct {
		hitLanes *vector
		hitAt    *uint32
		tables   *pairTable
		rowPairs int
		squares  *uint64 // of the band's placements
		indices  *uint16 // of the survivors, in the band
	}

	sparseArgs struct {
		probe probeArgs
		count int // of survivors
	}

	denseArgs struct {
		probe  probeArgs
		alive  *vector
		ranks  *uint16
		ends   *int32 // of the band's groups
		groups int
		runs   *run
	}
)
