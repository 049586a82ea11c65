// Package store reads what queens keeps in Postgres: results, solution sets,
// jobs, workers and sweeps. It never writes, so a read-only role will do.
package store

import (
	"context"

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

// A Store reads one database. Each of its calls has a deadline. It is safe for concurrent use.
type Store struct{ calls postgres.DB }

// Open connects to the database at a postgres:// URL.
func Open(ctx context.Context, url string) (*Store, error) {
	pool, err := postgres.Open(ctx, url)
	if err != nil {
		return nil, err
	}
	return New(pool), nil
}

// New reads through an existing pool, whose database has the current schema.
func New(pool *pgxpool.Pool) *Store { return &Store{postgres.Use(pool)} }

// Close closes the store's pool.
func (s *Store) Close() { postgres.Close(s.calls.Pool()) }

// collect runs a query and scans each row.
func collect[T any](ctx context.Context, s *Store, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	return postgres.Read(ctx, s.calls, scan, sql, args...)
}
