package jobs

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"
)

// A link follows whether a server answers, and logs each outage once.
type link struct {
	server string

	mu          sync.Mutex
	down        bool
	since, last time.Time // the first and the latest of an unbroken series of answers
}

// report notes how a call went. A gap longer than the given one breaks the series
// too, since the server, or this process, must have been frozen.
func (l *link) report(ctx context.Context, log *slog.Logger, err error, gap time.Duration) {
	if errors.Is(ctx.Err(), context.Canceled) {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case err != nil && !l.down:
		log.WarnContext(ctx, l.server+" is out of reach; will keep trying", "cause", err)
	case err == nil && l.down:
		log.InfoContext(ctx, l.server+" is back")
	}
	if l.down || l.last.IsZero() || time.Since(l.last) > gap {
		l.since = time.Now()
	}
	l.down, l.last = err != nil, time.Now()
}

func (l *link) up() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return !l.down
}

// steadyFor reports whether the server has answered for so long, and lately.
func (l *link) steadyFor(d time.Duration) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return !l.down && l.last.Sub(l.since) >= d && time.Since(l.last) < d
}
