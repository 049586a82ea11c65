package jobs

import (
	"cmp"
	"context"
	"errors"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// Audit checks, without solving anything, that a finished job has each unit of
// its plan once, that they add up to its result, and that its solutions are
// intact. Of a job that is running, paused or failed, it checks that the units so
// far add up to what the job has booked. A failed check matches [store.ErrDisagreement].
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
	case job.State == store.Cancelled:
		return job, fault.AdviseOn(id, fault.ResumeJob, fault.NotFound("job %d was cancelled, so it cannot be verified", id))
	case job.UnitsDone == 0:
		return job, fault.NotFound("job %d is %s, and has no finished unit to verify yet", id, job.State)
	case job.State != store.Done:
		return job, c.auditSoFar(ctx, job)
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

func (c *Client) auditSoFar(ctx context.Context, job store.Job) error {
	addsUp, err := c.db.AddsUpSoFar(ctx, job)
	if err == nil && !addsUp {
		return fault.Disagreement("job %d does not add up: its stored units are not those that it has counted", job.ID)
	}
	return err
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
