package jobs

import (
	"context"

	"github.com/queens/queens/jobs/internal/state"
)

// renew keeps the worker's leases and saves their places. It stops the units
// that are no longer wanted, and tells those to yield whose slots are owed to others.
func (w *Worker) renew(ctx context.Context) error {
	beat := state.Beat{Ahead: w.quick.wanted(w.timing.beat)}
	held := map[state.Ticket]*heldUnit{}
	for _, u := range w.slots.held() {
		if report, renew := u.report(w.timing); renew {
			beat.Units, held[u.ticket] = append(beat.Units, report), u
		}
	}
	if err := w.trouble(); err != nil {
		beat.Trouble = err.Error()
	}
	renewal, err := w.renewals.Renew(ctx, w.id, beat, w.timing.term)
	w.contact.note(err, w.timing.grace)
	w.noteUpkeep(ctx, "renewal", err)
	if err != nil {
		return err
	}
	if before := w.quick.ahead.Swap(int32(beat.Ahead)); int(before) < beat.Ahead {
		w.askToFeed()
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
		w.log.ErrorContext(ctx, "job failed", "job", job, "cause", "it reached its limit of CPU time")
	}
	return nil
}
