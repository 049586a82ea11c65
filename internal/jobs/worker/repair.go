package worker

import (
	"context"
	"errors"

	"github.com/queens/queens/internal/store"
)

// A repairer takes each repair from one round to the next, so that nobody need wait for it.
type repairer struct {
	*base
	feeder *feeder
}

func (r *repairer) pass(ctx context.Context) {
	disputes, err := r.db.CountDisputes(ctx)
	if err == nil {
		r.metrics.disputes.Set(float64(disputes))
	}
	if disputes > 0 {
		err = r.beginDueRounds(ctx)
	}
	r.noteUpkeep(ctx, "repairs", err)
}

func (r *repairer) beginDueRounds(ctx context.Context) error {
	due, err := r.db.DueRepairs(ctx)
	for _, job := range due {
		switch round, failed := r.db.NextRound(ctx, job); {
		case errors.Is(failed, store.ErrDisagreement):
			r.log.ErrorContext(ctx, "gave up on a repair", "cause", failed)
		case failed != nil:
			err = errors.Join(err, failed)
		case round.Job.ID != 0:
			r.log.InfoContext(ctx, "reopened a job for its repair", "job", round.Job.ID, "doubt", round.Job.Doubt)
			r.feeder.requestRefill()
		}
	}
	return err
}
