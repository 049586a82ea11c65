package solver

import (
	"slices"
	"strconv"
	"strings"
)

// A Solution is the column of each row's queen. Solutions are ordered
// lexicographically.
type Solution []uint8

// String gives the columns separated by spaces, as in "2 4 1 3".
func (s Solution) String() string {
	var text []byte
	for i, column := range s {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendUint(text, uint64(column), 10)
	}
	return string(text)
}

// Columns returns the solution as one of a [Board], and nil for none.
func (s Solution) Columns() (columns Columns) {
	columns = slices.Grow(columns, len(s))
	for _, column := range s {
		columns = append(columns, int32(column))
	}
	return columns
}

// MarshalJSON gives the columns as an array of numbers, and null for no solution.
func (s Solution) MarshalJSON() ([]byte, error) {
	if s == nil {
		return []byte("null"), nil
	}
	return []byte("[" + strings.ReplaceAll(s.String(), " ", ",") + "]"), nil
}

// IsFundamental reports whether s comes first among its rotations and
// reflections, and so stands for its symmetry class.
func (s Solution) IsFundamental() bool {
	var inverse [MaxSize]uint8
	for row, column := range s {
		inverse[column-1] = uint8(row + 1)
	}
	for _, image := range [...]Solution{s, inverse[:len(s)]} {
		for flips := range 4 {
			if image.flippedPrecedes(flips&1 == 1, flips&2 == 2, s) {
				return false
			}
		}
	}
	return true
}

func (s Solution) flippedPrecedes(upsideDown, mirrored bool, other Solution) bool {
	for row, theirs := range other {
		if upsideDown {
			row = len(s) - 1 - row
		}
		ours := s[row]
		if mirrored {
			ours = uint8(len(s)+1) - ours
		}
		if ours != theirs {
			return ours < theirs
		}
	}
	return false
}

// Allows reports whether each queen of a solution stands on an open square.
func (p *Problem) Allows(s Solution) bool {
	if len(s) != p.size {
		return false
	}
	for row, column := range s {
		if p.open[row]>>(column-1)&1 == 0 {
			return false
		}
	}
	return true
}

// SolvedBy reports whether s has a queen on an open square of every row, and none attacks another.
func (p *Problem) SolvedBy(s Solution) bool {
	for i, column := range s {
		queen := Square{i + 1, int(column)}
		for j, other := range s[:i] {
			if queen.Attacks(Square{j + 1, int(other)}) {
				return false
			}
		}
	}
	return p.Allows(s)
}
