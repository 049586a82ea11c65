package worker

import (
	"context"
	"sync"
	"time"

	"github.com/queens/queens/internal/jobs/state"
)

const (
	// claimAfter is how long a unit may run on a guessed lease. One that ends sooner needs no claim.
	claimAfter = 10 * time.Millisecond
	// A unit that has run for longUnit frees its slot at once. After a shorter one, the worker must not get far ahead
	// of the replacements that its commits bring, or asynq finds the queue empty and sleeps for its poll interval.
	longUnit, longestWait = 50 * time.Millisecond, 250 * time.Millisecond
)

// An executor takes a unit from its ticket to a result, and leaves the storing to others. Its callers have a slot.
type executor struct {
	*base
	recent    recentJobs
	committer *committer
	quick     *quickCommitter
}

// runOffer starts on a unit of a job that it knows without waiting for the claim.
func (e *executor) runOffer(s shift, offer state.Offer) {
	u, solving, held := e.hold(s, offer.Ticket, nil)
	if !held {
		return
	}
	defer u.stop()
	lease, guessed := e.recent.guessLease(offer)
	skipClaim := func() bool { return false }
	switch {
	case guessed:
		skipClaim = time.AfterFunc(claimAfter, func() { u.ensureClaimed() }).Stop
	case u.ensureClaimed():
		lease = *u.lease
	default:
		e.committer.dropStale(u)
		return
	}
	e.slots.noteDelivery(offer.OfferedAt)

	start := time.Now()
	done := e.solve(solving, s, u, lease)
	if skipClaim() && done.onlyCounted() {
		e.quick.store(s.storing, done)
	} else {
		go e.committer.store(s.storing, done)
	}
	if time.Since(start) < longUnit || !done.finished() {
		e.slots.awaitStoring(int(e.quick.ahead.Load())/2, longestWait)
	}
}

func (e *executor) runCheck(s shift, check state.Check) {
	u, solving, held := e.hold(s, check.Ticket, &check)
	if !held {
		return
	}
	defer u.stop()
	if u.ensureClaimed() {
		done := e.solve(solving, s, u, *u.lease)
		go e.committer.store(s.storing, done)
	} else {
		e.committer.dropStale(u)
	}
}

// hold takes a ticket in hand, unless the worker has it already or is stopping. The context ends with the work on it.
func (e *executor) hold(s shift, ticket state.Ticket, check *state.Check) (_ *heldUnit, solving context.Context, held bool) {
	solving, stop := context.WithCancel(s.working)
	u := &heldUnit{ticket: ticket, stop: stop}
	u.ensureClaimed = sync.OnceValue(func() bool { return e.claim(s.storing, u, check) })
	if held = e.slots.hold(s.working, u); !held {
		stop()
	}
	return u, solving, held
}

// claim trades a unit's ticket for its lease. If it cannot, it stops the work on it.
func (e *executor) claim(ctx context.Context, u *heldUnit, check *state.Check) (claimed bool) {
	var lease state.Lease
	err := e.retryForUnit(ctx, u, func(ctx context.Context) (err error) {
		lease, claimed, err = e.db.Claim(ctx, u.ticket, e.id, e.timing.Term)
		return err
	})
	if err != nil || !claimed {
		u.stop()
		return false
	}
	e.recent.remember(lease)
	lease.Check = check
	u.change(func() { u.lease = &lease })
	return true
}

func (e *executor) solve(solving context.Context, s shift, u *heldUnit, l state.Lease) solvedUnit {
	defer u.change(func() { u.solved = true })
	search := &search{base: e.base, unit: u, lease: l, storing: s.storing}
	done := search.solve(solving, e.recent.plan)
	if isDismissal(done.err) { // The fault is this worker's, so the unit goes back at no cost in attempts.
		s.stop(done.err)
		done.err = nil
	}
	return solvedUnit{u, l, done}
}
