package compute

import (
	"cmp"
	"context"
	"iter"
	"math/big"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/base/cputime"
	"github.com/queens/queens/solver"
)

// A Way says which code computes units.
type Way int

// The ways.
const (
	Fast        Way = iota // the code that solves
	Independent            // the most independent that takes only minutes
	Plain                  // the plain evaluator, however long it takes
)

// WayOf returns the way of a recheck.
func WayOf(fast, plain bool) Way {
	switch {
	case fast:
		return Fast
	case plain:
		return Plain
	}
	return Independent
}

// Code returns the code for one unit.
func (w Way) Code(plan *solver.Plan, unit int64) solver.Code {
	switch w {
	case Fast:
		return solver.Solving
	case Plain:
		return solver.Backtracking
	}
	return plan.RecheckCode(unit)
}

// A unitRun computes some units of a plan in this process.
type unitRun struct {
	plan    *solver.Plan
	way     Way
	threads int // 0 for as many as the CPUs and memory allow
	// finished gets each unit that ends, also after the context has, and one at a time.
	finished func(unit int64, value *big.Int, cpu time.Duration) error
}

func (r unitRun) run(ctx context.Context, units iter.Seq[int64]) error {
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(r.threads, capacity.Threads()))
	var turn sync.Mutex
	for unit := range units {
		if working.Err() != nil {
			return cmp.Or(group.Wait(), ctx.Err())
		}
		group.Go(func() (err error) {
			var answer solver.Answer
			cpu := cputime.Of(func() {
				answer, _, err = r.plan.Advance(working, solver.Step{Unit: unit, Code: r.way.Code(r.plan, unit)})
			})
			if err != nil {
				return err
			}
			turn.Lock()
			defer turn.Unlock()
			return r.finished(unit, answer.Count, cpu)
		})
	}
	return group.Wait()
}
