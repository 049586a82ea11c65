// Package bitmask holds the backtracking searches. A board is one mask for each
// row, whose bit c says that column c is open; both count from 0. Solutions come
// out as columns that count from 1.
package bitmask

import (
	"math/bits"
	"slices"
)

// MaxSize is the largest board whose rows fit a word.
const MaxSize = 64

// A Queen stands on a square.
type Queen struct{ Row, Column int }

// Full is the mask of n open columns.
func Full(n int) uint64 { return ^uint64(0) >> (MaxSize - n) }

// attacked returns the squares that a queen on bit attacks so many rows away.
func attacked(bit uint64, distance int) uint64 {
	d := uint(max(distance, -distance)) % MaxSize
	return bit | bit<<d | bit>>d
}

// Pruned returns a copy of the board without the squares that a forced queen
// attacks. A queen is forced if its row has only one open square.
func Pruned(board []uint64) []uint64 {
	board = slices.Clone(board)
	for settled, again := uint64(0), true; again; {
		again = false
		for row := range board {
			if bit := board[row]; bits.OnesCount64(bit) == 1 && settled>>row&1 == 0 {
				for other := range board {
					board[other] &^= attacked(bit, other-row)
				}
				board[row], settled, again = bit, settled|1<<row, true
			}
		}
	}
	return board
}

// NextColumns returns the free columns, counted from 1, of the row after a prefix.
func NextColumns(board []uint64, prefix []uint8) (columns []uint8) {
	free := board[len(prefix)]
	for row, column := range prefix {
		free &^= attacked(1<<(column-1), len(prefix)-row)
	}
	for ; free != 0; free &= free - 1 {
		columns = append(columns, uint8(bits.TrailingZeros64(free)+1))
	}
	return columns
}
