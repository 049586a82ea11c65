package state

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// A Ticket names one offer of a unit. Only the newest can be claimed.
type Ticket string

// An Offer is a unit to be put in the queue.
type Offer struct {
	Ticket    Ticket      `json:"ticket"`
	Job       store.JobID `json:"job"`
	Unit      int64       `json:"unit"`
	OfferedAt time.Time   `json:"offered_at"`
	// Guessable says that its lease differs from that of any other unit of its job only in what the offer gives.
	Guessable bool `json:"guessable"`
}

// MostOffers is the most that one call offers, so that all are enqueued well before they could count as lost.
const MostOffers = 256

// Offer fills the window, unless another process has done so within some time: two units for each live
// slot, one running and one waiting. It also clears the way for a job that is owed slots.
func (db *DB) Offer(ctx context.Context, within time.Duration) ([]Offer, error) {
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[[]Offer],
		"SELECT to_json(fill_window($1, $2))", within, MostOffers))
}

// RecallOffers takes back the unclaimed offers that the queue must have lost:
// those made a margin before now, and before the time up to which it has been read.
func (db *DB) RecallOffers(ctx context.Context, readUpTo time.Time, margin time.Duration) (int, error) {
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[int], "SELECT recall_offers($1, $2)", readUpTo, margin))
}
