// Package unit holds what all plan versions share: the kinds of unit, and how
// each is described, solved and rechecked. A plan version decides only which
// units a plan has, and in what order.
//
// docs/counting.md defines the description and the value of each kind. Stored
// results depend on both, so they never change.
package unit

import (
	"context"
	"math/big"
)

// A Sequence is the units of a plan, numbered from 0. It is safe for concurrent use.
type Sequence interface {
	// Len is the number of units, at least 1.
	Len() int64
	// At returns unit i, for 0 ≤ i < Len(), without making the units before it.
	At(i int64) Unit
}

// A Unit is a part of a plan that can be computed on its own.
type Unit interface {
	// String defines the unit in the notation of docs/counting.md.
	String() string
	// Solve takes a step of computing the unit, on the calling goroutine.
	Solve(ctx context.Context, step Step) (Answer, error)
	// Recheck computes the count of Solve again, with package recheck.
	Recheck(ctx context.Context, step Step) (Answer, error)
}

// A Lister is a unit that can also list its solutions.
type Lister interface {
	Unit
	// List yields the solutions in order, and returns the count that Solve
	// gives. The slice is reused between calls.
	List(ctx context.Context, step Step, yield func(columns []uint8) error) (Answer, error)
}

// An Answer is what a step gives: the whole unit's value, or a place to go on from.
type Answer struct {
	Count *big.Int
	// Solution is set only by a unit that looks for one solution and finds it.
	Solution []uint8
	// Nodes are those that this step of a backtracking search has entered.
	Nodes uint64
	// Stop is set, and no count, if the step was paused or its context ended
	// and the unit can go on from there.
	Stop *Place
}

// A Slice is a sequence whose units are few enough to keep in memory.
type Slice []Unit

func (s Slice) Len() int64      { return int64(len(s)) }
func (s Slice) At(i int64) Unit { return s[i] }
