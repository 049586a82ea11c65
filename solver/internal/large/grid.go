// Package large solves boards of any size, on the rows and columns that their given queens leave open.
// A local search finds solutions, and a complete one counts them or proves that there are none.
// Rows and columns count from 0, but solutions come out as columns that count from 1.
package large

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A Square is a place on the board.
type Square struct{ Row, Column int32 }

// A Grid is what is left of a board once its given queens stand. It is not changed by a search.
type Grid struct {
	n int32
	// Impossible says that the given queens alone, or a row or column that is all blocked, rule out a solution.
	Impossible bool
	given      []int32 // the column of each row from 1, or 0
	// The open rows and columns, in order. Searches use their indices here.
	rows, columns []int32
	closed        []bool   // the diagonals: see sum and difference
	blocked       []uint64 // a bit for each open square, or nil if none is blocked
}

// sum and difference number the two diagonals of a square.
func (g *Grid) sum(row, column int32) int32        { return row + column }
func (g *Grid) difference(row, column int32) int32 { return row - column + 3*g.n - 1 }

// NewGrid takes squares that are on the board, and closed diagonals by row + column, and by row − column + n − 1.
func NewGrid(n int32, queens, blocked []Square, sums, differences []int32) *Grid {
	g := &Grid{n: n, given: make([]int32, n), closed: make([]bool, 4*n)}
	for _, sum := range sums {
		g.closed[sum] = true
	}
	for _, difference := range differences {
		g.closed[2*n+difference] = true
	}
	taken := make([]bool, n)
	for _, q := range queens {
		if g.given[q.Row] == q.Column+1 {
			continue
		}
		sum, difference := g.sum(q.Row, q.Column), g.difference(q.Row, q.Column)
		if g.given[q.Row] != 0 || taken[q.Column] || g.closed[sum] || g.closed[difference] {
			g.Impossible = true
			return g
		}
		g.given[q.Row], taken[q.Column], g.closed[sum], g.closed[difference] = q.Column+1, true, true, true
	}
	g.rows, g.columns = make([]int32, 0, n), make([]int32, 0, n)
	for i := range n {
		if g.given[i] == 0 {
			g.rows = append(g.rows, i)
		}
		if !taken[i] {
			g.columns = append(g.columns, i)
		}
	}
	inRow, inColumn := map[int32]int{}, map[int32]int{}
	for _, b := range blocked {
		if g.block(b) {
			inRow[b.Row]++
			inColumn[b.Column]++
			g.Impossible = g.Impossible || max(inRow[b.Row], inColumn[b.Column]) == g.Open()
		}
	}
	return g
}

// block reports whether the square was open until now.
func (g *Grid) block(b Square) bool {
	g.Impossible = g.Impossible || g.given[b.Row] == b.Column+1
	i, rowIsOpen := slices.BinarySearch(g.rows, b.Row)
	j, columnIsOpen := slices.BinarySearch(g.columns, b.Column)
	if !rowIsOpen || !columnIsOpen || g.isBlocked(int32(i), int32(j)) {
		return false
	}
	if g.blocked == nil {
		g.blocked = make([]uint64, (len(g.rows)*len(g.rows)+63)/64)
	}
	at := i*len(g.rows) + j
	g.blocked[at/64] |= 1 << (at % 64)
	return true
}

// Open is the number of open rows.
func (g *Grid) Open() int { return len(g.rows) }

// isBlocked takes the indices of an open row and column.
func (g *Grid) isBlocked(i, j int32) bool {
	if g.blocked == nil {
		return false
	}
	at := uint(i)*uint(len(g.rows)) + uint(j)
	return g.blocked[at/64]>>(at%64)&1 == 1
}

// solution fills in the given queens and those of the open rows, which chosen has as indices of columns.
func (g *Grid) solution(into, chosen []int32) []int32 {
	into = append(into[:0], g.given...)
	for i, j := range chosen {
		into[g.rows[i]] = g.columns[j] + 1
	}
	return into
}

// An effort counts a search's nodes, and ends it when they or its time are up.
type effort struct {
	ctx    context.Context
	random *rand.PCG
	nodes  uint64
	limit  uint64
	work   int // since the last look at the context
	err    error
}

// spend books a node that took some steps of work, and reports whether to go on.
func (e *effort) spend(work int) bool {
	const workPerLook = 1 << 16
	e.nodes++
	if e.work += work; e.work > workPerLook {
		e.work, e.err = 0, e.ctx.Err()
	}
	return !e.spent()
}

func (e *effort) spent() bool { return e.err != nil || e.nodes > e.limit }

// below draws from the generator's raw output, since only that is the same in every release of Go.
func (e *effort) below(n int32) int32 {
	high, _ := bits.Mul64(e.random.Uint64(), uint64(n))
	return int32(high)
}
