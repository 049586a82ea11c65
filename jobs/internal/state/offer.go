package state

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/store"
)

// A Ticket names one offer of a unit. Only the newest can be claimed.
type Ticket string

// An Offer is a unit to be put in the queue.
type Offer struct {
	Ticket    Ticket         `json:"ticket"`
	Job       store.JobID    `json:"job"`
	Unit      int64          `json:"unit"`
	Needs     postgres.Needs `json:"needs"`
	OfferedAt time.Time      `json:"offered_at"`
	// Fresh says that the unit has not been offered before, and so has no saved place.
	Fresh bool `json:"fresh"`
}

// MostOffers is the most that one call offers, so that all are enqueued well before they could count as lost.
const MostOffers = 256

// Offer fills the window: two units for each live slot, one running and one
// waiting. It also clears the way for a job that is owed slots. It leaves alone
// the jobs whose needs this build does not know, and the workers that know them.
func (db *DB) Offer(ctx context.Context) ([]Offer, error) { return db.OfferUnlessDone(ctx, 0) }

// OfferUnlessDone is Offer, unless another process has filled the window lately.
func (db *DB) OfferUnlessDone(ctx context.Context, within time.Duration) ([]Offer, error) {
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[[]Offer],
		"SELECT to_json(fill_window($1, $2, $3))", postgres.KnownNeeds, within, MostOffers))
}

// RecallOffers takes back the unclaimed offers that the queues must have lost:
// those made a margin before now, and before the time up to which their queue has been read.
func (db *DB) RecallOffers(ctx context.Context, readUpTo map[postgres.Needs]time.Time, margin time.Duration) (int, error) {
	var needs []postgres.Needs
	var times []time.Time
	for n, upTo := range readUpTo {
		needs, times = append(needs, n), append(times, upTo)
	}
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[int], "SELECT recall_offers($1, $2, $3)", needs, times, margin))
}

// ForeignJobs returns some of the waiting jobs whose needs this build does not meet.
func (db *DB) ForeignJobs(ctx context.Context) ([]store.JobID, error) {
	return postgres.Read(ctx, db.calls, pgx.RowTo[store.JobID], `
		SELECT job_id FROM (SELECT id, needs FROM shares WHERE waiting ORDER BY priority DESC, turn, id LIMIT 100) s,
		     LATERAL (SELECT job_id FROM agenda WHERE share_id = s.id ORDER BY turn, job_id LIMIT 10) a
		WHERE needs <> ALL($1)`, postgres.KnownNeeds)
}
