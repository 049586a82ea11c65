package worker

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
)

// mostAhead is how many further units a worker wants in the window while it commits
// quickPerSecond quick ones or more. Without them no commit would have more than one.
const mostAhead, quickPerSecond = 10, 250

// A quickCommitter stores the units that end before they are claimed, and so take far less time than
// a commit. Those of one job that end while a commit is under way share the next.
type quickCommitter struct {
	committer *committer

	stored atomic.Int64 // since the last beat
	ahead  atomic.Int32 // further units that the window has for this worker

	mu      sync.Mutex
	waiting map[jobRun][]solvedUnit // has a job for as long as one of its commits is under way
}

// A jobRun tells a job from one that a restore has given its id.
type jobRun struct {
	id      store.JobID
	created int64
}

// wanted says how many further units the pace of the last beat calls for.
func (q *quickCommitter) wanted(beat time.Duration) int {
	if float64(q.stored.Swap(0)) < quickPerSecond*beat.Seconds() {
		return 0
	}
	return mostAhead
}

// add queues a unit, and reports whether a commit must be started for it.
func (q *quickCommitter) add(job jobRun, unit solvedUnit) (first bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting == nil {
		q.waiting = map[jobRun][]solvedUnit{}
	}
	waiting, underWay := q.waiting[job]
	q.waiting[job] = append(waiting, unit)
	return !underWay
}

// take returns the units for a job's next commit. With none, its commits are over.
func (q *quickCommitter) take(job jobRun) []solvedUnit {
	q.mu.Lock()
	defer q.mu.Unlock()
	units := q.waiting[job]
	q.waiting[job] = nil
	if len(units) == 0 {
		delete(q.waiting, job)
	}
	return units
}

// store has a unit committed, and returns at once.
func (q *quickCommitter) store(ctx context.Context, unit solvedUnit) {
	job := jobRun{unit.lease.Job, unit.lease.JobCreated.UnixMicro()}
	if !q.add(job, unit) {
		return
	}
	go func() {
		for units := q.take(job); len(units) > 0; units = q.take(job) {
			q.commit(ctx, units)
		}
	}()
}

// commit leaves what it cannot store to the committer, which claims it, and has the retries.
func (q *quickCommitter) commit(ctx context.Context, units []solvedUnit) {
	c, batch := q.committer, state.Quick{}
	for _, unit := range units {
		batch.Add(unit.lease, unit.Result)
	}
	stored, receipt, _ := c.db.CommitQuick(ctx, units[0].lease, batch, c.refills())
	if len(stored) > 0 {
		q.stored.Add(int64(len(stored)))
		c.followUp(ctx, units[0].lease, receipt, len(stored))
	}
	for _, unit := range units {
		if !slices.Contains(stored, unit.lease.Ticket) {
			go c.store(ctx, unit)
			continue
		}
		c.metrics.finished(state.Receipt{Counted: true}, unit.Result)
		c.logFinished(ctx, unit.lease, unit.Result)
		c.slots.leave(unit.held, true)
	}
}
