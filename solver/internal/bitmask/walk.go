package bitmask

import (
	"context"
	"errors"
	"slices"

	"github.com/queens/queens/solver/internal/isa"
)

// ErrBadPlace reports a place at which the search could not have stopped.
var ErrBadPlace = errors.New("the search has no such place")

// A Place is a node of a depth-first search. Every node before it is done, and
// none after it is begun. The zero value is the start.
//
// Places are stored, so a change to the nodes of a search or to their order
// needs a new format of place in package solver.
type Place struct {
	Count uint64  // the solutions before the node
	Path  []uint8 // the choices from the root to the node, each the number of a bit
	// LookAhead is the path of the node's own [Find], if a search in row order stopped inside it.
	LookAhead []uint8
	// Tight marks a path of the tight search where [Count] would otherwise take it for one in row order.
	Tight bool
}

// A Step says where a search starts, and when it stops early.
type Step struct {
	From  Place
	Pause func() bool // may be nil
	// Instructions are those that the search may use, which changes only its speed. The zero value is plain Go.
	Instructions isa.Set
}

// A Result is what a step of a search gives.
type Result struct {
	Count    uint64  // includes the solutions of earlier steps
	Solution []uint8 // set only by Find
	// Nodes are those that this step has entered. A count or a list leaves out those of its last rows.
	Nodes uint64
	// Stop is where to go on, if the step was paused or its context ended.
	Stop *Place
}

// A walk lets a depth-first search start at a place, stop at another, and count
// on the way. A node asks stopsHere, loops over its remaining choices, and
// returns as soon as unwinds says so.
type walk struct {
	count, nodes uint64
	untilPoll    int     // nodes to enter before the next poll
	replay       []uint8 // what is left of the path to the starting place
	halted       bool    // by a stop or a failure
	stop         *Place  // its path grows backwards while the search unwinds
	err          error
	ctx          context.Context
	pause        func() bool
}

// run takes a step of the search whose root is given.
func (w *walk) run(ctx context.Context, step Step, root func()) (Result, error) {
	if step.From.Tight {
		return Result{}, ErrBadPlace
	}
	err := ctx.Err()
	if err != nil {
		return Result{Count: step.From.Count, Stop: &step.From}, err
	}
	// The first poll comes after the starting node, so that every step makes
	// progress and none stops behind its start.
	*w = walk{ctx: ctx, pause: step.Pause, count: step.From.Count, replay: step.From.Path, untilPoll: len(step.From.Path) + 1}
	root()
	if w.stop != nil {
		slices.Reverse(w.stop.Path)
	}
	return Result{Count: w.count, Nodes: w.nodes, Stop: w.stop}, w.err
}

// stopsHere reports whether the search stops before the node that it is entering.
func (w *walk) stopsHere() bool {
	w.nodes++
	w.untilPoll--
	return w.untilPoll < 0 && w.poll()
}

func (w *walk) poll() bool {
	const pollEvery = 256
	w.untilPoll = pollEvery - 1
	err := w.ctx.Err()
	if err != nil || w.pause != nil && w.pause() {
		w.stopAt(nil, err)
	}
	return w.halted
}

// add counts the solutions of a rest. That took as long as many nodes, so the next one polls.
func (w *walk) add(solutions uint64) { w.count, w.untilPoll = w.count+solutions, 0 }

// stopAt halts the search at the current node. The error is nil for a pause.
func (w *walk) stopAt(lookAhead []uint8, err error) {
	w.halted, w.stop, w.err = true, &Place{Count: w.count, LookAhead: lookAhead}, err
}

// fail halts the search without a place to go on from.
func (w *walk) fail(err error) { w.halted, w.stop, w.err = true, nil, err }

// replaying reports whether the current node lies above the starting place.
func (w *walk) replaying() bool { return len(w.replay) > 0 }

// remaining returns a node's choices without those that earlier steps finished.
func (w *walk) remaining(choices uint64) uint64 {
	if !w.replaying() {
		return choices
	}
	next := w.replay[0]
	w.replay = w.replay[1:]
	if choices>>next&1 == 0 {
		w.fail(ErrBadPlace)
		return 0
	}
	return choices >> next << next
}

// unwinds reports whether the search halted below a choice, and then records the choice.
func (w *walk) unwinds(choice int) bool {
	if w.halted && w.stop != nil {
		w.stop.Path = append(w.stop.Path, uint8(choice))
	}
	return w.halted
}
