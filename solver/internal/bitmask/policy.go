package bitmask

import (
	"math/bits"
	"math/rand/v2"
)

// A Policy makes the choices of the search that branches on any row or column.
// Counts and lists are the same under every policy, but the results of [Find]
// and [Branches] are not. So each plan version owns its policy, and this
// package has none.
//
// The search promises in return to take a line's choices in rising order. In a
// short try it draws one number at each node, starts at that number modulo the
// board's size, and wraps round.
type Policy struct {
	// Branch picks the line to branch on, given the open rows from the top down.
	// A line without choices marks a dead end.
	Branch func(rows []OpenRow, unusedColumns uint64) Line
	// Tries is how many short tries Find makes before the full search.
	Tries uint64
	// NodesPerRow times the board's size is the most nodes that a short try visits.
	NodesPerRow uint64
	// Random returns the numbers for a short try. Tries count from 0.
	Random func(try uint64) rand.Source
}

// An OpenRow is a row without a queen.
type OpenRow struct {
	Free uint64 // the open squares that no queen attacks
	row  int
}

// FreeSquares counts those of some rows.
func FreeSquares(rows []OpenRow) (free int) {
	for _, row := range rows {
		free += bits.OnesCount64(row.Free)
	}
	return free
}

// A Line is an open row or an unused column. Rows are given by their index
// among the open rows, both in Index and in the bits of a column's Choices.
type Line struct {
	IsColumn bool
	Index    int
	Choices  uint64 // the line's free squares
}

// square returns one of the line's squares, as the index of an open row and a column.
func (l Line) square(choice int) (i, column int) {
	if l.IsColumn {
		return choice, l.Index
	}
	return l.Index, choice
}
