package state

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// How often a unit may end badly before its job fails.
const (
	MaxFailures = 3
	MaxLosses   = 10
)

const unheld = "ticket = NULL, worker_id = NULL, expires_at = NULL"

// ErrUnregistered says that the database has forgotten a worker, as after a restore.
var ErrUnregistered = errors.New("the database no longer knows this worker: start it again")

// Register records a worker, live for one term, and returns its id.
func (db *DB) Register(ctx context.Context, w store.Worker, term time.Duration) (id store.WorkerID, err error) {
	err = db.pool.QueryRow(ctx, `
		INSERT INTO workers (host, pid, build, kernel, plan_version, slots, live_until)
		VALUES ($1, $2, $3, $4, $5, $6, now() + $7::interval) RETURNING id`,
		w.Host, w.PID, w.Build, w.Kernel, w.PlanVersion, w.Slots, term).Scan(&id)
	return id, err
}

// Retire hands back all that a worker holds, at no cost in attempts.
func (db *DB) Retire(ctx context.Context, id store.WorkerID) error {
	_, err := db.pool.Exec(ctx, `
		WITH retired AS (UPDATE workers SET live_until = now() WHERE id = $1)
		UPDATE leases SET `+unheld+` WHERE worker_id = $1`, id)
	return err
}

// A Lease is a unit that a worker has claimed, and all that it needs to solve it.
type Lease struct {
	Ticket    Ticket
	Worker    store.WorkerID
	Job       store.JobID
	Unit      int64
	OfferedAt time.Time

	Spec     solver.Spec
	PlanUnit int64 // the unit to compute, which differs from Unit in a sampled verification
	Recheck  bool
	Room     int64 // how many more solutions the job's set may take
}

// Claim takes an offered unit for one term. It reports false if the offer no
// longer stands. The same worker may claim again, in case an answer was lost.
func (db *DB) Claim(ctx context.Context, ticket Ticket, worker store.WorkerID, term time.Duration) (Lease, bool, error) {
	scan := func(row pgx.CollectableRow) (Lease, error) {
		l, board := Lease{Ticket: ticket, Worker: worker}, []byte{}
		err := row.Scan(&l.Job, &l.Unit, &l.OfferedAt, &board, &l.Spec.Goal, &l.Spec.Method, &l.Spec.Version, &l.PlanUnit, &l.Recheck, &l.Room)
		if err != nil {
			return l, err
		}
		return l, l.Spec.Problem.UnmarshalBinary(board)
	}
	leases, err := queryUnsynced(ctx, db, scan, `
		UPDATE leases l SET worker_id = $2, expires_at = now() + $3::interval
		FROM jobs j JOIN problems p ON p.id = j.problem_id
		WHERE l.ticket = $1::text::uuid AND coalesce(l.worker_id, $2) = $2 AND j.id = l.job_id AND j.state = 'running'
		RETURNING j.id, l.unit, l.offered_at, p.board, j.goal, j.method, j.plan_version, `+postgres.PlanUnit("j", "l")+`,
		          j.verifies IS NOT NULL, coalesce(j.max_solutions - j.subtotal, 0)::bigint`, ticket, worker, term)
	if len(leases) == 0 || err != nil {
		return Lease{}, false, err
	}
	return leases[0], true, nil
}

// Renew extends a worker's life and its leases by a term. It returns those of
// the tickets that are still worth working on.
func (db *DB) Renew(ctx context.Context, worker store.WorkerID, tickets []Ticket, term time.Duration) ([]Ticket, error) {
	wanted, err := queryUnsynced(ctx, db, pgx.RowTo[[]Ticket], `
		WITH renewed AS (
			UPDATE leases SET expires_at = now() + $3::interval WHERE ticket IN (
				SELECT ticket FROM leases WHERE ticket = ANY($2::text[]::uuid[]) AND worker_id = $1 FOR UPDATE SKIP LOCKED))
		UPDATE workers SET live_until = now() + $3::interval WHERE id = $1
		RETURNING ARRAY(SELECT ticket::text FROM leases l JOIN jobs j ON j.id = l.job_id WHERE worker_id = $1 AND state = 'running')`,
		worker, tickets, term)
	if err != nil {
		return nil, err
	}
	if len(wanted) == 0 {
		return nil, ErrUnregistered
	}
	return wanted[0], nil
}

// Release hands a unit back, at no cost in attempts.
func (db *DB) Release(ctx context.Context, l Lease) error {
	_, err := queryUnsynced(ctx, db, pgx.RowTo[int64], "UPDATE leases SET "+unheld+" WHERE ticket = $1::text::uuid RETURNING unit", l.Ticket)
	return err
}

// Fail hands a unit back after an error, and fails its job once that has
// happened too often. A final error fails it at once.
func (db *DB) Fail(ctx context.Context, l Lease, cause string, final bool) error {
	cause = strings.ToValidUTF8(strings.ReplaceAll(cause, "\x00", ""), "?")
	return db.transact(ctx, begin, func(tx pgx.Tx) error {
		if _, err := lockJob(ctx, tx, l.Job); err != nil {
			return ignoreMissing(err)
		}
		var failures int
		err := tx.QueryRow(ctx, "UPDATE leases SET failures = failures + 1, "+unheld+" WHERE ticket = $1::text::uuid RETURNING failures", l.Ticket).Scan(&failures)
		switch {
		case err != nil:
			return ignoreMissing(err)
		case final:
			return failJob(ctx, tx, l.Job, cause)
		case failures >= MaxFailures:
			return failJob(ctx, tx, l.Job, fmt.Sprintf("unit %d failed %d times: %s", l.Unit, failures, cause))
		}
		return nil
	})
}

// A Loss is a lease whose worker stopped renewing it.
type Loss struct {
	Job    store.JobID
	Unit   int64
	Losses int
}

// Reap takes back expired leases, and fails the job of a unit that keeps being lost.
func (db *DB) Reap(ctx context.Context) ([]Loss, error) {
	losses, err := queryUnsynced(ctx, db, pgx.RowToStructByPos[Loss], `
		UPDATE leases SET losses = losses + 1, `+unheld+`
		WHERE ticket IN (SELECT ticket FROM leases WHERE expires_at < now() FOR UPDATE SKIP LOCKED)
		RETURNING job_id, unit, losses`)
	for _, loss := range losses {
		if loss.Losses >= MaxLosses && err == nil {
			err = db.transact(ctx, begin, func(tx pgx.Tx) error {
				return failJob(ctx, tx, loss.Job, fmt.Sprintf("unit %d lost its worker %d times: it may need more memory than they have", loss.Unit, loss.Losses))
			})
		}
	}
	return losses, err
}

func ignoreMissing(err error) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	}
	return err
}
