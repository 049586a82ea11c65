package jobs

import (
	"context"
	"slices"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/sample"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// MaxSample is the most units that a verification can pick, short of all those of a finished job.
const MaxSample = 100_000

// Audit checks, without solving anything, that a finished job has each unit of its plan once, that they add up to
// its result, and that its solutions are intact. Of a job that is running, paused or failed, it checks that the units so
// far add up to what the job has booked. A failed check disputes the job, and matches [store.ErrDisagreement].
func (c *Client) Audit(ctx context.Context, id store.JobID) (store.Job, error) {
	return c.db.Audit(ctx, id)
}

// Accuse disputes a job that has failed a check against other jobs, unless it has changed since it was read.
// The detail continues a sentence that starts with the job.
func (c *Client) Accuse(ctx context.Context, job store.Job, kind store.FindingKind, detail string) error {
	_, err := c.db.RecordFinding(ctx, job, kind, detail)
	return err
}

// A Sample says which finished units of a job to recompute, and how. Each goes
// to another host if one is live, or else to another worker if one is.
type Sample struct {
	// Units are drawn by the Seed, or for nil by a random one. If there are no more, all are taken.
	Units int64
	Seed  *int64
	// Worker, unless it is 0, is the only one whose units are drawn.
	Worker store.WorkerID
	// Named units are taken in place of a draw.
	Named []int64
	solver.Way
}

// A Verification is a job that recomputes units of another.
type Verification struct {
	Job store.JobID
	// Units are those that it recomputes, and Among those that they were drawn from.
	Units, Among int64
	Seed         *int64 // nil if the units were named
}

// Verify makes a job that recomputes finished units of another, which may still
// be under way. Once it has ended, [store.Store.Evidence] names the units that disagree.
func (c *Client) Verify(ctx context.Context, of store.Job, s Sample) (v Verification, err error) {
	if s.Fast && s.Plain {
		return v, fault.Invalid("fast and plain contradict each other: drop one")
	}
	var picked []int64
	if len(s.Named) > 0 {
		picked, s.Seed = slices.Compact(slices.Sorted(slices.Values(s.Named))), nil
		v.Units, v.Among, err = int64(len(picked)), of.UnitsDone, c.checkNamed(ctx, of, picked)
	} else {
		s.Seed = new(sample.Seed(s.Seed))
		v, picked, err = c.draw(ctx, of, s)
	}
	if err != nil {
		return v, err
	}
	v.Seed = s.Seed
	if v.Job, err = c.db.SubmitVerification(ctx, of.ID, picked, s.Seed, s.Way); err == nil {
		c.start(ctx)
	}
	return v, err
}

func (c *Client) checkNamed(ctx context.Context, of store.Job, units []int64) error {
	if len(units) > MaxSample {
		return fault.Invalid("a sample has 1 to %d units, not %d", MaxSample, len(units))
	}
	unfinished, err := c.db.Unfinished(ctx, of.ID, units)
	if len(unfinished) > 0 {
		return fault.NotFound("job %d has no finished unit %d: its units are numbered from 0 to %d", of.ID, unfinished[0], of.Units-1)
	}
	return err
}

// draw picks no units if all those of a finished job are wanted.
func (c *Client) draw(ctx context.Context, of store.Job, s Sample) (v Verification, picked []int64, err error) {
	whole := of.State == store.Done && s.Worker == 0
	if v.Among = of.Units; !whole {
		if v.Among, err = c.db.CountUnits(ctx, of, s.Worker); err != nil {
			return v, nil, err
		}
	}
	switch v.Units = min(s.Units, v.Among); {
	case v.Among == 0 && s.Worker != 0:
		err = fault.AdviseOn(of.ID, fault.ListUnits, fault.NotFound("worker %d has computed no unit of job %d", s.Worker, of.ID))
	case v.Among == 0:
		err = fault.NotFound("job %d has no finished unit to verify yet", of.ID)
	case whole && v.Units == v.Among:
	case v.Units < 1 || v.Units > MaxSample:
		err = fault.Invalid("a sample has 1 to %d units, not %d", MaxSample, v.Units)
	case whole:
		picked = sample.Indices(v.Among, v.Units, *s.Seed)
	default:
		picked, err = c.db.DrawUnits(ctx, of, s.Worker, v.Among, v.Units, *s.Seed)
	}
	return v, picked, err
}

// A Round is one step of a repair.
type Round = state.Round

// Repair audits a job, and has any dispute over its problem settled. It returns the round that is under way. Workers begin
// further ones until the results stand. If nothing is left to recompute and they do not, its error matches [store.ErrDisagreement].
func (c *Client) Repair(ctx context.Context, id store.JobID) (Round, error) {
	round, err := c.db.NextRound(ctx, id)
	if round.Job.ID != 0 {
		c.start(ctx)
	}
	return round, err
}
