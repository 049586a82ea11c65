// Package visits keeps what servers must remember of their visitors: the replies to writes, and the sign-ins that have ended.
package visits

import (
	"bytes"
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
)

// A Reply is a server's answer to a write.
type Reply struct {
	Status              int
	MediaType, Location string
	Body                []byte
}

// FirstReply returns the reply that a request has had, or nil.
func FirstReply(ctx context.Context, db postgres.DB, r postgres.Request) (*Reply, error) {
	type row struct {
		Fingerprint []byte
		Reply       *Reply
	}
	earlier, err := postgres.Read(ctx, db, pgx.RowToStructByName[row], "SELECT fingerprint, reply FROM requests WHERE key = $1 AND is_remembered(requests)", r.Key)
	switch {
	case len(earlier) == 0:
		return nil, err
	case !bytes.Equal(earlier[0].Fingerprint, r.Fingerprint):
		return nil, postgres.ErrKeyReused
	}
	return earlier[0].Reply, nil
}

// KeepReply keeps a request's reply, unless it has one.
func KeepReply(ctx context.Context, db postgres.DB, r postgres.Request, reply Reply) error {
	return postgres.Exec(ctx, db, "SELECT keep_reply($1, $2, $3)", r.Key, r.Fingerprint, reply)
}

// A SignOut ends a sign-in before it expires.
type SignOut struct {
	ID                   string
	ExpiresAt, CreatedAt time.Time
}

// KeepSignOut also forgets those whose sign-ins have expired.
func KeepSignOut(ctx context.Context, db postgres.DB, s SignOut) error {
	return postgres.Exec(ctx, db, `
		WITH expired AS (DELETE FROM sign_outs WHERE id = ANY(ARRAY(SELECT id FROM sign_outs ORDER BY created_at LIMIT 4)) AND expires_at < now())
		INSERT INTO sign_outs (id, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, s.ID, s.ExpiresAt)
}

// SignOutsSince returns those that were kept since a time of the database's. It looks a minute further back, for commits that came late.
func SignOutsSince(ctx context.Context, db postgres.DB, since time.Time) ([]SignOut, error) {
	return postgres.Read(ctx, db, pgx.RowToStructByName[SignOut],
		"SELECT * FROM sign_outs WHERE created_at > $1::timestamptz - interval '1 minute' AND expires_at > now()", since)
}
