package compute

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/solver"
)

// The use cases in this file answer at once or not at all, on one thread, and store nothing.

// CountQuickly gives a count or a fundamental count, or nothing if that would take too long.
func CountQuickly(ctx context.Context, spec solver.Spec, limit time.Duration) (record.Digits, error) {
	if !mayEndWithin(limit, spec) {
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

// HeatMapQuickly gives a problem's heat map, or a zero one if that would take too long.
func HeatMapQuickly(ctx context.Context, p solver.Problem, limit time.Duration) (solver.HeatMap, error) {
	whole := solver.Spec{Problem: p, Goal: solver.Count}
	if !mayEndWithin(limit, whole) || !mayEndWithin(limit, record.List(p.HeatParts(), func(part solver.Problem) solver.Spec { return solver.Spec{Problem: part} })...) {
		return solver.HeatMap{}, nil
	}
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	solved, err := HeatMap(limited, SolveRequest{Spec: whole, Threads: 1})
	if errors.Is(err, context.DeadlineExceeded) {
		return solver.HeatMap{}, ctx.Err()
	}
	return solved.HeatMap, cmp.Or(err, solved.Faults)
}

// mayEndWithin gives constrained boards the benefit of the doubt, since their guesses are rough.
func mayEndWithin(limit time.Duration, specs ...solver.Spec) bool {
	const doubt = 4
	var seconds float64
	for _, spec := range specs {
		if guess := GuessCPUSeconds(spec); spec.Problem.IsPlain() {
			seconds += guess
		} else {
			seconds += guess / doubt
		}
	}
	return seconds <= limit.Seconds()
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
	if spec.Problem.Size() > largestSampled {
		limit = 0
	}
	return estimateWithin(ctx, plan, limit/2, limit, cores)
}
