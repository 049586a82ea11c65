package compute

import (
	"context"
	"errors"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/solver"
)

// The use cases in this file answer at once or not at all, on one thread, and store nothing.

// CountQuickly gives a count or a fundamental count, or nothing if that would take too long.
func CountQuickly(ctx context.Context, spec solver.Spec, limit time.Duration) (record.Digits, error) {
	if GuessCPUSeconds(spec) > limit.Seconds() {
		return "", nil
	}
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	solved, err := Solve(limited, SolveRequest{Spec: spec, Threads: 1})
	if errors.Is(err, context.DeadlineExceeded) {
		return "", ctx.Err()
	} else if err != nil {
		return "", err
	}
	return solved.Answer.Count, solved.Faults
}

// ListQuickly yields solutions in order, until yield returns false. It reports false if the time ran out first.
func ListQuickly(ctx context.Context, p solver.Problem, limit time.Duration, yield func(solver.Solution) bool) (inTime bool, err error) {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	err = solver.Solutions(limited, p, func(s solver.Solution) error {
		if !yield(s) {
			return errFound
		}
		return nil
	})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return false, ctx.Err()
	case errors.Is(err, errFound):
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
	e := newEstimate(plan, solver.Estimate{CPUSeconds: GuessCPUSeconds(spec), Units: plan.Units()}, cores)
	e.StandardError, e.Memory = nil, 0
	return e, ctx.Err()
}
