package compute

import (
	"cmp"
	"context"
	"math/big"

	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A SolvedHeatMap is one that was counted in this process.
type SolvedHeatMap struct {
	solver.HeatMap
	// Faults says if it does not add up, or if its total is not the published one.
	Faults error
}

// HeatMap counts a spec's problem, and again with a queen on one square of each class. Its progress is in those counts.
func HeatMap(ctx context.Context, r SolveRequest) (SolvedHeatMap, error) {
	p, spec := r.Spec.Problem, r.Spec
	parts, counts := p.HeatParts(), map[solver.Problem]*big.Int{}
	if _, err := (solver.Spec{Problem: parts[len(parts)-1], Method: spec.Method, Version: spec.Version}).Resolved(); err != nil {
		return SolvedHeatMap{}, err
	}
	err := within(ctx, r.Timeout, fault.RaiseTimeoutOrSubmit, func(ctx context.Context) error {
		for _, spec.Problem = range parts {
			answer, err := solver.Solve(ctx, spec, solver.Options{Threads: cmp.Or(r.Threads, capacity.Threads())})
			if counts[spec.Problem] = answer.Count; err != nil || counts[p].Sign() == 0 {
				return err
			}
			if r.Progress != nil {
				r.Progress(int64(len(counts)), int64(len(parts)))
			}
		}
		return nil
	})
	if err != nil {
		return SolvedHeatMap{}, err
	}
	heat := p.HeatMap(counts)
	solved := SolvedHeatMap{heat, ContradictsPublished(store.Job{Spec: r.Spec, Answer: solver.Answer{Count: heat.Total}})}
	if flaw := heat.Flaw(); flaw != "" {
		solved.Faults = fault.All(solved.Faults, fault.Disagreement("the heat map of %v is wrong: %s", p, flaw))
	}
	return solved, nil
}
