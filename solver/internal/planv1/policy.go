package planv1

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/queens/queens/solver/internal/bitmask"
)

// Policy returns the choices of version 1 for the backtracking search. They
// decide how boards are cut along branches, and which solution is found first.
// To count or list faster, write another policy and leave this one as it is.
func Policy() bitmask.Policy {
	return bitmask.Policy{
		Branch:      tightestLine,
		Tries:       16,
		NodesPerRow: 8,
		Random:      func(try uint64) rand.Source { return rand.NewPCG(try, 0) },
	}
}

// tightestLine picks the row or column with the fewest free squares. A column
// is picked only if it has at most three, and fewer than every row. Among equal
// rows the top one wins, and among equal columns the leftmost.
func tightestLine(rows []bitmask.OpenRow, unusedColumns uint64) bitmask.Line {
	const maxSize = bitmask.MaxSize
	// These are the columns with at least one, two, three and four free squares.
	var once, twice, thrice, often uint64
	least := math.MaxInt // the best row, as free squares × maxSize + index
	for i, r := range rows {
		least = min(least, bits.OnesCount64(r.Free)*maxSize+i)
		often |= thrice & r.Free
		thrice |= twice & r.Free
		twice |= once & r.Free
		once |= r.Free
	}
	for free, more := range [...]uint64{once, twice, thrice, often} {
		if free >= least/maxSize {
			break
		}
		if tight := unusedColumns &^ more; tight != 0 {
			line := bitmask.Line{IsColumn: true, Index: bits.TrailingZeros64(tight)}
			for i, r := range rows {
				line.Choices |= (r.Free >> line.Index & 1) << (i % maxSize)
			}
			return line
		}
	}
	return bitmask.Line{Index: least % maxSize, Choices: rows[least%maxSize].Free}
}
