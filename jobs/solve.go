package jobs

import (
	"context"
	"fmt"
	"math/big"
	"runtime/debug"
	"sync"
	"time"

	"github.com/queens/queens/internal/base/cputime"
	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/internal/storage/chunk"
	"github.com/queens/queens/jobs/internal/state"
	"github.com/queens/queens/solver"
)

// solve computes a leased unit. A panic becomes an error, and so harms only its job.
func (w *Worker) solve(ctx context.Context, l state.Lease, chunks *spool) (result state.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			w.log.ErrorContext(ctx, "unit panicked", "job", l.Job, "unit", l.Unit, "stack", string(debug.Stack()))
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	plan, err := w.plans.get(l.Spec)
	if err != nil {
		return result, err
	}
	start := time.Now()
	result.CPU = cputime.Of(func() {
		switch {
		case l.Recheck:
			result.Count, err = plan.Recheck(ctx, l.PlanUnit)
		case l.Spec.Goal == solver.All:
			result.Count, err = encodeUnit(ctx, plan, l, chunks)
			result.Chunks = chunks.all
		default:
			result.Answer, err = plan.Solve(ctx, l.PlanUnit)
		}
	})
	result.Wall = time.Since(start)
	return result, err
}

// encodeUnit lists a unit's solutions into chunks, and stops when its set is full.
func encodeUnit(ctx context.Context, plan *solver.Plan, l state.Lease, chunks *spool) (*big.Int, error) {
	n, codec, place := l.Spec.Problem.Size(), chunk.NewCodec(l.Spec.Problem), chunk.Place{Unit: l.Unit}
	room := l.Room / mirror.Factor(l.Spec.Problem)
	pending := make([]uint8, 0, chunk.MaxSolutions*n)
	seal := func() error {
		sealed := state.Chunk{Solutions: int32(len(pending) / n), Data: codec.Encode(place, pending)}
		pending, place.Seq = pending[:0], place.Seq+1
		return chunks.add(sealed)
	}
	count, err := plan.List(ctx, l.Unit, func(s solver.Solution) error {
		room--
		if room < 0 {
			return state.ErrSetTooLarge
		}
		pending = append(pending, s...)
		if len(pending) == cap(pending) {
			return seal()
		}
		return nil
	})
	if err == nil && len(pending) > 0 {
		err = seal()
	}
	return count, err
}

// A planCache keeps the plans of the jobs that a worker has met lately.
type planCache struct {
	mu    sync.Mutex
	plans map[solver.Spec]*solver.Plan
}

func (c *planCache) get(spec solver.Spec) (*solver.Plan, error) {
	const kept = 64
	c.mu.Lock()
	defer c.mu.Unlock()
	if plan := c.plans[spec]; plan != nil {
		return plan, nil
	}
	plan, err := solver.NewPlan(spec)
	if c.plans == nil || len(c.plans) >= kept {
		c.plans = map[solver.Spec]*solver.Plan{}
	}
	c.plans[spec] = plan
	return plan, err
}
