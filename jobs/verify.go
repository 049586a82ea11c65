package jobs

import (
	"cmp"
	"context"
	"errors"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/internal/base/sample"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// MaxSample is the most units that a verification can pick, short of all.
const MaxSample = 100_000

// Audit checks, without solving anything, that a finished job has each unit of
// its plan once, that they add up to its result, and that its solutions are
// intact. A failed check matches [store.ErrDisagreement].
func (c *Client) Audit(ctx context.Context, id store.JobID) (store.Job, error) {
	job, err := c.audit(ctx, id)
	if errors.Is(err, store.ErrDisagreement) {
		// Units that were deleted or dropped while they were read are no flaw.
		now, gone := c.store.Job(ctx, id)
		err = cmp.Or(gone, now.CheckUnitsKept(), err)
	}
	return job, err
}

func (c *Client) audit(ctx context.Context, id store.JobID) (store.Job, error) {
	job, err := c.store.Job(ctx, id)
	switch {
	case err != nil:
		return job, err
	case job.Verifies != 0:
		return job, fault.Invalid("job %d is itself a verification, of job %d", id, job.Verifies)
	case job.State != store.Done:
		return job, fault.NotFound("job %d is %s, and only a finished job can be verified", id, job.State)
	case job.UnitsDropped:
		return job, job.CheckUnitsKept()
	}
	plan, err := solver.NewPlan(job.Spec)
	if err != nil {
		return job, err
	}
	// A search for a first solution ends at the unit that has one.
	if job.Units > plan.Units() || job.Units < plan.Units() && job.Answer.Solution == nil {
		return job, fault.Disagreement("job %d has %d units, but its plan has %d", id, job.Units, plan.Units())
	}
	sum, flaw, err := c.db.Audit(ctx, id)
	switch {
	case err != nil:
		return job, err
	case flaw != nil:
		return job, fault.Disagreement("job %d does not add up: %w", id, flaw)
	case sum.Cmp(job.Answer.Count) != 0:
		return job, fault.Disagreement("job %d does not add up: its units give %v, but its result is %v", id, sum, job.Answer.Count)
	case job.Spec.Goal == solver.First && (sum.Sign() > 0) != job.Spec.Problem.SolvedBy(job.Answer.Solution):
		return job, fault.Disagreement("job %d has the solution [%v], which does not fit its problem and result", id, job.Answer.Solution)
	case job.Spec.Goal == solver.All:
		return job, c.readSet(ctx, job)
	}
	return job, nil
}

// readSet decodes each chunk of a set.
func (c *Client) readSet(ctx context.Context, job store.Job) error {
	set, err := c.store.Set(job)
	if err != nil {
		return err
	}
	stored := set.Size() / mirror.Factor(job.Spec.Problem)
	for rank := int64(0); rank < stored && err == nil; rank++ {
		_, err = set.At(ctx, rank)
	}
	return err
}

// Verify makes a job that recomputes units of a finished one with separate code:
// so many, drawn by the seed, or all if there are no more. Once it has ended,
// [store.Store.Conflicts] names the units that disagree.
func (c *Client) Verify(ctx context.Context, of store.Job, units int64, seed int64) (store.JobID, error) {
	var picked []int64
	if units < of.Units {
		if units < 1 || units > MaxSample {
			return 0, fault.Invalid("a sample has 1 to %d units, not %d", MaxSample, units)
		}
		picked = sample.Indices(of.Units, units, seed)
	}
	id, err := c.db.SubmitVerification(ctx, of.ID, picked, of.Priority)
	if err == nil {
		c.start(ctx)
	}
	return id, err
}
