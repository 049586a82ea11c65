package worker

import (
	"context"
	"errors"
)

// A reclaimer takes back the units that a worker or Redis has lost.
type reclaimer struct {
	*base
	feeder *feeder
}

func (r *reclaimer) pass(ctx context.Context) {
	r.noteUpkeep(ctx, "recovery", errors.Join(r.reap(ctx), r.recallOffers(ctx)))
}

// reap takes back expired leases. After an outage all leases look expired, so
// it waits until live workers have had time to renew theirs.
func (r *reclaimer) reap(ctx context.Context) error {
	if !r.contact.steadyFor(r.timing.Grace) {
		return nil
	}
	losses, err := r.db.Reap(ctx)
	for _, loss := range losses {
		r.metrics.recovered.WithLabelValues(lostLease).Inc()
		if loss.LetGo {
			r.log.InfoContext(ctx, "took back a unit that its worker could not store", "job", loss.Job, "unit", loss.Unit)
		} else {
			r.log.WarnContext(ctx, "took back a unit from a silent worker", "job", loss.Job, "unit", loss.Unit, "losses", loss.Losses)
		}
		r.feeder.requestRefill()
	}
	return err
}

// recallOffers takes back offers that Redis has lost. Only a worker that has read
// the queue past an offer does so, so tasks never pile up behind long units.
func (r *reclaimer) recallOffers(ctx context.Context) error {
	if r.redis.trouble() != nil {
		return nil
	}
	recalled, err := r.db.RecallOffers(ctx, r.slots.deliveredBefore(r.timing.Beat), r.timing.Lost)
	if recalled > 0 {
		r.metrics.recovered.WithLabelValues(lostTask).Add(float64(recalled))
		r.log.InfoContext(ctx, "took back offers that the queue did not deliver", "units", recalled)
		r.feeder.requestRefill()
	}
	return err
}
