// Package gate limits the requests that take long or compute. Readers have
// limits of their own, so that they can neither shut out writers nor use up the CPU.
package gate

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/base/cputime"
)

// The limits of a request.
const (
	MaxBody = 4 << 20 // bytes, where it may have a file's text
	MaxWait = 2 * time.Minute
	// SolveTime is how long one question is worked on at once.
	SolveTime = time.Second
)

// How many requests of a kind each role may have open.
const (
	OpenWaits   = 100
	OpenStreams = 4
	OpenSolves  = 2
)

// A Gate is safe for concurrent use.
type Gate struct {
	readers, writers limits
	log              *slog.Logger
}

type limits struct {
	waits, streams, solves places
	streaming, solving     *rate.Limiter // of milliseconds on one core
}

// savedUp is how many milliseconds a budget holds.
const savedUp = 10_000

// New returns a gate that gives all readers together half a core for streams, and a quarter for solving.
func New(log *slog.Logger) *Gate {
	return &Gate{readers: newLimits(500, 250), writers: newLimits(rate.Inf, rate.Inf), log: log}
}

func newLimits(streaming, solving rate.Limit) limits {
	return limits{
		waits: make(places, OpenWaits), streams: make(places, OpenStreams), solves: make(places, OpenSolves),
		streaming: rate.NewLimiter(streaming, savedUp), solving: rate.NewLimiter(solving, savedUp),
	}
}

func (g *Gate) limits(ctx context.Context) *limits {
	if access.Of(ctx).Role == access.Writer {
		return &g.writers
	}
	return &g.readers
}

type places chan struct{}

// during runs work in a place. It waits a moment for one, which a request that has just been abandoned takes to leave.
func (p places) during(what string, work func() error) error {
	select {
	case p <- struct{}{}:
		defer func() { <-p }()
		return work()
	case <-time.After(200 * time.Millisecond):
		return problem.New(http.StatusTooManyRequests, "%d %s already, which is the limit: try again in a moment", cap(p), what)
	}
}

// Wait runs a request that is held back.
func (g *Gate) Wait(ctx context.Context, work func() error) error {
	return g.limits(ctx).waits.during("requests are waiting", work)
}

// Solve runs work that computes on one thread, for a bounded time.
func (g *Gate) Solve(ctx context.Context, work func() error) error {
	l := g.limits(ctx)
	if l.solving.Limit() != rate.Inf && l.solving.Tokens() <= 0 {
		return problem.New(http.StatusTooManyRequests, "readers have used up their share of the CPU for now: try again in a few seconds")
	}
	return l.solves.during("boards are being solved", func() error {
		start := time.Now()
		defer func() { l.solving.ReserveN(time.Now(), milliseconds(time.Since(start))) }()
		return work()
	})
}

// Stream runs work of any length, which must call step for each item that it reads. That slows it to its share of the CPU.
func (g *Gate) Stream(ctx context.Context, work func(step func() error) error) error {
	const itemsPerLook = 1024
	l := g.limits(ctx)
	return l.streams.during("downloads are running", func() (err error) {
		var meter cputime.Meter
		items, paid := 0, time.Duration(0)
		owed := func() int {
			due := milliseconds(meter.Read() - paid)
			paid += time.Duration(due) * time.Millisecond
			return due
		}
		meter.Run(func() {
			err = work(func() error {
				if items++; items%itemsPerLook != 1 {
					return nil
				}
				return l.streaming.WaitN(ctx, owed())
			})
		})
		l.streaming.ReserveN(time.Now(), owed())
		return err
	})
}

func milliseconds(d time.Duration) int { return int(min(d.Milliseconds(), savedUp)) }
