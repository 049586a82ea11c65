// Package compute holds the use cases that need no server. Like package service, it takes typed
// requests, answers with records, and prints nothing.
package compute

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A SolveRequest asks for a spec to be answered in this process.
type SolveRequest struct {
	Spec     solver.Spec
	Threads  int           // 0 for as many as the CPUs and memory allow
	Timeout  time.Duration // 0 for none
	Progress func(done, units int64)
}

// A Solved is the answer to a SolveRequest.
type Solved struct {
	Answer record.Answer
	// Faults says if the answer differs from the published value.
	Faults error
}

// Solve counts, or finds one solution, and stores nothing.
func Solve(ctx context.Context, r SolveRequest) (Solved, error) {
	options := solver.Options{Threads: r.Threads, Progress: r.Progress}
	if r.Threads == 0 {
		options.Threads = capacity.Threads()
	}
	var answer solver.Answer
	err := within(ctx, r.Timeout, fault.RaiseTimeoutOrSubmit, func(ctx context.Context) (err error) {
		answer, err = solver.Solve(ctx, r.Spec, options)
		return err
	})
	if err != nil {
		return Solved{}, err
	}
	return newSolved(r.Spec, answer), nil
}

func newSolved(spec solver.Spec, answer solver.Answer) Solved {
	return Solved{record.NewAnswer(spec, answer), ContradictsPublished(store.Job{Spec: spec, Answer: answer})}
}

// List yields a problem's solutions in order, or only the first of each symmetry class, until yield returns an error. A timeout of 0 is none.
func List(ctx context.Context, p solver.Problem, fundamental bool, timeout time.Duration, yield func(solver.Solution) error) error {
	if all := yield; fundamental {
		yield = func(s solver.Solution) error {
			if 2*int(s[0]) > len(s)+1 {
				return errFound // The rest follow their mirror images.
			} else if s.IsFundamental() {
				return all(s)
			}
			return nil
		}
	}
	err := within(ctx, timeout, fault.RaiseTimeout, func(ctx context.Context) error { return solver.Solutions(ctx, p, yield) })
	if errors.Is(err, errFound) {
		return nil
	}
	return err
}

// Draw yields a uniform sample, until yield returns an error. A timeout of 0 is none.
func Draw(ctx context.Context, s solver.Sample, timeout time.Duration, yield func(solver.Solution) error) error {
	s.Threads = cmp.Or(s.Threads, capacity.Threads())
	return within(ctx, timeout, fault.RaiseTimeout, func(ctx context.Context) error { return s.Draw(ctx, yield) })
}

func within(ctx context.Context, timeout time.Duration, remedy fault.Remedy, search func(context.Context) error) error {
	if timeout == 0 {
		return search(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if err := search(ctx); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return fault.Advise(remedy, fmt.Errorf("not finished after %v", timeout))
}

// ContradictsPublished returns a disagreement if a job's answer is not the published one.
func ContradictsPublished(job store.Job) error {
	if job.Published() != store.Disagrees {
		return nil
	}
	p := job.Spec.Problem
	return fault.Disagreement("%v gave %v, but the published value is %v", p, job.Answer.Count, solver.Published(p, job.Spec.Goal))
}
