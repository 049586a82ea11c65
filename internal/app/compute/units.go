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

// A unitRun computes some units of a plan in this process.
type unitRun struct {
	plan    *solver.Plan
	recheck *solver.Way // nil to solve
	threads int         // 0 for as many as the CPUs and memory allow
	// finished gets each unit that ends, also after the context has, and one at a time.
	finished func(unit int64, value *big.Int, cpu time.Duration) error
}

func (r unitRun) code(unit int64) solver.Code {
	if r.recheck == nil {
		return solver.Solving
	}
	return r.plan.RecheckCode(unit, *r.recheck)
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
				answer, _, err = r.plan.Advance(working, solver.Step{Unit: unit, Code: r.code(unit)})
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
