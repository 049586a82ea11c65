package jobs

import (
	"context"
	"errors"
	"time"

	"github.com/queens/queens/store"
)

// These are the duties that all workers share. Each is one pass, which is run at every beat.

// recover takes back the units that a worker or Redis has lost.
func (w *Worker) recover(ctx context.Context) {
	err := errors.Join(w.reap(ctx), w.recallOffers(ctx), w.noteForeignJobs(ctx))
	w.noteUpkeep(ctx, "recovery", err)
}

// reap takes back expired leases. After an outage all leases look expired, so
// it waits until live workers have had time to renew theirs.
func (w *Worker) reap(ctx context.Context) error {
	if !w.contact.steadyFor(w.timing.grace) {
		return nil
	}
	losses, err := w.db.Reap(ctx)
	for _, loss := range losses {
		w.metrics.recovered.WithLabelValues(lostLease).Inc()
		if loss.LetGo {
			w.log.InfoContext(ctx, "took back a unit that its worker could not store", "job", loss.Job, "unit", loss.Unit)
		} else {
			w.log.WarnContext(ctx, "took back a unit from a silent worker", "job", loss.Job, "unit", loss.Unit, "losses", loss.Losses)
		}
		w.askToFeed()
	}
	return err
}

// recallOffers takes back offers that Redis has lost. Only a worker that has read
// a queue past an offer does so, so tasks never pile up behind long units.
func (w *Worker) recallOffers(ctx context.Context) error {
	if w.redis.trouble() != nil {
		return nil
	}
	recalled, err := w.db.RecallOffers(ctx, w.slots.readUpTo(w.timing.beat), w.timing.lost)
	if recalled > 0 {
		w.metrics.recovered.WithLabelValues(lostTask).Add(float64(recalled))
		w.log.InfoContext(ctx, "took back offers that the queue did not deliver", "units", recalled)
		w.askToFeed()
	}
	return err
}

func (w *Worker) noteForeignJobs(ctx context.Context) error {
	ids, err := w.db.ForeignJobs(ctx)
	for _, id := range ids {
		if !w.foreign[id] {
			w.foreign[id] = true
			w.log.WarnContext(ctx, "leaving a job alone: it needs a newer build", "job", id)
		}
	}
	return err
}

func (w *Worker) fireSweeps(ctx context.Context) {
	var runs map[string]store.SweepRun
	now, err := w.db.Now(ctx)
	if err == nil {
		runs, err = w.db.FireSweeps(ctx, now)
	}
	for name, run := range runs {
		w.log.InfoContext(ctx, "sweep ticked", "sweep", name, "tick", run.Tick.Format(time.RFC3339), "outcome", run.Outcome, "missed", run.Missed)
		w.askToFeed()
	}
	w.noteUpkeep(ctx, "sweeps", err)
}

// clearUp finishes the slow work that another process has left undone, and tidies the queue's tables.
func (w *Worker) clearUp(ctx context.Context) {
	const unitsPerTidying = 1000
	complete, err := w.db.OverdueSums(ctx)
	for _, job := range complete {
		w.settle(ctx, job)
	}
	err = errors.Join(err, w.db.PurgeOverdue(ctx), w.dropOldEvents(ctx))
	if w.untidy.Load() >= unitsPerTidying {
		w.untidy.Store(0)
		err = errors.Join(err, w.db.Tidy(ctx))
	}
	w.noteUpkeep(ctx, "clearing up", err)
}
