package worker

import (
	"sync/atomic"
	"time"
)

// A checker takes checks from Postgres, whenever a slot is between units. A check must
// go to a worker that has not computed its unit, and a queue gives its tasks to any.
type checker struct {
	*base
	executor *executor
	due      *atomic.Bool // Postgres may have a check for this worker
}

// pass starts on the checks that suit this worker. It also finds the finished
// units that need one, after an import or a vote, for as long as a beat.
func (c *checker) pass(s shift) {
	for start := time.Now(); ; {
		news, err := c.db.LookForChecks(s.working, c.id)
		c.noteUpkeep(s.working, "checks", err)
		if news.Due {
			c.start(s)
		}
		for _, u := range c.slots.held() {
			if u.ticket == news.Yielding {
				u.yield.Store(true)
			}
		}
		if !news.Reviewed || time.Since(start) > c.timing.Beat {
			return
		}
	}
}

// start has each slot ask for a check: the free ones now, and the others after their units.
func (c *checker) start(s shift) {
	c.due.Store(true)
	for range c.slots.size() {
		c.slots.useIfFree(func() { c.runDue(s) })
	}
}

// runDue keeps a slot on checks until Postgres has none for it.
func (c *checker) runDue(s shift) {
	for c.due.Load() && s.working.Err() == nil {
		check, taken, err := c.db.TakeCheck(s.working, c.id, c.timing.Term)
		if err != nil || !taken {
			c.due.Store(false) // The next pass looks again, and reports any trouble.
			return
		}
		c.executor.runCheck(s, check)
	}
}
