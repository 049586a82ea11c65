package jobs

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/queens/queens/jobs/internal/state"
	"github.com/queens/queens/store"
)

// A quick unit ends before it is claimed, and so takes far less time than its
// commit. Those of one job that end while a commit is under way share the next.
type quickUnit struct {
	held   *heldUnit
	lease  *state.Lease // a guess
	result state.Result
}

// mostAhead is how many further units a worker wants in the window while it commits
// quickPerSecond quick ones or more. Without them no commit would have more than one.
const mostAhead, quickPerSecond = 10, 250

type quickUnits struct {
	stored atomic.Int64 // since the last beat
	ahead  atomic.Int32 // further units that the window has for this worker

	mu      sync.Mutex
	waiting map[jobRun][]quickUnit // has a job for as long as one of its commits is under way
}

// A jobRun tells a job from one that a restore has given its id.
type jobRun struct {
	id      store.JobID
	created int64
}

// wanted says how many further units the pace of the last beat calls for.
func (q *quickUnits) wanted(beat time.Duration) int {
	if float64(q.stored.Swap(0)) < quickPerSecond*beat.Seconds() {
		return 0
	}
	return mostAhead
}

// add queues a unit, and reports whether a commit must be started for it.
func (q *quickUnits) add(job jobRun, unit quickUnit) (first bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting == nil {
		q.waiting = map[jobRun][]quickUnit{}
	}
	waiting, underWay := q.waiting[job]
	q.waiting[job] = append(waiting, unit)
	return !underWay
}

// take returns the units for a job's next commit. With none, its commits are over.
func (q *quickUnits) take(job jobRun) []quickUnit {
	q.mu.Lock()
	defer q.mu.Unlock()
	units := q.waiting[job]
	q.waiting[job] = nil
	if len(units) == 0 {
		delete(q.waiting, job)
	}
	return units
}

// storeQuick has a unit committed, and returns at once.
func (w *Worker) storeQuick(ctx context.Context, unit quickUnit) {
	job := jobRun{unit.lease.Job, unit.lease.JobCreated.UnixMicro()}
	if !w.quick.add(job, unit) {
		return
	}
	go func() {
		for units := w.quick.take(job); len(units) > 0; units = w.quick.take(job) {
			w.commitQuick(ctx, units)
		}
	}()
}

func (w *Worker) commitQuick(ctx context.Context, units []quickUnit) {
	var batch state.Quick
	for _, unit := range units {
		batch.Add(*unit.lease, unit.result)
	}
	lease := *units[0].lease
	stored, receipt, err := w.db.CommitQuick(ctx, lease, batch, w.needsToOffer())
	if err != nil {
		// The way of other units has the retries, and keeps a lease meanwhile.
		for _, unit := range units {
			go w.store(ctx, unit.held, *unit.lease, work{Result: unit.result})
		}
		return
	}
	if stored < len(units) {
		w.recent.forget(lease.Job)
		w.askToFeed()
	}
	w.quick.stored.Add(int64(stored))
	w.untidy.Add(int64(stored))
	w.followUp(ctx, lease, receipt)
	for i, unit := range units {
		if i < stored {
			w.metrics.finished(state.Receipt{Counted: true}, unit.result)
		} else {
			w.metrics.count(staleTask)
		}
		w.logFinished(ctx, *unit.lease, unit.result)
		w.slots.leave(unit.held, stored > 0)
	}
}
