package postgres

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/pause"
)

// A Request is a write that may be sent again. Its key tells it from others, and its fingerprint what it asks for.
type Request struct{ Key, Fingerprint []byte }

// ErrKeyReused refuses a request whose key is that of another.
var ErrKeyReused = fault.Invalid("the idempotency key was used for a different request within the last day: give each request its own")

type requestKey struct{}

// Within returns a context whose one call of Once is the request's.
func (r Request) Within(ctx context.Context) context.Context {
	return context.WithValue(ctx, requestKey{}, r)
}

// Once evaluates an SQL expression that changes something, unless the context's request has been carried out, and returns
// the first value. So if the answer is lost, it asks again for a while. A context with no request gets one of its own.
func Once[T any](ctx context.Context, db DB, expression string, args ...any) (outcome T, _ error) {
	const patience, betweenTries = 5 * time.Second, 250 * time.Millisecond
	r, given := ctx.Value(requestKey{}).(Request)
	if !given {
		r = Request{[]byte(rand.Text()), []byte{}}
	}
	sql := fmt.Sprintf("SELECT CASE WHEN claim_request($%d, $%d) THEN keep_outcome($%[1]d, to_json(%[3]s)) END", len(args)+1, len(args)+2, expression)
	var stored []byte
	send := func() error {
		// The value may be too long for the network's buffers. It is read after the commit, so that a client that stops reading holds no lock.
		return db.Send(ctx, func(batch *pgx.Batch) {
			batch.Queue("BEGIN ISOLATION LEVEL READ COMMITTED")
			batch.Queue(RequireSchema)
			batch.Queue(sql, append(args, r.Key, r.Fingerprint)...)
			batch.Queue("COMMIT")
			batch.Queue("SELECT outcome::text FROM requests WHERE key = $1", r.Key).QueryRow(func(row pgx.Row) error { return row.Scan(&stored) })
		})
	}
	err := send()
	if answerLost(err) {
		for giveUp := time.Now().Add(patience); err != nil && Transient(err); err = send() {
			if time.Now().After(giveUp) || !pause.For(ctx, betweenTries) {
				return outcome, fmt.Errorf("the change may have been made, but its answer was lost: %w", err)
			}
		}
	}
	if err != nil {
		return outcome, explainKey(err)
	}
	err = json.Unmarshal(stored, &outcome)
	return outcome, err
}

// answerLost reports whether a call that has failed may have taken effect.
func answerLost(err error) bool {
	const shutDown = "57P"
	_, neverSent := errors.AsType[*pgconn.ConnectError](err)
	return err != nil && Transient(err) && !neverSent && (Code(err) == "" || strings.HasPrefix(Code(err), shutDown))
}

func explainKey(err error) error {
	const keyReused = "QN003"
	if Code(err) == keyReused {
		return ErrKeyReused
	}
	return err
}
