package prefixes

// This file has the sizes and types that the Go code shares with the assembly.
// The generator in ../asm compiles it on its own, so it must import nothing and
// use nothing from other files. Run go generate after changing it.

const (
	// MinRows and MaxRows bound the rows of a stream.
	MinRows, MaxRows = 3, 10
	// BatchGroups is the most groups that walk a tree together.
	BatchGroups = 256
	// MaxTail is the most rows of a tail.
	MaxTail = 5

	rowSlots = 16 // for the squares of a row, of which there are at most 15
	maxPairs = 15 * 14
	maxSums  = 3003 // the ways to choose 5 of 15 columns

	vectorBytes  = 64
	batchVectors = BatchGroups / vectorBytes
	roundSize    = 8  // survivors of each group in a vector
	maxRounds    = 8  // of a pass
	mostSorted   = 31 // groups with this many rounds or more are left in any order

	// A wide pass takes only the fullest groups, and gives each several lanes.
	wideLanes  = 4
	wideGroups = vectorBytes / wideLanes

	// With AVX2, vectors and rounds are half as large. Two of its rounds lie side by side where one lies otherwise.
	narrowLanes     = vectorBytes / 2
	narrowRoundSize = roundSize / 2
	narrowRounds    = 12 // of a pass
)

// A vector has a byte for each of 64 groups.
type vector [vectorBytes]uint8

// Cells has a count for each group of a batch. One that is Overflow or more has lost its value.
type Cells [BatchGroups]uint16

// A square of the tail is named by where its slice lies: (rowSlots·row + column)·vectorBytes.
type square = uint16

// A pair is two queens on the last two rows.
type pair [2]square

// A head is the queens of a tail that come before its pair. If there is only one, it stands twice.
type head struct {
	squares     [MaxTail - 2]square
	completions uint16
}

// A completion is a pair that fits a head, and the sum that it adds to. They are
// given by their number, times vectorBytes and times sumStep.
type completion struct{ pair, sum uint16 }

const sumStep = vectorBytes / 8

// An outlet gives the column set that one of a leaf's sums stands for. The sum is as in a completion.
type outlet struct{ sum, set uint16 }

// bounds has where each group of a list starts, and where the last ends.
type bounds [BatchGroups + 1]uint32

// scratch is what the assembly keeps between its loops. The odd lengths keep rounds
// that are read together out of each other's cache sets.
//
//nolint:unused // Only the assembly reads most of the fields.
type scratch struct {
	slices [maxRounds][MaxTail*rowSlots + 9]vector
	pairs  [maxRounds][maxPairs + 55]vector
	sums   [batchVectors][maxSums + 22]vector
	// gathered has 16 survivors of four groups in each vector, on their way to the slices.
	gathered [2 * MaxTail][maxRounds / 2][16]vector

	// Lanes are the groups in the order of their rounds.
	laneOf, largest [BatchGroups]uint8
	groupOf         [BatchGroups + vectorBytes]uint8
	// For the lanes of one pass, these have where the survivors start, and how many are left from there.
	starts, left [vectorBytes]uint32
	few          [narrowLanes]uint8 // what is left of a narrow lane, or 255
}

// The loops take one of these structs. Each pointer is to the first entry of a list.
type (
	spreadArgs struct {
		plane      *uint8
		stride     int
		diagonals  *uint64
		placements int
		rows       *Row
		rowCount   int
	}

	filterArgs struct {
		to, from             *uint8
		stride               int
		rows                 int     // that are left in to
		free                 *uint16 // the queen's square, and the free squares of those rows
		toBounds, fromBounds *bounds
		kept                 *uint64 // room for a bit for each placement
		ranks                *uint32 // and for a count for each 64
	}

	sliceArgs struct {
		scratch       *scratch
		planes        *uint8
		stride, tail  int
		bounds        *bounds
		groups        *uint8 // of the pass's lanes
		skipped       int    // survivors that earlier passes took from each
		lanesOfAGroup int    // 1 or wideLanes
		rounds        int
	}

	completeArgs struct {
		scratch     *scratch
		sums        *uint8
		rounds      int
		pairs       *pair
		pairCount   int
		heads       *head
		headCount   int
		completions *completion
	}
)

// A Row gives the two diagonal bits of its first square. Those of square j are j further on.
type Row struct{ Sum, Difference int }
