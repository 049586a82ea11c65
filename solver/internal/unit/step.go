package unit

import (
	"errors"
	"math/big"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/recheck"
)

// ErrBadPlace reports a place at which the unit could not have stopped.
var ErrBadPlace = errors.New("the unit has no such place")

// A Place says how far a unit has come. It holds a [bitmask.Place] or a
// [recheck.Place], and means something only to the method that returned it.
type Place struct {
	Count           *big.Int // never nil, and without the weight of a search's unit
	Path, LookAhead []uint8
	Tight           bool // only a count by package bitmask has such places
}

// A Step says where the work on a unit starts, and when it stops early. The
// zero value does the whole unit.
type Step struct {
	From         *Place      // nil starts the unit
	Pause        func() bool // may be nil
	Instructions isa.Set     // that a search may use
}

// search takes the step with a search of package bitmask, and weights its count.
// A search visits each solution that it counts, so its count cannot reach 2⁶⁴.
func (s Step) search(weight int64, run func(bitmask.Step) (bitmask.Result, error)) (Answer, error) {
	step := bitmask.Step{Pause: s.Pause, Instructions: s.Instructions}
	if s.From != nil {
		if !s.From.Count.IsUint64() {
			return Answer{}, ErrBadPlace
		}
		step.From = bitmask.Place{Count: s.From.Count.Uint64(), Path: s.From.Path, LookAhead: s.From.LookAhead, Tight: s.From.Tight}
	}
	result, err := run(step)
	switch stop := result.Stop; {
	case stop != nil:
		return Answer{Stop: &Place{Count: new(big.Int).SetUint64(stop.Count), Path: stop.Path, LookAhead: stop.LookAhead, Tight: stop.Tight}, Nodes: result.Nodes}, err
	case errors.Is(err, bitmask.ErrBadPlace):
		return Answer{}, ErrBadPlace
	case err != nil:
		return Answer{}, err
	}
	return Answer{Count: weighted(new(big.Int).SetUint64(result.Count), weight), Solution: result.Solution, Nodes: result.Nodes}, nil
}

// recheck takes the step with a function of package recheck, and weights its count.
func (s Step) recheck(weight int64, run func(recheck.Step) (recheck.Result, error)) (Answer, error) {
	step := recheck.Step{Pause: s.Pause}
	if s.From != nil {
		if len(s.From.LookAhead) > 0 || s.From.Tight {
			return Answer{}, ErrBadPlace
		}
		step.From = recheck.Place{Count: s.From.Count, Path: s.From.Path}
	}
	result, err := run(step)
	switch stop := result.Stop; {
	case stop != nil:
		return Answer{Stop: &Place{Count: stop.Count, Path: stop.Path}}, err
	case errors.Is(err, recheck.ErrBadPlace):
		return Answer{}, ErrBadPlace
	case err != nil:
		return Answer{}, err
	}
	return Answer{Count: weighted(result.Count, weight)}, nil
}

func weighted(count *big.Int, weight int64) *big.Int { return count.Mul(count, big.NewInt(weight)) }
