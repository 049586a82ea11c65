package jobs

import (
	"context"
	"sync"
	"time"

	"github.com/queens/queens/jobs/internal/state"
)

const (
	// claimAfter is how long a unit may run on a guessed lease. One that ends sooner needs no claim.
	claimAfter = 10 * time.Millisecond
	// A unit that has run for longUnit frees its slot at once. After a shorter one, the worker must not
	// get far ahead of the replacements that its commits bring, or asynq finds the queue empty and dozes off.
	longUnit, longestWait = 50 * time.Millisecond, 250 * time.Millisecond
)

// handle takes one offer from delivery to commit, and then lends its slot to any checks.
// Solving ends with the context working;
// storing lasts a little longer, so that a finished unit is not lost.
func (w *Worker) handle(working, storing context.Context, offer state.Offer) {
	solving, stop := context.WithCancel(working)
	defer stop()
	u := &heldUnit{ticket: offer.Ticket, stop: stop}
	u.claimed = sync.OnceValue(func() bool { return w.claim(storing, u) })
	if !w.slots.enter(working, u) {
		return
	}
	defer w.slots.free()
	defer w.runChecks(working, storing)

	lease, guessed := w.recent.guessLease(offer)
	skipClaim := func() bool { return false }
	switch {
	case guessed:
		skipClaim = time.AfterFunc(claimAfter, func() { u.claimed() }).Stop
	case u.claimed():
		lease = *u.lease
	default:
		w.dropStale(u)
		return
	}
	w.slots.noteDelivery(lease.Needs, lease.OfferedAt)

	start := time.Now()
	work := w.solve(solving, storing, u, lease)
	u.change(func() { u.solved = true })
	if skipClaim() && work.onlyCounted() {
		w.storeQuick(storing, quickUnit{u, &lease, work.Result})
	} else {
		go w.store(storing, u, lease, work)
	}
	if time.Since(start) < longUnit || !work.finished() {
		w.slots.awaitStoring(int(w.quick.ahead.Load())/2, longestWait)
	}
}

// claim trades a unit's ticket for its lease. If it cannot, it stops the work on it.
func (w *Worker) claim(ctx context.Context, u *heldUnit) (claimed bool) {
	var lease state.Lease
	err := w.persist(ctx, u, func(ctx context.Context) (err error) {
		lease, claimed, err = w.db.Claim(ctx, u.ticket, w.id, w.timing.term)
		return err
	})
	if err != nil || !claimed {
		u.stop()
		return false
	}
	w.recent.remember(lease)
	if u.check != nil {
		lease = lease.ForCheck(*u.check)
	}
	u.change(func() { u.lease = &lease })
	return true
}

// dropStale lets go of a unit whose offer no longer stands. Its place in the window may be free.
func (w *Worker) dropStale(u *heldUnit) {
	w.metrics.count(staleTask)
	w.slots.leave(u, false)
	w.askToFeed()
}
