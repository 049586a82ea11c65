// Package state is the job state machine: every call that changes jobs, the
// leases on their units, results and sweeps. Package store has those that read.
//
// Each change is one round trip, most of them to a function of the migrations,
// so no lock is held while the network is awaited.
package state

import (
	"context"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// A DB changes one database. It is safe for concurrent use.
type DB struct{ calls postgres.DB }

// New writes through connections whose database has the current schema.
func New(calls postgres.DB) *DB { return &DB{calls} }

// Installation returns the name that sets this database apart from others.
func (db *DB) Installation(ctx context.Context) (string, error) {
	return postgres.Only(postgres.Read(ctx, db.calls, pgx.RowTo[string], "SELECT id::text FROM installation"))
}

// Tidy frees the rows that the queue has left dead. It leaves thousands a
// second, at the very places where it looks next, and autovacuum comes once a minute.
func (db *DB) Tidy(ctx context.Context) error {
	return db.calls.Vacuum(ctx, "leases, agenda, shares, due_checks")
}

// text makes a string fit for Postgres, which holds neither NUL nor broken UTF-8.
func text(s string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(s, "\x00", "\uFFFD"), "\uFFFD")
}

// Store reads through the same connections.
func (db *DB) Store() *store.Store { return store.New(db.calls.Pool()) }
