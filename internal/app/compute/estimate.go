package compute

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/base/cputime"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/solver"
)

// Estimate samples a spec's units for a time, and predicts its cost on some cores, or for 0 on this machine's.
func Estimate(ctx context.Context, spec solver.Spec, budget time.Duration, cores int) (record.Estimate, error) {
	plan, err := solver.NewPlan(spec)
	if err != nil {
		return record.Estimate{}, err
	}
	if spec = plan.Spec(); spec.Method == solver.Bitmask && !spec.Problem.IsPlain() {
		// Such a plan has few units however large it is, so one may take years.
		const patience = 3
		return estimateWithin(ctx, plan, budget, patience*budget, cores)
	}
	sampled, err := plan.Estimate(ctx, budget)
	return newEstimate(plan, sampled, cores), err
}

// estimateWithin gives a rule of thumb, with no unit sampled, if sampling would pass a limit.
func estimateWithin(ctx context.Context, plan *solver.Plan, budget, limit time.Duration, cores int) (record.Estimate, error) {
	guess := GuessCPUSeconds(plan.Spec())
	if guess/float64(plan.Units()) < limit.Seconds() {
		limited, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		if sampled, err := plan.Estimate(limited, budget); !errors.Is(err, context.DeadlineExceeded) {
			return newEstimate(plan, sampled, cores), err
		}
	}
	e := newEstimate(plan, solver.Estimate{CPUSeconds: guess, Units: plan.Units()}, cores)
	e.StandardError, e.Memory = nil, 0
	return e, ctx.Err()
}

func newEstimate(plan *solver.Plan, sampled solver.Estimate, cores int) record.Estimate {
	p := plan.Spec().Problem
	e := record.Estimate{
		N: p.Size(), Open: ledgerfile.OpenSquares(p), Title: p.String(), Method: plan.Spec().Method, Kernel: solver.Kernel(), Units: sampled.Units, Sampled: sampled.Sampled,
		CPUSeconds: sampled.CPUSeconds, LongestUnit: sampled.LongestUnit.Seconds(),
		Cores: cmp.Or(cores, capacity.Threads()), Memory: cputime.PeakMemory(),
		PlanVersion: plan.Spec().Version, SecondsNeeded: sampled.BudgetNeeded.Seconds(),
	}
	e.WallSeconds = max(e.CPUSeconds/float64(e.Threads()), e.LongestUnit)
	if !math.IsInf(sampled.StandardError, 0) {
		e.StandardError = &sampled.StandardError
	}
	return e
}
