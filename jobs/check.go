package jobs

import (
	"context"
	"sync"
	"time"

	"github.com/queens/queens/jobs/internal/state"
)

// A check must go to a worker that has not computed its unit, and a queue gives its tasks
// to any. So a worker takes its checks from Postgres, whenever one of its slots is between units.

// lookForChecks starts on the checks that suit this worker. It also finds the
// finished units that need one, after an import or a vote, for as long as a beat.
func (w *Worker) lookForChecks(working, storing context.Context) {
	for start := time.Now(); ; {
		news, err := w.db.LookForChecks(working, w.id)
		w.noteUpkeep(working, "checks", err)
		if news.Due {
			w.startChecks(working, storing)
		}
		for _, u := range w.slots.held() {
			if u.ticket == news.Yielding {
				u.yield.Store(true)
			}
		}
		if !news.Reviewed || time.Since(start) > w.timing.beat {
			return
		}
	}
}

// startChecks has each slot ask for a check: the free ones now, and the others after their units.
func (w *Worker) startChecks(working, storing context.Context) {
	w.checksDue.Store(true)
	for range w.slots.size() {
		if !w.slots.takeIfFree() {
			return
		}
		go func() {
			defer w.slots.free()
			w.runChecks(working, storing)
		}()
	}
}

// runChecks keeps a slot on checks until Postgres has none for it.
func (w *Worker) runChecks(working, storing context.Context) {
	for w.checksDue.Load() && working.Err() == nil {
		check, taken, err := w.db.TakeCheck(working, w.id, w.timing.term)
		if err != nil || !taken {
			w.checksDue.Store(false) // The next beat looks again, and reports any trouble.
			return
		}
		w.runCheck(working, storing, check)
	}
}

func (w *Worker) runCheck(working, storing context.Context, check state.Check) {
	solving, stop := context.WithCancel(working)
	defer stop()
	u := &heldUnit{ticket: check.Ticket, check: &check, stop: stop}
	u.claimed = sync.OnceValue(func() bool { return w.claim(storing, u) })
	if !w.slots.hold(working, u) {
		return
	}
	if !u.claimed() {
		w.dropStale(u)
		return
	}
	work := w.solve(solving, storing, u, *u.lease)
	u.change(func() { u.solved = true })
	go w.store(storing, u, *u.lease, work)
}
