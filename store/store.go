// Package store reads what queens keeps in Postgres: results, solution sets,
// jobs, workers and sweeps. It never writes, so a read-only role will do.
package store

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
)

// Errors to test for with errors.Is.
var (
	// ErrNotFound matches errors about what does not exist or is not computed yet.
	ErrNotFound = fault.ErrNotFound
	// ErrDisagreement matches errors about stored data that fails a check.
	ErrDisagreement = fault.ErrDisagreement
)

// A Store reads one database. It is safe for concurrent use.
type Store struct{ pool *pgxpool.Pool }

// Open connects to the database at a postgres:// URL.
func Open(ctx context.Context, url string) (*Store, error) {
	pool, err := postgres.Connect(ctx, url)
	if err != nil {
		return nil, err
	}
	version, err := postgres.Version(ctx, pool)
	switch wanted := postgres.WantedVersion(); {
	case err != nil:
	case version == 0:
		err = fault.NotFound("the database holds nothing yet: run queens submit, or queens migrate")
	case version < wanted:
		err = fmt.Errorf("the database has schema version %d, and this build needs %d: run queens migrate", version, wanted)
	default:
		return New(pool), nil
	}
	pool.Close()
	return nil, err
}

// New reads through an existing pool, whose database has the current schema.
func New(pool *pgxpool.Pool) *Store { return &Store{pool} }

// Close closes the store's pool.
func (s *Store) Close() { s.pool.Close() }

// collect runs a query and scans each row.
func collect[T any](ctx context.Context, s *Store, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	rows, _ := s.pool.Query(ctx, sql, args...) // rows carries the error
	return pgx.CollectRows(rows, scan)
}

func orZero(t *time.Time) time.Time {
	if t == nil {
		return time.Time{}
	}
	return *t
}
