package jobs

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/jobs/internal/state"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// store commits a unit or hands it back, and enqueues what is offered in its place.
func (w *Worker) store(ctx context.Context, u *heldUnit, l state.Lease, work work) {
	if !u.claimed() {
		w.dropStale(u)
		return
	}
	defer w.slots.leave(u, true)
	if u.lease.Job != l.Job || u.lease.Unit != l.Unit || !u.lease.JobCreated.Equal(l.JobCreated) {
		l, work = *u.lease, notStarted // The guess was wrong, so the work is worth nothing.
	}
	receipt, err := w.commitOrHandBack(ctx, u, l, work, w.needsToOffer())
	if err != nil {
		w.log.WarnContext(ctx, "gave up on a unit; its lease will expire", "job", l.Job, "unit", l.Unit, "cause", err)
		return
	}
	w.untidy.Add(1)
	w.followUp(ctx, l, receipt)
}

// needsToOffer says which jobs may take a stored unit's place. Offers that would
// not be enqueued, or that a stopping worker would leave behind, only take up the window.
func (w *Worker) needsToOffer() []postgres.Needs {
	if w.stopping.Load() || w.redis.trouble() != nil {
		return nil
	}
	return postgres.KnownNeeds
}

// followUp does what a receipt leaves to do.
func (w *Worker) followUp(ctx context.Context, l state.Lease, receipt state.Receipt) {
	w.enqueue(ctx, receipt.Offers)
	if receipt.Complete {
		w.settle(ctx, l.Job)
	}
	if receipt.Ended {
		w.announce(ctx, l.Job)
	}
	if l.Needs.Level() >= postgres.Checking {
		w.checksDue.Store(true) // Its fellow workers' commits are making them due at the same pace.
	}
	if len(receipt.Offers) == 0 && !l.IsCheck {
		w.askToFeed()
	}
}

// settle ends a job that has all its units. If Postgres keeps refusing to add them
// up, the job fails with that cause. After any other trouble, a worker's upkeep takes it up.
func (w *Worker) settle(ctx context.Context, job store.JobID) {
	var ended bool
	err := w.retry(ctx, activity(fmt.Sprint("sum of job ", job)), func(ctx context.Context) (err error) {
		ended, err = w.db.Settle(ctx, job)
		return err
	})
	if err != nil && !postgres.Locked(err) {
		ended, _ = w.db.FailJob(ctx, job, store.FailedError, fmt.Errorf("its units could not be added up: %w", err))
	}
	if ended {
		w.announce(ctx, job)
	}
}

func (w *Worker) commitOrHandBack(ctx context.Context, u *heldUnit, l state.Lease, work work, needs []postgres.Needs) (receipt state.Receipt, err error) {
	if work.finished() {
		receipt, err = w.commit(ctx, u, l, work.Result, needs)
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
		w.metrics.count(unitFailed)
		w.log.ErrorContext(ctx, "unit failed", "job", l.Job, "unit", l.Unit, "cause", work.err)
	case u.yield.Load():
		w.metrics.count(unitYielded)
		w.log.DebugContext(ctx, "unit yielded its slot", "job", l.Job, "unit", l.Unit)
	default:
		w.metrics.count(unitReleased)
	}
	last := state.Report{CPUSeconds: u.totalCPU(l).Seconds(), Place: work.place}
	err = w.persist(ctx, u, func(ctx context.Context) (err error) {
		receipt, err = w.db.HandBack(ctx, l, last, work.err, needs)
		return err
	})
	return receipt, err
}

func (w *Worker) commit(ctx context.Context, u *heldUnit, l state.Lease, result state.Result, needs []postgres.Needs) (receipt state.Receipt, err error) {
	err = w.persist(ctx, u, func(ctx context.Context) (err error) {
		receipt, err = w.db.Commit(ctx, l, result, needs)
		return err
	})
	if err != nil {
		return receipt, err
	}
	w.metrics.finished(receipt, result)
	w.logFinished(ctx, l, result)
	if receipt.Conflict {
		w.log.ErrorContext(ctx, "two results for one unit differ", "job", l.Job, "unit", l.PlanUnit, "value", result.Count.String())
	}
	return receipt, nil
}

func (w *Worker) logFinished(ctx context.Context, l state.Lease, result state.Result) {
	w.log.DebugContext(ctx, "unit finished", "job", l.Job, "unit", l.Unit, "value", result.Count.String(), "cpu", result.CPU.Round(time.Microsecond))
}

// announce logs how a job ended.
func (w *Worker) announce(ctx context.Context, id store.JobID) {
	job, err := w.db.Store().Job(ctx, id)
	if err != nil {
		return // The outcome is stored all the same.
	}
	log := w.log.With("job", id, "problem", job.Spec.Problem.String(), "goal", job.Spec.Goal)
	switch {
	case job.State != store.Done:
		log.ErrorContext(ctx, "job failed", "cause", job.Error)
	case job.Verifies != 0:
		log.InfoContext(ctx, "verification done", "of", job.Verifies)
	case job.Disputed:
		w.metrics.disputes.Inc()
		log.ErrorContext(ctx, "problem is disputed: two computations disagree", "result", job.Answer.Count.String())
	case job.Published() == store.Disagrees:
		w.metrics.disputes.Inc()
		log.ErrorContext(ctx, "result disagrees with the published value", "result", job.Answer.Count.String(),
			"published", solver.Published(job.Spec.Problem, job.Spec.Goal).String())
	default:
		log.InfoContext(ctx, "job done", "result", job.Answer.Count.String())
	}
}
