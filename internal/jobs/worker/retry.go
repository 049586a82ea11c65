package worker

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/queens/queens/internal/base/pause"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/storage/postgres"
)

// retryForUnit is retry for a call about a unit, whose lease is not renewed for long meanwhile.
func (b *base) retryForUnit(ctx context.Context, u *heldUnit, call func(context.Context) error) error {
	u.change(func() { u.waitingSince = time.Now() })
	defer u.change(func() { u.waitingSince = time.Time{} })
	return b.retry(ctx, activity(u.ticket), call)
}

// retry repeats a call, at a slowing pace, for as long as Postgres is out of reach
// or out of room. While the worker's renewals get through, there is no such
// outage, and it gives up once its patience is spent.
func (b *base) retry(ctx context.Context, about activity, call func(context.Context) error) error {
	start := time.Now()
	for wait := b.timing.Beat / 32; ; wait = min(2*wait, b.timing.Beat) {
		err := call(ctx)
		if err == nil || ctx.Err() != nil || errors.Is(err, state.ErrStagedChunksGone) {
			b.postgres.note(about, nil)
			return err
		}
		// A lock is often held for a moment.
		if !postgres.Locked(err) || time.Since(start) > b.timing.Lost {
			b.postgres.note(about, err)
		}
		hopeless := time.Since(start) > b.timing.Patience && b.contact.steadyFor(b.timing.Patience) && !postgres.Exhausted(err)
		if hopeless || !postgres.Transient(err) || !pause.For(ctx, wait) {
			// The trouble is not over just because this call is.
			b.postgres.forgetAfter(about, b.timing.Grace)
			return err
		}
	}
}

// contact follows whether a worker's renewals get through.
type contact struct {
	mu          sync.Mutex
	since, last time.Time // the first and the latest of an unbroken series of them
}

// note notes how a renewal went. A gap longer than the given one breaks the series
// too, since the server, or this process, must have been frozen.
func (c *contact) note(err error, gap time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.last) > gap {
		c.since = time.Now()
	}
	c.last = time.Now()
	if err != nil {
		c.last = time.Time{}
	}
}

// steadyFor reports whether renewals have got through for so long, and lately.
func (c *contact) steadyFor(d time.Duration) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.last.Sub(c.since) >= d && time.Since(c.last) < d
}
