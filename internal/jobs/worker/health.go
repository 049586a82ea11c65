package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/queens/queens/internal/storage/postgres"
)

// An activity is something that a worker does with a server: a kind of upkeep, or the work on one ticket.
type activity string

// health follows what a server refuses a worker. It is in trouble for as long
// as any activity fails, and logs each spell of trouble once.
type health struct {
	server string
	log    *slog.Logger
	errors atomic.Int64 // how many calls have failed

	mu       sync.Mutex
	failing  map[activity]bool
	cause    error // the latest, or nil if nothing fails
	failedAt time.Time
}

// calmAfter is how long nothing must have failed, so that one outage is not taken for several.
const calmAfter = 1500 * time.Millisecond

func newHealth(server string, log *slog.Logger) *health {
	return &health{server: server, log: log, failing: map[activity]bool{}}
}

// note notes how an activity's latest call went.
func (h *health) note(a activity, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err == nil {
		delete(h.failing, a)
		if h.cause != nil && len(h.failing) == 0 && time.Since(h.failedAt) > calmAfter {
			h.cause = nil
			h.log.Info(h.server + " is back")
		}
		return
	}
	state := "is out of reach"
	if _, refused := errors.AsType[redis.Error](err); refused || postgres.Code(err) != "" {
		state = "refuses work"
	}
	if h.cause == nil {
		h.log.Warn(h.server+" "+state+"; will keep trying", "cause", err)
	}
	h.failing[a], h.cause = true, fmt.Errorf("%s %s: %w", h.server, state, postgres.RootCause(err))
	h.failedAt = time.Now()
	h.errors.Add(1)
}

// forgetAfter ends an activity that has been given up, once its trouble has had time to be seen.
func (h *health) forgetAfter(a activity, d time.Duration) {
	time.AfterFunc(d, func() { h.note(a, nil) })
}

// trouble says what is wrong with the server, if anything.
func (h *health) trouble() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.cause
}

// trouble says what keeps the worker from working, if anything.
func (b *base) trouble() error { return cmp.Or(b.postgres.trouble(), b.redis.trouble()) }

// noteUpkeep notes how a duty went that is tried again at the next beat. Missing a lock is no trouble.
func (b *base) noteUpkeep(ctx context.Context, duty activity, err error) {
	if ctx.Err() == nil && !postgres.Locked(err) {
		b.postgres.note(duty, err)
	}
}

func (b *base) probeRedis(ctx context.Context) {
	if err := b.queue.Probe(ctx); ctx.Err() == nil {
		b.redis.note("probe", err)
	}
}
