package tile

import "slices"

// A queen's spread is (r−c)² + (r+c−n+1)², the squared distances of its two
// diagonals from the centre. It equals ((2r−n+1)² + (2c−n+1)²)/2, so the rows
// and columns of the white queens fix their total spread, wherever they stand.
// Distinct diagonals need a certain spread, which proves some terms empty.
//
// All spreads here are doubled, to keep each line's share an integer.

// Spread is the share of the white queens' spread that a set on an axis fixes.
func (l Layer) Spread(axis Axis, s Set) int {
	lines, spread := l.White(axis, s), 0
	for i := range l.Width(axis) {
		offset := 2*(2*i+axis.Parity()) - l.N + 1
		spread += int(lines>>i&1) * offset * offset
	}
	return spread
}

// SpreadLimits returns the least and the greatest spread of the white queens
// that leaves room for both colours. A term outside them is zero.
func (l Layer) SpreadLimits() (least, greatest int) {
	whole := 2 * l.N * (l.N*l.N - 1) / 3
	return l.leastSpread(0, l.WhiteQueens()), whole - l.leastSpread(1, l.N-l.WhiteQueens())
}

// Empty reports whether no spread at all leaves room for both colours.
func (l Layer) Empty() bool {
	least, greatest := l.SpreadLimits()
	return least > greatest
}

// leastSpread is the spread of the most central diagonals of one colour: 0 for
// white, 1 for black. Diagonals past the board's corner may be taken too, which
// only weakens the bound.
func (l Layer) leastSpread(color, queens int) int {
	spread := 0
	for _, parity := range [...]int{color, (color + l.N + 1) % 2} {
		var squares []int
		for offset := -2*l.N + parity; offset <= 2*l.N; offset += 2 {
			squares = append(squares, offset*offset)
		}
		slices.Sort(squares)
		for _, square := range squares[:queens] {
			spread += 2 * square
		}
	}
	return spread
}
