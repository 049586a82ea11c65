package jobs

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/queens/queens/internal/storage/postgres"
)

// renew keeps the worker's leases, and stops the units that are no longer wanted.
func (w *Worker) renew(ctx context.Context) error {
	limited, cancel := context.WithTimeout(ctx, w.timing.term)
	defer cancel()
	tickets := w.slots.tickets()
	wanted, err := w.renewals.Renew(limited, w.id, tickets, w.timing.term)
	w.postgres.report(ctx, w.log, err, w.timing.grace)
	if err != nil {
		return err
	}
	for _, ticket := range tickets {
		if !slices.Contains(wanted, ticket) {
			w.slots.stop(ticket)
		}
	}
	return nil
}

// upkeep is one round of the duties that all workers share.
func (w *Worker) upkeep(ctx context.Context) {
	w.redis.report(ctx, w.log, w.client.queue.Ping(ctx), math.MaxInt64)
	ctx, cancel := context.WithTimeout(ctx, w.timing.term)
	defer cancel()
	err := errors.Join(w.reap(ctx), w.noteForeignJobs(ctx))
	if w.redis.up() {
		err = errors.Join(err, w.recallOffers(ctx))
	}
	w.feed(ctx)
	w.complain(ctx, "upkeep failed", err)
}

// complain logs an error, unless it comes from an outage, which a link reports.
func (w *Worker) complain(ctx context.Context, message string, err error) {
	if err != nil && ctx.Err() == nil && !postgres.Transient(err) {
		w.log.ErrorContext(ctx, message, "cause", err)
	}
}

// reap takes back expired leases. After an outage all leases look expired, so
// it waits until live workers have had time to renew theirs.
func (w *Worker) reap(ctx context.Context) error {
	if !w.postgres.steadyFor(w.timing.grace) {
		return nil
	}
	losses, err := w.client.db.Reap(ctx)
	for _, loss := range losses {
		w.metrics.recovered.WithLabelValues("lease").Inc()
		w.log.WarnContext(ctx, "took back a unit from a silent worker", "job", loss.Job, "unit", loss.Unit, "losses", loss.Losses)
	}
	return err
}

// recallOffers takes back offers that Redis has lost. Only a worker that has read
// the queue past an offer does so, so tasks never pile up behind long units.
func (w *Worker) recallOffers(ctx context.Context) error {
	upTo, known := w.slots.readUpTo(w.timing.beat)
	if !known {
		return nil
	}
	recalled, err := w.client.db.RecallOffers(ctx, upTo, w.timing.lost)
	if recalled > 0 {
		w.metrics.recovered.WithLabelValues("task").Add(float64(recalled))
		w.log.InfoContext(ctx, "took back offers that the queue did not deliver", "units", recalled)
	}
	return err
}

// fireSweeps has a loop of its own and no time limit, since shrinking a large run is slow.
func (w *Worker) fireSweeps(ctx context.Context) {
	now, err := w.client.db.Now(ctx)
	if err != nil {
		w.complain(ctx, "cannot fire sweeps", err)
		return
	}
	runs, err := w.client.db.FireSweeps(ctx, now)
	for name, run := range runs {
		w.log.InfoContext(ctx, "sweep ticked", "sweep", name, "tick", run.Tick.Format(time.RFC3339), "outcome", run.Outcome, "missed", run.Missed)
		w.feed(ctx)
	}
	w.complain(ctx, "cannot fire sweeps", err)
}

func (w *Worker) noteForeignJobs(ctx context.Context) error {
	ids, err := w.client.db.ForeignJobs(ctx)
	for _, id := range ids {
		if !w.foreign[id] {
			w.foreign[id] = true
			w.log.WarnContext(ctx, "leaving a job alone: its plan version needs a newer build", "job", id)
		}
	}
	return err
}

// feed tops the queue up, unless Redis is down: offers that cannot be enqueued
// would only take up the window.
func (w *Worker) feed(ctx context.Context) {
	if w.redis.up() && ctx.Err() == nil {
		limited, cancel := context.WithTimeout(ctx, w.timing.term)
		defer cancel()
		w.complain(ctx, "cannot feed the queue", w.client.feed(limited))
	}
}
