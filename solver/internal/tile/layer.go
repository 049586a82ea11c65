// Package tile defines the terms of the colour split and how they are grouped
// into tiles. docs/counting.md states the same definitions in prose. They fix
// the value of every stored unit, so they never change.
package tile

import (
	"cmp"
	"math/bits"
	"slices"
)

// MaxSize is the largest board whose diagonals of one colour fit a word.
const MaxSize = 30

// A Set holds some of the even, or some of the odd, rows or columns. Bit i is
// the i-th line of that parity.
type Set uint16

// A Layer is the part of Q(N) in which K even rows hold a white queen.
type Layer struct {
	N, K int
	// Rings gives all the sets of a ring one key, which changes the terms that have
	// a weight, but not the layer's sum. Only an even board has rings.
	Rings bool
	// Board is nil for a plain one.
	Board *Board
}

// An Axis is one of the four sets that pick a term within a layer.
type Axis int

// The axes, in the order of the names a, b, x and y.
const (
	OddRows Axis = iota
	EvenRows
	OddColumns
	EvenColumns
)

// Axes lists every axis.
var Axes = [...]Axis{OddRows, EvenRows, OddColumns, EvenColumns}

// A Term is one product of the sum, given by its set on each axis.
type Term [len(Axes)]Set

// Parity is 1 for an axis of odd lines and 0 for one of even lines.
func (a Axis) Parity() int { return 1 - int(a)%2 }

// Layers returns the layers of a plain n×n board that remain once symmetry is used.
func Layers(n int) []Layer {
	first, last := 0, n/4
	if n%2 == 1 {
		first, last = 1, (n+1)/2
	}
	var layers []Layer
	for k := first; k <= last; k++ {
		layers = append(layers, Layer{N: n, K: k})
	}
	return layers
}

// Width is the number of lines on an axis.
func (l Layer) Width(axis Axis) int { return (l.N + 1 - axis.Parity()) / 2 }

// Members is the number of lines in each set of an axis.
func (l Layer) Members(axis Axis) int { return l.K - l.N%2*axis.Parity() }

// WhiteQueens is the number of queens on white squares.
func (l Layer) WhiteQueens() int { return l.Members(OddRows) + l.Members(EvenRows) }

// White returns the lines that hold white queens when the axis has the value s.
func (l Layer) White(axis Axis, s Set) Set {
	if l.N%2 == 0 && axis.Parity() == 1 {
		return l.reverse(axis, s)
	}
	return s
}

// Black returns the lines that White leaves.
func (l Layer) Black(axis Axis, s Set) Set { return l.complement(axis, l.White(axis, s)) }

// Key is the value by which sets are ordered and tiles are bounded.
func (l Layer) Key(axis Axis, s Set) Set {
	switch {
	case l.Rings:
		return l.ringKey(s)
	case 4*l.K == l.N && l.Board == nil:
		return min(s, l.complement(axis, s))
	}
	return s
}

// Capped reports whether terms count only where the axis's key is at most a's.
func (l Layer) Capped(axis Axis) bool {
	return l.Board == nil && (axis == OddColumns || axis != OddRows && l.N%2 == 0)
}

// Sets returns, in key order, the sets of an axis whose terms can have a weight above 0, and room for their queens.
func (l Layer) Sets(axis Axis) []Set {
	var sets []Set
	var noWhite, noBlack Set
	if l.Board != nil {
		noWhite, noBlack = l.lacking(axis)
	}
	for s := range Set(1) << l.Width(axis) {
		if bits.OnesCount16(uint16(s)) == l.Members(axis) && l.canonical(axis, s) && l.White(axis, s)&noWhite|l.Black(axis, s)&noBlack == 0 {
			sets = append(sets, s)
		}
	}
	slices.SortStableFunc(sets, func(s, t Set) int { return cmp.Compare(l.Key(axis, s), l.Key(axis, t)) })
	return sets
}

// Weight is the number of terms of the full sum that t stands for. Each set of
// t must be one that Sets returns.
func (l Layer) Weight(t Term) uint64 {
	if l.Board != nil {
		return 1
	}
	a, ties := l.Key(OddRows, t[OddRows]), 1
	for _, axis := range Axes[1:] {
		switch key := l.Key(axis, t[axis]); {
		case !l.Capped(axis):
		case key > a:
			return 0
		case key == a:
			ties++
		}
	}
	switch {
	case l.N%2 == 1:
		return l.images(a) * l.images(t[OddColumns]) * uint64(2/ties)
	case ties != 3:
		return l.untiedWeight(a) / uint64(ties)
	case l.Key(EvenRows, t[EvenRows]) == a:
		return 0
	default:
		return l.untiedWeight(a)
	}
}

// untiedWeight is halved for a ring that is its own complement, since exchanging
// the colours then leads to another term that has a weight.
func (l Layer) untiedWeight(a Set) uint64 {
	if l.Rings && l.twofold(a) {
		return 4
	}
	return 8
}

func (l Layer) canonical(axis Axis, s Set) bool {
	if l.Board != nil {
		return true
	}
	if l.N%2 == 1 {
		return axis.Parity() == 0 || s <= l.reverse(axis, s)
	}
	if l.Rings {
		return axis != OddRows || l.ring(s) == l.ring(l.ringKey(s))
	}
	return axis != OddRows || s == l.Key(axis, s)
}

// images counts a set of odd lines and its mirror image, if that is another.
func (l Layer) images(s Set) uint64 {
	if s == l.reverse(OddRows, s) {
		return 1
	}
	return 2
}

func (l Layer) reverse(axis Axis, s Set) Set { return reversed(s, l.Width(axis)) }

func reversed(s Set, width int) Set { return Set(bits.Reverse16(uint16(s)) >> (16 - width)) }

func (l Layer) complement(axis Axis, s Set) Set { return s ^ (1<<l.Width(axis) - 1) }
