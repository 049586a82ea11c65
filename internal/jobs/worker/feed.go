package worker

import (
	"context"
	"time"

	"github.com/queens/queens/internal/base/pause"
	"github.com/queens/queens/internal/jobs/state"
)

// A feeder keeps the window full. Each commit replaces its own unit, so it has only to mend it.
type feeder struct {
	*base
	refillRequested chan struct{}
}

func newFeeder(b *base) *feeder { return &feeder{b, make(chan struct{}, 1)} }

// run makes a pass whenever one is requested, and at each beat unless another worker has made one.
func (f *feeder) run(ctx context.Context) {
	beats := time.NewTicker(f.timing.Beat)
	defer beats.Stop()
	for unlessWithin := time.Duration(0); ctx.Err() == nil; {
		f.pass(ctx, unlessWithin)
		pause.For(ctx, f.timing.Beat/20)
		select {
		case <-f.refillRequested:
			unlessWithin = 0
		case <-beats.C:
			unlessWithin = f.timing.Beat * 3 / 4
		case <-ctx.Done():
		}
	}
}

func (f *feeder) pass(ctx context.Context, unlessWithin time.Duration) {
	if f.redis.trouble() != nil {
		return // Offers that cannot be enqueued would only take up the window.
	}
	offers, err := f.db.Offer(ctx, unlessWithin)
	f.noteUpkeep(ctx, "offers", err)
	f.enqueue(ctx, offers)
	if len(offers) == state.MostOffers {
		f.requestRefill()
	}
}

func (f *feeder) requestRefill() {
	select {
	case f.refillRequested <- struct{}{}:
	default:
	}
}

// enqueue sends offers to Redis. Those that do not get there are recalled later.
func (f *feeder) enqueue(ctx context.Context, offers []state.Offer) {
	if err := f.queue.Enqueue(ctx, offers); err != nil && ctx.Err() == nil {
		f.redis.note("probe", err) // The next probe that passes ends the trouble.
	}
}
