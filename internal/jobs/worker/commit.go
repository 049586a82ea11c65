package worker

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// A solvedUnit has had its time in a slot, under a lease that may be a guess.
type solvedUnit struct {
	held  *heldUnit
	lease state.Lease
	work
}

// A committer stores units, and does what follows from that.
type committer struct {
	*base
	feeder *feeder

	stopping           atomic.Bool
	checksDue          atomic.Bool // it has stored a unit of a job that makes some due
	commitsSinceVacuum atomic.Int64
}

// store commits a unit or hands it back, and enqueues what is offered in its place.
func (c *committer) store(ctx context.Context, s solvedUnit) {
	if !s.held.ensureClaimed() {
		c.dropStale(s.held)
		return
	}
	defer c.slots.leave(s.held, true)
	if claimed := *s.held.lease; claimed.Job != s.lease.Job || claimed.Unit != s.lease.Unit || !claimed.JobCreated.Equal(s.lease.JobCreated) {
		s = solvedUnit{held: s.held, lease: claimed} // The guess was wrong, so the work is worth nothing.
	}
	receipt, err := c.commitOrHandBack(ctx, s.held, s.lease, s.work, c.refills())
	if err != nil {
		c.log.WarnContext(ctx, "gave up on a unit; its lease will expire", "job", s.lease.Job, "unit", s.lease.Unit, "cause", err)
		return
	}
	c.followUp(ctx, *s.held.lease, receipt, 1)
}

// dropStale lets go of a unit whose offer no longer stands. Its place in the window may be free.
func (c *committer) dropStale(u *heldUnit) {
	c.metrics.count(staleTask)
	c.slots.leave(u, false)
	c.feeder.requestRefill()
}

// refills reports whether another unit should take a stored one's place. Offers that would
// not be enqueued, or that a stopping worker would leave behind, only take up the window.
func (c *committer) refills() bool { return !c.stopping.Load() && c.redis.trouble() == nil }

// followUp does what the receipt for so many units of a job leaves to do.
func (c *committer) followUp(ctx context.Context, l state.Lease, receipt state.Receipt, units int) {
	c.commitsSinceVacuum.Add(int64(units))
	c.feeder.enqueue(ctx, receipt.Offers)
	if receipt.Complete {
		c.settle(ctx, l.Job)
	}
	if receipt.Ended {
		c.logJobOutcome(ctx, l.Job)
	}
	if l.HasChecks || receipt.Conflict {
		c.checksDue.Store(true) // Its fellow workers' commits are making them due at the same pace.
	}
	if len(receipt.Offers) == 0 && l.Check == nil {
		c.feeder.requestRefill()
	}
}

// settle ends a job that has all its units. If Postgres keeps refusing to add them
// up, the job fails with that cause. After any other trouble, a worker's upkeep takes it up.
func (c *committer) settle(ctx context.Context, job store.JobID) {
	var ended bool
	err := c.retry(ctx, activity(fmt.Sprint("sum of job ", job)), func(ctx context.Context) (err error) {
		ended, err = c.db.Settle(ctx, job)
		return err
	})
	if err != nil && !postgres.Locked(err) {
		ended, _ = c.db.FailJob(ctx, job, store.FailedError, fmt.Errorf("its units could not be added up: %w", err))
	}
	if ended {
		c.logJobOutcome(ctx, job)
	} else {
		c.feeder.requestRefill() // A repair may have restarted it.
	}
}

func (c *committer) commitOrHandBack(ctx context.Context, u *heldUnit, l state.Lease, work work, refill bool) (receipt state.Receipt, err error) {
	if work.finished() {
		receipt, err = c.commit(ctx, u, l, work.Result, refill)
		// A lock that someone else holds is no fault of the unit's.
		if err == nil || ctx.Err() != nil || postgres.Locked(err) {
			return receipt, err
		}
		work.err = err
		if errors.Is(err, state.ErrStagedChunksGone) {
			work.place = []byte{}
		}
	}
	switch {
	case work.err != nil:
		c.metrics.count(unitFailed)
		c.log.ErrorContext(ctx, "unit failed", "job", l.Job, "unit", l.Unit, "cause", work.err)
	case u.yield.Load():
		c.metrics.count(unitYielded)
		c.log.DebugContext(ctx, "unit yielded its slot", "job", l.Job, "unit", l.Unit)
	default:
		c.metrics.count(unitReleased)
	}
	last := state.Report{CPUSeconds: u.totalCPU(l).Seconds(), Place: work.place}
	err = c.retryForUnit(ctx, u, func(ctx context.Context) (err error) {
		receipt, err = c.db.HandBack(ctx, l, last, work.err, refill)
		return err
	})
	return receipt, err
}

func (c *committer) commit(ctx context.Context, u *heldUnit, l state.Lease, result state.Result, refill bool) (receipt state.Receipt, err error) {
	err = c.retryForUnit(ctx, u, func(ctx context.Context) (err error) {
		receipt, err = c.db.Commit(ctx, l, result, refill)
		return err
	})
	if err != nil {
		return receipt, err
	}
	c.metrics.finished(receipt, result)
	c.logFinished(ctx, l, result)
	if receipt.Conflict {
		c.log.ErrorContext(ctx, "two results for one unit differ", "job", l.Job, "unit", l.PlanUnit, "value", result.Count.String())
	}
	return receipt, nil
}

func (c *committer) logFinished(ctx context.Context, l state.Lease, result state.Result) {
	c.log.DebugContext(ctx, "unit finished", "job", l.Job, "unit", l.Unit, "value", result.Count.String(), "cpu", result.CPU.Round(time.Microsecond))
}

// logJobOutcome logs how a job ended.
func (c *committer) logJobOutcome(ctx context.Context, id store.JobID) {
	job, err := c.db.Store().Job(ctx, id)
	if err != nil {
		return // The outcome is stored all the same.
	}
	log := c.log.With("job", id, "problem", job.Spec.Problem.String(), "goal", job.Spec.Goal)
	switch {
	case job.State != store.Done:
		log.ErrorContext(ctx, "job failed", "cause", job.Error)
	case job.Verifies != 0:
		log.InfoContext(ctx, "verification done", "of", job.Verifies)
	case job.Disputed:
		c.metrics.disagreements.Inc()
		log.ErrorContext(ctx, "problem is disputed", "result", job.Answer.Count.String(), "published", job.Published(),
			"next", fmt.Sprintf("queens verify %d --repair", id))
	default:
		log.InfoContext(ctx, "job done", "result", job.Answer.Count.String())
	}
}
