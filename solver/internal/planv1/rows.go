package planv1

import (
	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/unit"
)

// A prefix is the columns, counted from 1, of the queens in the first rows.
type prefix []uint8

func (p prefix) queens() (queens []bitmask.Queen) {
	for row, column := range p {
		queens = append(queens, bitmask.Queen{Row: row, Column: int(column) - 1})
	}
	return queens
}

// rows is a sequence of units that each fix the first rows, in the order of
// their solutions. A large plain board has too many prefixes to keep. So only
// short ones are kept, and a unit's number picks the queens of some further rows.
type rows struct {
	board    []uint64
	weight   int64
	prefixes []prefix
	further  int
}

func cutRows(board []uint64, mirrorFactor int64) rows {
	const keptRows = 3
	n := len(board)
	r := rows{board: board, weight: mirrorFactor, prefixes: []prefix{nil}}
	if mirrorFactor > 1 {
		r.prefixes, r.further = leftHalf(n), max(0, fixedRows(n)-keptRows)
		for depth := 2; depth <= min(fixedRows(n), keptRows); depth++ {
			r.prefixes = r.deepened(depth)
		}
		return r
	}
	for depth := 1; depth <= n && len(r.prefixes) < unitsWanted(n); depth++ {
		longer := r.deepened(depth)
		if len(longer) == 0 {
			break
		}
		r.prefixes = longer
	}
	return r
}

// fixedRows is how many rows a unit of a plain board fixes, to take seconds at most.
func fixedRows(n int) int {
	switch {
	case n <= 14:
		return 1
	case n <= 17:
		return 2
	case n <= 19:
		return 3
	default:
		return 4 + (n-20)*3/4
	}
}

// leftHalf returns the prefixes of the solutions that precede their mirror image.
func leftHalf(n int) (prefixes []prefix) {
	for column := 1; column <= n/2; column++ {
		prefixes = append(prefixes, prefix{uint8(column)})
	}
	for second := 1; n%2 == 1 && second < n/2; second++ {
		prefixes = append(prefixes, prefix{uint8(n/2 + 1), uint8(second)})
	}
	return prefixes
}

// deepened returns the prefixes, with each that is shorter than depth replaced
// by its continuations.
func (r rows) deepened(depth int) (prefixes []prefix) {
	for _, p := range r.prefixes {
		if len(p) < depth {
			prefixes = append(prefixes, r.continuations(p)...)
		} else {
			prefixes = append(prefixes, p)
		}
	}
	return prefixes
}

// continuations returns in order the ways to add a row to a prefix.
func (r rows) continuations(p prefix) (longer []prefix) {
	for _, column := range bitmask.NextColumns(r.board, p) {
		longer = append(longer, append(p[:len(p):len(p)], column))
	}
	return longer
}

// choices is the most free squares that the i-th further row can have. Numbers
// are set aside for that many, and those that a prefix does not need pick nothing.
func (r rows) choices(i int) int64 { return int64(len(r.board) - len(r.prefixes[0]) - i) }

func (r rows) Len() int64 {
	count := int64(len(r.prefixes))
	for i := range r.further {
		count *= r.choices(i)
	}
	return count
}

func (r rows) At(i int64) unit.Unit {
	below := r.Len() / int64(len(r.prefixes))
	p := r.prefixes[i/below]
	for row := range r.further {
		below /= r.choices(row)
		longer, choice := r.continuations(p), i/below%r.choices(row)
		if choice >= int64(len(longer)) {
			return unit.Nothing(len(r.board), Policy())
		}
		p = longer[choice]
	}
	return unit.Prefix{Queens: unit.Queens{Given: given(r.board, p.queens()), Weight: r.weight, Policy: Policy()}}
}
