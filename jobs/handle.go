package jobs

import (
	"context"
	"errors"
	"time"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/jobs/internal/state"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// handle takes one ticket from claim to commit. Solving ends with the context
// working; storing lasts a little longer, so that a finished unit is not lost.
func (w *Worker) handle(working, storing context.Context, ticket state.Ticket) {
	if !w.slots.enter(working, ticket) {
		return
	}
	defer w.slots.leave(ticket)
	// Feeding before the slot is free keeps asynq from finding the queue empty and dozing off.
	defer w.feed(working)

	var lease state.Lease
	var claimed bool
	err := w.persist(working, func(ctx context.Context) (err error) {
		lease, claimed, err = w.client.db.Claim(ctx, ticket, w.id, w.timing.term)
		return err
	})
	if !claimed {
		if err != nil && working.Err() == nil {
			w.log.ErrorContext(working, "cannot claim a unit", "cause", err)
		}
		w.metrics.count(staleTask)
		return
	}

	solving, stop := context.WithCancel(working)
	defer stop()
	w.slots.hold(lease, stop)
	var chunks spool
	defer chunks.close()
	result, err := w.solve(solving, lease, &chunks)
	switch {
	case err != nil && solving.Err() != nil:
		w.metrics.count(unitReleased)
		err = w.persist(storing, func(ctx context.Context) error { return w.client.db.Release(ctx, lease) })
	case err != nil:
		err = w.fail(storing, lease, err)
	default:
		if err = w.commit(storing, lease, result); err != nil && storing.Err() == nil {
			err = w.fail(storing, lease, err)
		}
	}
	if err != nil {
		w.log.WarnContext(storing, "gave up on a unit; its lease will expire", "job", lease.Job, "unit", lease.Unit, "cause", err)
	}
}

// persist repeats a database call for as long as Postgres is out of reach.
func (w *Worker) persist(ctx context.Context, call func(context.Context) error) error {
	for wait := w.timing.beat / 32; ; wait = min(2*wait, w.timing.beat) {
		err := call(ctx)
		if err == nil || !postgres.Transient(err) || !pause(ctx, wait) {
			return err
		}
	}
}

func (w *Worker) commit(ctx context.Context, l state.Lease, result state.Result) error {
	var receipt state.Receipt
	err := w.persist(ctx, func(ctx context.Context) (err error) {
		receipt, err = w.client.db.Commit(ctx, l, result)
		return err
	})
	if err != nil {
		return err
	}
	w.metrics.finished(receipt, result)
	w.log.DebugContext(ctx, "unit finished", "job", l.Job, "unit", l.Unit, "value", result.Count.String(), "cpu", result.CPU.Round(time.Microsecond))
	if receipt.Conflict {
		w.log.ErrorContext(ctx, "two results for one unit differ", "job", l.Job, "unit", l.PlanUnit, "value", result.Count.String())
	}
	if receipt.Ended {
		w.announce(ctx, l.Job)
	}
	return nil
}

func (w *Worker) fail(ctx context.Context, l state.Lease, cause error) error {
	w.metrics.count(unitFailed)
	w.log.ErrorContext(ctx, "unit failed", "job", l.Job, "unit", l.Unit, "cause", cause)
	return w.persist(ctx, func(ctx context.Context) error {
		return w.client.db.Fail(ctx, l, cause.Error(), errors.Is(cause, state.ErrSetTooLarge))
	})
}

// announce logs how a job ended.
func (w *Worker) announce(ctx context.Context, id store.JobID) {
	job, err := w.client.store.Job(ctx, id)
	if err != nil {
		return // the outcome is stored all the same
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
