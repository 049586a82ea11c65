package solver

import (
	"context"
	"errors"
	"math/big"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/planv1"
)

// Options adjust how Solve runs. The zero value uses every core.
type Options struct {
	// Threads includes the calling goroutine, so with 1 all the work is done there.
	Threads int
	// Progress, if set, is called after each unit, by one goroutine at a time.
	// A Fundamental count reports two rounds: the total, then the rest.
	Progress func(done, units int64)
}

// Solve answers a spec in this process. For All it only counts; see [Solutions].
// With an error, the answer has only its nodes.
func Solve(ctx context.Context, spec Spec, options Options) (Answer, error) {
	parts, err := spec.Parts()
	if err != nil {
		return Answer{}, err
	}
	var runs []*planRun
	var nodes uint64
	for _, part := range parts {
		r := &planRun{plan: newPlan(part), progress: options.Progress}
		err := r.run(ctx, options.Threads)
		if runs, nodes = append(runs, r), nodes+r.nodes.Load(); err != nil {
			return Answer{Nodes: nodes}, err
		}
	}
	answer := runs[0].answer
	if answer.Nodes = nodes; spec.Goal == Fundamental {
		symmetric := runs[1].answer.Count
		answer.Turns = TurnCounts(spec.Problem.Size(), symmetric, runs[1].firstUnit)
		answer.Count, err = FundamentalCount(answer.Count, symmetric)
	}
	return answer, err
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
	result, err := bitmask.CountUpTo(ctx, p.rows(), planv1.Policy(), bitmask.Step{Instructions: instructions()}, limit)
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
	firstUnit       *big.Int // its value, unless it had the solution asked for
	nodes           atomic.Uint64
}

var errOvertaken = errors.New("a lower unit has a solution")

func (r *planRun) run(ctx context.Context, threads int) (err error) {
	r.end, r.running, r.answer.Count = r.plan.Units(), map[int64]context.CancelCauseFunc{}, new(big.Int)
	if threads < 1 {
		threads = runtime.GOMAXPROCS(0)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var first sync.Once
	work := func() {
		if failure := r.work(ctx); failure != nil {
			first.Do(func() { err = failure; stop() })
		}
	}
	var others sync.WaitGroup
	for range min(int64(threads), r.plan.Units()) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	return err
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
		r.nodes.Add(answer.Nodes)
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
