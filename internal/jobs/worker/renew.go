package worker

import (
	"context"

	"github.com/queens/queens/internal/jobs/state"
)

// A renewer keeps the worker's leases and saves their places. It stops the units
// that are no longer wanted, and tells those to yield whose slots are owed to others.
type renewer struct {
	*base
	renewals *state.DB
	quick    *quickCommitter
	feeder   *feeder
}

func (r *renewer) pass(ctx context.Context) error {
	beat := state.Beat{Ahead: r.quick.wanted(r.timing.Beat)}
	held := map[state.Ticket]*heldUnit{}
	for _, u := range r.slots.held() {
		if report, renew := u.report(r.timing); renew {
			beat.Units, held[u.ticket] = append(beat.Units, report), u
		}
	}
	if err := r.trouble(); err != nil {
		beat.Trouble = err.Error()
	}
	renewal, err := r.renewals.Renew(ctx, r.id, beat, r.timing.Term)
	r.contact.note(err, r.timing.Grace)
	r.noteUpkeep(ctx, "renewal", err)
	if err != nil {
		return err
	}
	if before := r.quick.ahead.Swap(int32(beat.Ahead)); int(before) < beat.Ahead {
		r.feeder.requestRefill()
	}
	for _, report := range beat.Units {
		held[report.Ticket].saved(report.Place)
	}
	for _, ticket := range renewal.Yielding {
		held[ticket].yield.Store(true)
	}
	for _, ticket := range renewal.Wanted {
		delete(held, ticket)
	}
	for _, unwanted := range held {
		unwanted.stop()
	}
	for _, job := range renewal.Ended {
		r.log.ErrorContext(ctx, "job failed", "job", job, "cause", "it reached its limit of CPU time")
	}
	return nil
}
