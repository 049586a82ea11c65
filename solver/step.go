package solver

import (
	"context"
	"errors"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver/internal/unit"
)

// A Step is a stretch of work on one unit, for [Plan.Advance].
type Step struct {
	// Unit is the unit's number in its plan.
	Unit int64
	// From is a place that an earlier step returned. Nil starts the unit. That
	// step must have had the same Unit and Code, and a Yield only if this one has.
	From Place
	// Code computes the unit. Any but [Solving] gives only a count.
	Code Code
	// Yield, if set, gets the unit's solutions in order, and units are in order too. It needs a plan for All,
	// and cannot be combined with another Code. The slice is reused between calls. For a plain board larger than 1×1 the
	// units hold the first half of the solutions: the second is the first mirrored and backwards, and the count includes it.
	Yield func(Solution) error
	// Pause, if set, is called often on the calling goroutine, so it must be
	// cheap. Once it returns true, the step stops at the next place that it can save.
	Pause func() bool
}

// Advance works on a unit on the calling goroutine, and ends in one of four ways:
//
//   - The unit is finished. The answer is that of the whole unit, including what
//     earlier steps found. The place and the error are nil.
//   - The step was paused. It returns only a place.
//   - The context ended. It returns the context's error, and a place if it has one.
//   - It failed, and returns only an error: that of Yield, [ErrUnknownPlace], or
//     one that matches [ErrInvalid] if the step may not have its Yield or its Code.
//
// In each case the answer has the nodes of this step.
//
// Any series of steps gives the same count, first solution and yielded solutions
// as one undisturbed call. When a step returns a place, exactly the solutions
// before that place have been yielded. No place lies behind the step's From, and
// a paused step has always made progress, even if Pause is always true.
//
// Searches heed Pause and the context within about 100 ms. A tile of the colour
// split heeds the context as soon, but never calls Pause and never returns a place.
// It takes seconds up to n=24, and up to two minutes beyond. The recheck of a tile
// does both, but calls Pause only between its parts, which on large boards take
// seconds or more.
func (p *Plan) Advance(ctx context.Context, s Step) (Answer, Place, error) {
	switch {
	case s.Yield != nil && p.spec.Goal != All:
		return Answer{}, nil, fault.Invalid("a plan for the goal %q lists no solutions", p.spec.Goal)
	case s.Yield != nil && s.Code != Solving:
		return Answer{}, nil, fault.Invalid("a recheck lists no solutions")
	case s.Code != Solving && s.Code != Backtracking && (p.spec.Method != ColorSplit || s.Code != Pairs && s.Code != Exchanged):
		return Answer{}, nil, fault.Invalid("the code %q computes no unit of the method %s", s.Code, p.spec.Method)
	}
	from, err := p.decodePlace(s)
	if err != nil {
		return Answer{}, nil, err
	}
	answer, err := p.take(ctx, s, unit.Step{From: from, Pause: s.Pause})
	switch effort := (Answer{Nodes: answer.Nodes}); {
	case answer.Stop != nil:
		return effort, p.encodePlace(s, answer.Stop), err
	case errors.Is(err, unit.ErrBadPlace):
		return effort, nil, ErrUnknownPlace
	case err != nil:
		return effort, nil, err
	}
	return Answer{Count: answer.Count, Solution: answer.Solution, Nodes: answer.Nodes}, nil, nil
}

// A stepKind is what a step does with its unit. Each kind has its own places,
// whose checksum covers these values.
type stepKind byte

const (
	solving    stepKind = 0
	rechecking stepKind = 1
	listing    stepKind = 2
	pairing    stepKind = 3
	exchanging stepKind = 4
)

func (s Step) kind() stepKind {
	switch {
	case s.Code == Backtracking:
		return rechecking
	case s.Code == Pairs:
		return pairing
	case s.Code == Exchanged:
		return exchanging
	case s.Yield != nil:
		return listing
	default:
		return solving
	}
}

// take hands a step to the unit's method for its kind.
func (p *Plan) take(ctx context.Context, s Step, step unit.Step) (unit.Answer, error) {
	step.Instructions = instructions()
	release, err := p.reserveMemory(ctx, s.Code)
	if err != nil {
		return unit.Answer{}, err
	}
	defer release()
	switch s.kind() {
	case rechecking:
		return p.at(s.Unit).Recheck(ctx, step)
	case pairing, exchanging:
		return crosscheck(ctx, p.at(s.Unit).(unit.Tile), s.Code, step)
	case listing:
		return p.at(s.Unit).(unit.Lister).List(ctx, step, func(columns []uint8) error { return s.Yield(columns) })
	default:
		return p.at(s.Unit).Solve(ctx, step)
	}
}
