package state

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/jobs/webhook"
	"github.com/queens/queens/internal/storage/postgres"
)

// Subscribe has events of some kinds written from now on, for as long as an event is kept.
func (db *DB) Subscribe(ctx context.Context, kinds []webhook.Kind) error {
	return postgres.Exec(ctx, db.calls, `
		INSERT INTO subscriptions SELECT unnest($1::text[]), now() + $2::interval ORDER BY 1
		ON CONFLICT (kind) DO UPDATE SET expires_at = excluded.expires_at`, kinds, webhook.Lifetime)
}

// TakeEvents returns some events that are due. Unless it hears how they went, it gives them out again after the term.
func (db *DB) TakeEvents(ctx context.Context, kinds []webhook.Kind, most int, term time.Duration) ([]webhook.Event, error) {
	return postgres.Write(ctx, db.calls, pgx.RowToStructByName[webhook.Event], `
		UPDATE events SET due_at = now() + $3::interval, attempts = attempts + 1 WHERE id = ANY(ARRAY(
			SELECT id FROM events WHERE due_at <= now() AND kind = ANY($1) ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED))
		RETURNING id::text, kind, data, created_at, attempts`, kinds, most, term)
}

// DropEvent forgets an event that has been delivered.
func (db *DB) DropEvent(ctx context.Context, e webhook.Event) error {
	return postgres.Exec(ctx, db.calls, "DELETE FROM events WHERE id = $1::text::uuid", e.ID)
}

// PutOffEvent makes an event due again after a while.
func (db *DB) PutOffEvent(ctx context.Context, e webhook.Event, delay time.Duration) error {
	return postgres.Exec(ctx, db.calls, "UPDATE events SET due_at = now() + $2::interval WHERE id = $1::text::uuid", e.ID, delay)
}

// DropOldEvents gives up on some events that have outlived their time, and says how many.
func (db *DB) DropOldEvents(ctx context.Context) (int64, error) {
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[int64], `
		WITH dropped AS (DELETE FROM events WHERE id = ANY(ARRAY(
			SELECT id FROM events WHERE created_at < now() - $1::interval ORDER BY created_at LIMIT 1000 FOR UPDATE SKIP LOCKED)) RETURNING id)
		SELECT count(*) FROM dropped`, webhook.Lifetime))
}
