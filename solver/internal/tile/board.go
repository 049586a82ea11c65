package tile

import (
	"math/big"
	"math/bits"
)

// A Board is a constrained one. No symmetry applies to it, so each of its terms counts once.
type Board struct {
	// Open has the squares of each row where a queen may stand. Bit c is column c.
	Open []uint64

	// closed has, for each line of an axis, its squares that can hold no queen, on the crossing lines of each parity.
	closed [len(Axes)][(MaxSize + 1) / 2][2]Set
}

// NewBoard also closes the squares that a forced queen attacks, which changes no term's product.
// A queen is forced if its row has no other square left.
func NewBoard(open []uint64) *Board {
	n, b := len(open), &Board{Open: open}
	var free [MaxSize][MaxSize]bool
	for r := range n {
		for c := range n {
			free[r][c] = open[r]>>c&1 == 1
		}
	}
	for closeAttacked(&free, n) {
	}
	for r := range n {
		for c := range n {
			if !free[r][c] {
				b.closed[EvenRows-Axis(r%2)][r/2][c%2] |= 1 << (c / 2)
				b.closed[EvenColumns-Axis(c%2)][c/2][r%2] |= 1 << (r / 2)
			}
		}
	}
	return b
}

// closeAttacked reports whether it closed any square. It does not call the search's own pruning, so that the two methods check each other.
func closeAttacked(free *[MaxSize][MaxSize]bool, n int) (closed bool) {
	for row := range n {
		squares, column := 0, 0
		for c := range n {
			if free[row][c] {
				squares, column = squares+1, c
			}
		}
		for r := 0; r < n && squares == 1; r++ {
			for _, c := range [...]int{column, column + r - row, column - r + row} {
				if r != row && c >= 0 && c < n && free[r][c] {
					free[r][c], closed = false, true
				}
			}
		}
	}
	return closed
}

// Layers returns all the board's layers.
func (b *Board) Layers() (layers []Layer) {
	n := len(b.Open)
	for k := n % 2; k <= (n+1)/2; k++ {
		layers = append(layers, Layer{N: n, K: k, Board: b})
	}
	return layers
}

// Closed returns the lines of a crossing axis on which one line of an axis can hold no queen.
func (l Layer) Closed(axis Axis, line int, crossing Axis) Set {
	if l.Board == nil {
		return 0
	}
	return l.Board.closed[axis][line][crossing.Parity()]
}

// lacking returns the lines of an axis that have no square left on white, and those that have none on black.
func (l Layer) lacking(axis Axis) (white, black Set) {
	for line := range l.Width(axis) {
		ofWhite, ofBlack := axis^2, axis^3 // The white squares of a line lie on lines of its own parity.
		if l.complement(ofWhite, l.Closed(axis, line, ofWhite)) == 0 {
			white |= 1 << line
		}
		if l.complement(ofBlack, l.Closed(axis, line, ofBlack)) == 0 {
			black |= 1 << line
		}
	}
	return white, black
}

// Terms counts those of a constrained board's layer that have room for their queens, without listing any.
func (l Layer) Terms() int64 {
	if l.Empty() {
		return 0
	}
	terms := int64(1)
	for _, axis := range Axes {
		white, black := l.lacking(axis)
		free, chosen := l.Width(axis)-bits.OnesCount16(uint16(white|black)), l.Members(axis)-bits.OnesCount16(uint16(black))
		if white&black != 0 || chosen < 0 {
			return 0
		}
		terms *= new(big.Int).Binomial(int64(free), int64(chosen)).Int64()
	}
	return terms
}
