package jobs

import (
	"context"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/sample"
	"github.com/queens/queens/store"
)

// MaxSample is the most units that a verification can pick, short of all those of a finished job.
const MaxSample = 100_000

// A Sample says which finished units of a job to recompute, and how.
type Sample struct {
	// Units are drawn by the Seed. If there are no more, all are taken.
	Units, Seed int64
	// Worker, unless it is 0, is the only one whose units are drawn.
	Worker store.WorkerID
	// Fast recomputes with the code that solves, and not with separate code. Each
	// unit then goes to another host if one is live, or else to another worker if one is.
	Fast bool
}

// A Verification is a job that recomputes units of another.
type Verification struct {
	Job store.JobID
	// Units are those that it recomputes, and Among those that they were drawn from.
	Units, Among int64
}

// Verify makes a job that recomputes finished units of another, which may still
// be under way. Once it has ended, [store.Store.Conflicts] names the units that disagree.
func (c *Client) Verify(ctx context.Context, of store.Job, s Sample) (v Verification, err error) {
	whole := of.State == store.Done && s.Worker == 0
	if v.Among = of.Units; !whole {
		if v.Among, err = c.db.CountUnits(ctx, of, s.Worker); err != nil {
			return v, err
		}
	}
	var picked []int64
	switch v.Units = min(s.Units, v.Among); {
	case v.Among == 0 && s.Worker != 0:
		return v, fault.AdviseOn(of.ID, fault.ListUnits, fault.NotFound("worker %d has computed no unit of job %d", s.Worker, of.ID))
	case v.Among == 0:
		return v, fault.NotFound("job %d has no finished unit to verify yet", of.ID)
	case whole && v.Units == v.Among:
	case v.Units < 1 || v.Units > MaxSample:
		return v, fault.Invalid("a sample has 1 to %d units, not %d", MaxSample, v.Units)
	case whole:
		picked = sample.Indices(v.Among, v.Units, s.Seed)
	default:
		if picked, err = c.db.DrawUnits(ctx, of, s.Worker, v.Among, v.Units, s.Seed); err != nil {
			return v, err
		}
	}
	if v.Job, err = c.db.SubmitVerification(ctx, of.ID, picked, s.Fast); err == nil {
		c.start(ctx)
	}
	return v, err
}
