// Package state holds every SQL statement that writes: jobs, the leases on
// their units, results and sweeps. Package store has those that read.
//
// Locks are taken in one order: the advisory ones, a sweep, a job, its leases.
package state

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// A DB changes one database. It is safe for concurrent use.
type DB struct{ pool *pgxpool.Pool }

// New writes through a pool whose database has the current schema.
func New(pool *pgxpool.Pool) *DB { return &DB{pool} }

// What transactions do first. The timeout frees the locks of a frozen process.
const (
	begin = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'"
	// Submissions take turns, so that a problem submitted twice at once makes one job.
	beginSubmission = begin + "; SELECT pg_advisory_xact_lock(x'717565656e7301'::bigint)"
	// Offers take turns, so that the window is filled once.
	beginOffer = begin + "; " + skipSync + "; SELECT pg_advisory_xact_lock(x'717565656e7302'::bigint)"
	// skipSync is for changes whose loss in a crash costs only time.
	skipSync = "SELECT set_config('synchronous_commit', 'off', true)"
)

// transact runs body in a transaction, and again if that loses a deadlock, as
// two that lock several jobs may.
func (db *DB) transact(ctx context.Context, beginning string, body func(pgx.Tx) error) error {
	const deadlock = "40P01"
	for {
		err := pgx.BeginTxFunc(ctx, db.pool, pgx.TxOptions{BeginQuery: beginning}, body)
		if refusal, ok := errors.AsType[*pgconn.PgError](err); !ok || refusal.Code != deadlock {
			return err
		}
	}
}

// queryUnsynced runs one statement without waiting for the disk, and scans its rows.
func queryUnsynced[T any](ctx context.Context, db *DB, scan pgx.RowToFunc[T], sql string, args ...any) (found []T, err error) {
	batch := &pgx.Batch{}
	batch.Queue(skipSync)
	batch.Queue(sql, args...).Query(func(rows pgx.Rows) (err error) {
		found, err = pgx.CollectRows(rows, scan)
		return err
	})
	err = db.pool.SendBatch(ctx, batch).Close()
	return found, err
}

func collect[T any](ctx context.Context, tx pgx.Tx, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	rows, _ := tx.Query(ctx, sql, args...) // rows carries the error
	return pgx.CollectRows(rows, scan)
}

// Installation returns the name that sets this database apart from others.
func (db *DB) Installation(ctx context.Context) (id string, err error) {
	err = db.pool.QueryRow(ctx, "SELECT id::text FROM installation").Scan(&id)
	return id, err
}
