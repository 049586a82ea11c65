package solver

import (
	"context"
	"errors"
	"math/big"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/planv1"
)

// Options adjust how Solve runs. The zero value uses every core.
type Options struct {
	Threads int
	// Progress, if set, is called after each unit, by one goroutine at a time.
	// A Fundamental count reports two rounds: the total, then the rest.
	Progress func(done, units int64)
}

// Solve answers a spec in this process. For All it only counts; see [Solutions].
func Solve(ctx context.Context, spec Spec, options Options) (Answer, error) {
	answer, _, err := SolveWithTurns(ctx, spec, options)
	return answer, err
}

// SolveWithTurns is [Solve], and also returns the turns of a Fundamental count. For other goals they are nil.
func SolveWithTurns(ctx context.Context, spec Spec, options Options) (Answer, Turns, error) {
	parts, err := spec.Parts()
	if err != nil {
		return Answer{}, Turns{}, err
	}
	answers := make([]Answer, len(parts))
	var firstUnit *big.Int
	for i, part := range parts {
		plan, err := NewPlan(part)
		if err != nil {
			return Answer{}, Turns{}, err
		}
		answers[i], firstUnit, err = plan.run(ctx, options)
		if err != nil {
			return Answer{}, Turns{}, err
		}
	}
	if spec.Goal != Fundamental {
		return answers[0], Turns{}, nil
	}
	classes, err := FundamentalCount(answers[0].Count, answers[1].Count)
	return Answer{Count: classes}, TurnCounts(spec.Problem.Size(), answers[1].Count, firstUnit), err
}

// Solutions yields every solution of a problem in order, until yield returns
// an error, which it passes on. The slice is reused between calls.
func Solutions(ctx context.Context, p Problem, yield func(Solution) error) error {
	if p.Size() == 0 {
		return fault.Invalid("the problem has no board")
	}
	_, err := bitmask.List(ctx, p.rows(), planv1.Policy(), bitmask.Step{Instructions: instructions()}, func(columns []uint8) error { return yield(columns) })
	return err
}

// CountUpTo counts a problem's solutions on one thread, and stops at a limit.
func CountUpTo(ctx context.Context, p Problem, limit uint64) (uint64, error) {
	result, err := bitmask.CountUpTo(ctx, p.rows(), planv1.Policy(), bitmask.Step{}, limit)
	return result.Count, err
}

// A planRun is the state that the threads of one plan share.
type planRun struct {
	sync.Mutex
	plan            *Plan
	progress        func(done, units int64)
	next, done, end int64
	running         map[int64]context.CancelCauseFunc
	answer          Answer
	firstUnit       *big.Int
}

var errOvertaken = errors.New("a lower unit has a solution")

// run also returns the value of the first unit, unless that had the solution asked for.
func (p *Plan) run(ctx context.Context, options Options) (_ Answer, firstUnit *big.Int, _ error) {
	r := &planRun{
		plan: p, progress: options.Progress, end: p.Units(),
		running: map[int64]context.CancelCauseFunc{}, answer: Answer{Count: new(big.Int)},
	}
	threads := options.Threads
	if threads < 1 {
		threads = runtime.GOMAXPROCS(0)
	}
	group, ctx := errgroup.WithContext(ctx)
	for range min(int64(threads), p.Units()) {
		group.Go(func() error { return r.work(ctx) })
	}
	if err := group.Wait(); err != nil {
		return Answer{}, nil, err
	}
	return r.answer, r.firstUnit, nil
}

func (r *planRun) work(ctx context.Context) error {
	for {
		unitCtx, cancel := context.WithCancelCause(ctx)
		unit, ok := r.take(cancel)
		if !ok {
			cancel(nil)
			return nil
		}
		answer, err := r.plan.Solve(unitCtx, unit)
		cancel(nil)
		if err != nil && !errors.Is(context.Cause(unitCtx), errOvertaken) {
			return err
		}
		r.record(unit, answer)
	}
}

func (r *planRun) take(cancel context.CancelCauseFunc) (unit int64, ok bool) {
	r.Lock()
	defer r.Unlock()
	if r.next >= r.end {
		return 0, false
	}
	r.running[r.next] = cancel
	r.next++
	return r.next - 1, true
}

func (r *planRun) record(unit int64, answer Answer) {
	r.Lock()
	defer r.Unlock()
	delete(r.running, unit)
	switch {
	case unit >= r.end:
		return
	case answer.Solution != nil:
		r.answer, r.end = answer, unit
		for other, cancel := range r.running {
			if other > unit {
				cancel(errOvertaken)
			}
		}
	default:
		r.answer.Count.Add(r.answer.Count, answer.Count)
		if unit == 0 {
			r.firstUnit = answer.Count
		}
	}
	r.done++
	if r.progress != nil {
		r.progress(r.done, r.plan.Units())
	}
}
