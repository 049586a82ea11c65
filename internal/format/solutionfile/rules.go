package solutionfile

import (
	"fmt"

	"github.com/queens/queens/solver"
)

// rules judge solutions of one board, in time that follows its size.
type rules struct {
	n int32
	// The queens of a solution so far, and the excluded diagonals, each have a bit for their lines.
	held, excluded []uint64
	given          []int32 // the column that each row must have, 0 for any, or −1 if it is given two
	blocked        map[solver.Square]bool
}

func newRules(b solver.Board) *rules {
	r := &rules{n: int32(b.Size), held: make([]uint64, 5*b.Size/64+1)}
	if b.IsPlain() {
		return r
	}
	r.excluded, r.given, r.blocked = make([]uint64, len(r.held)), make([]int32, b.Size), make(map[solver.Square]bool, len(b.Blocked))
	for _, d := range b.Excluded {
		line := 3*b.Size + d.Index
		if d.Rising {
			line = b.Size + d.Index
		}
		r.excluded[line/64] |= 1 << (line % 64)
	}
	for _, q := range b.Queens {
		if given := &r.given[q.Row-1]; *given == 0 {
			*given = int32(q.Column)
		} else if *given != int32(q.Column) {
			*given = -1
		}
	}
	for _, square := range b.Blocked {
		r.blocked[square] = true
	}
	return r
}

// lines numbers the column and the two diagonals of a square that counts from 0.
func (r *rules) lines(row, column int32) (uint32, uint32, uint32) {
	return uint32(column), uint32(r.n + row + column), uint32(4*r.n + row - column - 1)
}

func has(bits []uint64, a, b, c uint32) bool {
	return (bits[a/64]>>(a%64)|bits[b/64]>>(b%64)|bits[c/64]>>(c%64))&1 == 1
}

// flaw says why something is no solution, or returns "".
func (r *rules) flaw(columns []int32) string {
	square := func(row int) solver.Square { return solver.Square{Row: row + 1, Column: int(columns[row])} }
	clear(r.held)
	for row, column := range columns {
		switch {
		case column == 0:
			return fmt.Sprintf("row %d does not have exactly one queen", row+1)
		case column > r.n:
			return fmt.Sprintf("the queen of row %d is off the board", row+1)
		}
		a, b, c := r.lines(int32(row), column-1)
		if has(r.held, a, b, c) {
			for above := 0; ; above++ {
				if square(above).Attacks(square(row)) {
					return fmt.Sprintf("the queens %v and %v attack each other", square(above), square(row))
				}
			}
		}
		r.held[a/64] |= 1 << (a % 64)
		r.held[b/64] |= 1 << (b % 64)
		r.held[c/64] |= 1 << (c % 64)
	}
	for row, given := range r.given {
		a, b, c := r.lines(int32(row), columns[row]-1)
		if given != 0 && given != columns[row] || has(r.excluded, a, b, c) || r.blocked[square(row)] {
			return fmt.Sprintf("the queen %v stands on a square that the problem rules out", square(row))
		}
	}
	return ""
}
