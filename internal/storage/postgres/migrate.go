package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/queens/queens/migrations"
)

const (
	versionTable  = "queens_migrations"
	migrationLock = 0x717565656e73_00 // "queens"
)

// WantedVersion is the schema version that this build needs. It works with later ones too.
func WantedVersion() int {
	files, _ := fs.Glob(migrations.Files, "*.sql") // fails only for a bad pattern
	return len(files)
}

// Version returns the database's schema version, or 0 if it has no schema. It writes nothing.
func Version(ctx context.Context, pool *pgxpool.Pool) (version int, err error) {
	const undefinedTable = "42P01"
	err = pool.QueryRow(ctx, "SELECT coalesce(max(version_id), 0) FROM "+versionTable).Scan(&version)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.Code == undefinedTable {
		return 0, nil
	}
	return version, err
}

// Migrate applies the missing migrations. Any number of processes may call it at once.
func Migrate(ctx context.Context, pool *pgxpool.Pool) error {
	if version, err := Version(ctx, pool); err != nil || version >= WantedVersion() {
		return err
	}
	// goose's own lock is polled for seconds, and does not cover making its table.
	lock, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer lock.Close(context.WithoutCancel(ctx))
	if _, err := lock.Exec(ctx, "SELECT pg_advisory_lock($1)", int64(migrationLock)); err != nil {
		return err
	}
	db := stdlib.OpenDBFromPool(pool)
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files,
		goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
	if err == nil {
		_, err = provider.Up(ctx)
	}
	if err != nil {
		return fmt.Errorf("cannot update the database's schema: %w", err)
	}
	return nil
}
