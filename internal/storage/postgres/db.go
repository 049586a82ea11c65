package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// callTimeout is how long a call of bounded size may take, with any connecting.
const callTimeout = 10 * time.Second

// A DB makes calls that are each one round trip and one transaction, and have a
// deadline. So no lock is held while the network is awaited, and no session
// state is left for a pooler to pass on. It is safe for concurrent use.
type DB struct {
	pool    *pgxpool.Pool
	timeout time.Duration
}

// Use makes calls through a pool.
func Use(pool *pgxpool.Pool) DB { return DB{pool, callTimeout} }

// Pool returns the connections that the calls go through.
func (db DB) Pool() *pgxpool.Pool { return db.pool }

// Within returns the DB with another deadline for each call.
func (db DB) Within(timeout time.Duration) DB { return DB{db.pool, timeout} }

// ForRows returns the DB with time enough for a call that changes so many rows.
func (db DB) ForRows(rows int) DB {
	return db.Within(db.timeout + time.Duration(rows)*2*time.Millisecond)
}

// Read runs a query that changes nothing, and scans its rows.
func Read[T any](ctx context.Context, db DB, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	// Compiling a query takes longer than any of ours takes to run.
	return collect(ctx, db, []string{RequireSchema + ", set_config('jit', 'off', true)"}, scan, sql, args)
}

// Write runs a statement, and scans its rows. The statements of the queue must
// see what others have committed meanwhile, whatever the server's default isolation.
func Write[T any](ctx context.Context, db DB, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	return collect(ctx, db, []string{"SET transaction_isolation = 'read committed'", RequireSchema}, scan, sql, args)
}

// Exec is Write for a statement whose rows do not matter.
func Exec(ctx context.Context, db DB, sql string, args ...any) error {
	_, err := Write(ctx, db, func(pgx.CollectableRow) (bool, error) { return true, nil }, sql, args...)
	return err
}

// Only returns the one row of a call that always has one.
func Only[T any](rows []T, err error) (row T, _ error) {
	if err != nil {
		return row, err
	}
	if len(rows) == 0 {
		return row, pgx.ErrNoRows
	}
	return rows[0], nil
}

func collect[T any](ctx context.Context, db DB, before []string, scan pgx.RowToFunc[T], sql string, args []any) (found []T, err error) {
	err = db.Send(ctx, func(batch *pgx.Batch) {
		for _, statement := range before {
			batch.Queue(statement)
		}
		batch.Queue(sql, args...).Query(func(rows pgx.Rows) (err error) {
			found, err = pgx.CollectRows(rows, scan)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	return found, nil
}

// Send sends the statements that fill queues, all at once. It sends them again
// if they lose a deadlock, as two that lock many jobs may.
func (db DB) Send(ctx context.Context, fill func(*pgx.Batch)) error {
	return db.blameSchema(ctx, db.send(ctx, fill))
}

func (db DB) send(ctx context.Context, fill func(*pgx.Batch)) error {
	return db.call(ctx, func(ctx context.Context) error {
		for {
			batch := &pgx.Batch{}
			fill(batch)
			if err := db.pool.SendBatch(ctx, batch).Close(); Code(err) != deadlock {
				return err
			}
		}
	})
}

// Vacuum frees the space of dead rows, in the tables that this role owns and nobody else is vacuuming.
func (db DB) Vacuum(ctx context.Context, tables string) error {
	return db.call(ctx, func(ctx context.Context) error {
		_, err := db.pool.Exec(ctx, "VACUUM (SKIP_LOCKED, TRUNCATE false, INDEX_CLEANUP true) "+tables)
		return err
	})
}

func (db DB) call(ctx context.Context, body func(context.Context) error) error {
	limited, cancel := context.WithTimeout(ctx, db.timeout)
	defer cancel()
	err := body(limited)
	if Code(err) == readOnly {
		db.pool.Reset() // The server is a standby, and new connections may find the primary.
	}
	if err == nil || limited.Err() == nil || ctx.Err() != nil {
		return err
	}
	// When one connection has gone silent, as after a failover, the others have too.
	db.pool.Reset()
	return fmt.Errorf("%w within %v", ErrNoAnswer, db.timeout.Round(time.Second))
}
