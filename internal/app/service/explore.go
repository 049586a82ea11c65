package service

import (
	"context"
	"errors"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// The use cases in this file answer at once or not at all, on one thread, and store nothing.

// A QuickCount is empty if it could not be had in time.
type QuickCount struct {
	Count record.Digits
	// Job is set if the count is a stored one.
	Job store.JobID
}

// CountQuickly gives a count, or a fundamental count, from the store if that has one that is not in doubt, and otherwise by solving.
func (s *Service) CountQuickly(ctx context.Context, spec solver.Spec, limit time.Duration) (QuickCount, error) {
	// Without the store, small boards can still be solved.
	stored, _ := s.Results(ctx, ResultsQuery{Problems: []solver.Problem{spec.Problem}, Terse: true})
	for _, r := range stored.Results {
		known := QuickCount{r.Count, r.Job}
		if spec.Goal == solver.Fundamental {
			known = QuickCount{r.Fundamental, r.Jobs[solver.Fundamental]}
		}
		if known.Count != "" && !r.Disputed && r.Published != store.Disagrees {
			return known, nil
		}
	}
	if guessCPUSeconds(spec) > limit.Seconds() {
		return QuickCount{}, nil
	}
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	solved, err := Solve(limited, SolveRequest{Spec: spec, Threads: 1})
	if errors.Is(err, context.DeadlineExceeded) {
		return QuickCount{}, ctx.Err()
	} else if err != nil {
		return QuickCount{}, err
	}
	return QuickCount{Count: solved.Answer.Count}, solved.Faults
}

// ListQuickly yields solutions in order, until yield returns false. It reports false if the time ran out first.
func ListQuickly(ctx context.Context, p solver.Problem, limit time.Duration, yield func(solver.Solution) bool) (inTime bool, err error) {
	enough := errors.New("no more solutions are wanted")
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	err = solver.Solutions(limited, p, func(s solver.Solution) error {
		if !yield(s) {
			return enough
		}
		return nil
	})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return false, ctx.Err()
	case errors.Is(err, enough):
		return true, nil
	}
	return true, err
}

// EstimateQuickly is Estimate under a limit. For a board whose units are too long or too large
// for that, it gives a rule of thumb, with no unit sampled.
func EstimateQuickly(ctx context.Context, spec solver.Spec, limit time.Duration, cores int) (record.Estimate, error) {
	const largestSampled = 20
	plan, err := solver.NewPlan(spec)
	if err != nil {
		return record.Estimate{}, err
	}
	if spec.Problem.Size() <= largestSampled {
		limited, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		if e, err := Estimate(limited, spec, limit/2, cores); !errors.Is(err, context.DeadlineExceeded) {
			return e, err
		}
	}
	e := newEstimate(plan, solver.Estimate{CPUSeconds: guessCPUSeconds(spec), Units: plan.Units()}, cores)
	e.StandardError, e.Memory = nil, 0
	return e, ctx.Err()
}
