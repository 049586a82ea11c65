package jobs

import (
	"context"
	"time"

	"github.com/queens/queens/jobs/internal/state"
)

// feed keeps the window full. Each commit replaces its own unit, so this only
// mends it: at each beat, unless another worker has, and whenever it is asked to.
func (w *Worker) feed(ctx context.Context) {
	beats := time.NewTicker(w.timing.beat)
	defer beats.Stop()
	for unlessWithin := time.Duration(0); ctx.Err() == nil; {
		// Offers that cannot be enqueued would only take up the window.
		if w.redis.trouble() == nil {
			offers, err := w.db.OfferUnlessDone(ctx, unlessWithin)
			w.noteUpkeep(ctx, "offers", err)
			w.enqueue(ctx, offers)
			if len(offers) == state.MostOffers {
				w.askToFeed()
			}
		}
		pause(ctx, w.timing.beat/20)
		select {
		case <-w.hungry:
			unlessWithin = 0
		case <-beats.C:
			unlessWithin = w.timing.beat * 3 / 4
		case <-ctx.Done():
		}
	}
}

func (w *Worker) askToFeed() {
	select {
	case w.hungry <- struct{}{}:
	default:
	}
}

// enqueue sends offers to Redis. Those that do not get there are recalled later.
func (w *Worker) enqueue(ctx context.Context, offers []state.Offer) {
	if err := w.client.queue.Enqueue(ctx, offers); err != nil && ctx.Err() == nil {
		w.redis.note("probe", err) // The next probe that passes ends the trouble.
	}
}
