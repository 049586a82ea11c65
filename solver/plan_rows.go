package solver

import (
	"context"
	"fmt"
	"math/big"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/recheck"
)

// rows cuts a search in row order by fixing the first rows. The listed prefixes
// are few, so on large plain boards a unit's number picks some further rows.
type rows struct {
	problem  Problem
	prefixes []Solution
	further  int
}

func cutRows(p Problem) cutting {
	const listedRows = 3
	n := p.Size()
	cut := rows{problem: p, prefixes: []Solution{nil}}
	if p.IsPlain() && n > 1 {
		cut.prefixes, cut.further = leftHalf(n), max(0, fixedRows(n)-listedRows)
		for depth := 2; depth <= min(fixedRows(n), listedRows); depth++ {
			cut.prefixes = cut.deepened(depth)
		}
		return cut
	}
	for depth := 1; depth <= n && len(cut.prefixes) < unitsWanted(n); depth++ {
		longer := cut.deepened(depth)
		if len(longer) == 0 {
			break
		}
		cut.prefixes = longer
	}
	return cut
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

// unitsWanted is how many units a search with constraints aims for.
func unitsWanted(n int) int {
	if n <= 12 {
		return 1
	}
	return 64
}

// leftHalf returns the prefixes of the solutions that precede their mirror image.
func leftHalf(n int) (prefixes []Solution) {
	for column := 1; column <= n/2; column++ {
		prefixes = append(prefixes, Solution{uint8(column)})
	}
	for second := 1; n%2 == 1 && second < n/2; second++ {
		prefixes = append(prefixes, Solution{uint8(n/2 + 1), uint8(second)})
	}
	return prefixes
}

// deepened returns the prefixes with those one row short of a depth continued.
func (r rows) deepened(depth int) (prefixes []Solution) {
	for _, prefix := range r.prefixes {
		if len(prefix) < depth {
			prefixes = append(prefixes, r.continuations(prefix)...)
		} else {
			prefixes = append(prefixes, prefix)
		}
	}
	return prefixes
}

// continuations returns in order the ways to add a row to a prefix.
func (r rows) continuations(prefix Solution) []Solution {
	var longer []Solution
	for _, column := range bitmask.NextColumns(r.problem.rows(), prefix) {
		longer = append(longer, append(prefix[:len(prefix):len(prefix)], column))
	}
	return longer
}

// choices bounds the free squares of the i-th further row.
func (r rows) choices(i int) int64 { return int64(r.problem.Size() - len(r.prefixes[0]) - i) }

func (r rows) count() int64 {
	count := int64(len(r.prefixes))
	for i := range r.further {
		count *= r.choices(i)
	}
	return count
}

func (r rows) piece(i int64) piece {
	below := r.count() / int64(len(r.prefixes))
	p := rowPiece{problem: r.problem, prefix: r.prefixes[i/below]}
	for row := range r.further {
		below /= r.choices(row)
		longer, choice := r.continuations(p.prefix), i/below%r.choices(row)
		if choice >= int64(len(longer)) {
			return rowPiece{problem: r.problem, void: true}
		}
		p.prefix = longer[choice]
	}
	return p
}

// A rowPiece is the solutions that start with a prefix. A void one has none.
type rowPiece struct {
	problem Problem
	prefix  Solution
	void    bool
}

func (p rowPiece) weight() int64 {
	if p.problem.IsPlain() && p.problem.Size() > 1 {
		return 2
	}
	return 1
}

func (p rowPiece) String() string {
	if p.void {
		return "nothing"
	}
	return describeQueens(p.queens(), p.weight())
}

func (p rowPiece) queens() (queens []bitmask.Queen) {
	for row, column := range p.prefix {
		queens = append(queens, bitmask.Queen{Row: row, Column: int(column) - 1})
	}
	return queens
}

func (p rowPiece) board() []uint64 {
	if p.void {
		return make([]uint64, p.problem.Size())
	}
	return withQueens(p.problem, p.queens())
}

func (p rowPiece) solve(ctx context.Context) (Answer, error) {
	solutions, err := bitmask.Count(ctx, p.board())
	return counted(solutions, p.weight(), err)
}

func (p rowPiece) list(ctx context.Context, yield func(Solution) error) (*big.Int, error) {
	var solutions uint64
	err := bitmask.List(ctx, p.board(), func(columns []uint8) error {
		solutions++
		return yield(columns)
	})
	return recounted(solutions, p.weight(), err)
}

func (p rowPiece) recheck(ctx context.Context) (*big.Int, error) {
	solutions, err := recheck.Count(ctx, p.board(), recheck.NoLimit)
	return recounted(solutions, p.weight(), err)
}

// withQueens returns the problem's rows with some queens given.
func withQueens(p Problem, queens []bitmask.Queen) []uint64 {
	open := p.rows()
	for _, q := range queens {
		open[q.Row] &= 1 << q.Column
	}
	return open
}

func describeQueens(queens []bitmask.Queen, weight int64) string {
	text := "board"
	if len(queens) > 0 {
		text = "queens"
	}
	for _, q := range queens {
		text += " " + Square{q.Row + 1, q.Column + 1}.String()
	}
	if weight != 1 {
		text += fmt.Sprintf(" times %d", weight)
	}
	return text
}
