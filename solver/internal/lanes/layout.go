package lanes

// This file has the sizes and types that the Go code shares with the assembly.
// The generator in ../asm compiles it on its own, so it must import nothing and
// use nothing from other files. Run go generate after changing it.

const (
	// Rows is the most rows that are searched.
	Rows = 10

	width = 16  // boards in the widest vector
	batch = 256 // boards in a pass
	// A stack has less than a batch when a pass adds to it. A pass reads and writes
	// up to a vector past the top of both its stacks.
	capacity = 2*batch + width

	mostFurther = 5 // rows that a pass looks at
)

// A stack holds boards that have the same rows left, field by field.
type stack struct {
	columns, left, right [capacity]uint32
	free                 [capacity]uint32 // the squares of the next row that are still to be tried
	// The path, kept only for listing, is the number of the board that was added, and then the
	// columns of the queens since. They have columnBits each, and the last lowColumns are in low.
	high, low [capacity]uint32
	size      int
}

// A gap is how far a row lies below the one that is searched before it, once for each lane.
type gap [width]uint32

// A pass has the arguments of the assembly's loops.
type pass struct {
	from, to *stack
	first    int     // of the boards of from, which is taken from there to its top
	open     *uint32 // the open squares of the children's next row, and of those after it
	gaps     *gap    // of the same rows
	further  int     // rows to look at after that one
	needed   uint32  // the columns that must be used, or free in one of those rows
	// The shifts put a new queen's column into the path. One of them is too large, and so adds nothing.
	highShift, lowShift uint64
}
