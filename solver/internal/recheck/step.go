package recheck

import (
	"errors"
	"math/big"
)

// ErrBadPlace reports a place at which the recheck could not have stopped.
var ErrBadPlace = errors.New("the recheck has no such place")

// A Place says how far a recheck has come. The zero value is the start.
//
// Places are stored, so a change to the order of the work needs a new format of
// place in package solver.
type Place struct {
	Count *big.Int // the value of the work that is done; nil means 0
	// Path leads to the work that comes next. On a board it is the index of each
	// choice from the root. In a tile it is the number of a pair (a, b), as four
	// big-endian bytes.
	Path []uint8
}

// A Step says where a recheck starts, and when it stops early.
type Step struct {
	From  Place
	Pause func() bool // may be nil
}

// A Result is what a step gives: the whole count, or where to go on if the step
// was paused or its context ended.
type Result struct {
	Count *big.Int
	Stop  *Place
}

// countSoFar returns a copy of the count that the step starts with.
func (s Step) countSoFar() *big.Int {
	if s.From.Count == nil {
		return new(big.Int)
	}
	return new(big.Int).Set(s.From.Count)
}

func (s Step) paused() bool { return s.Pause != nil && s.Pause() }
