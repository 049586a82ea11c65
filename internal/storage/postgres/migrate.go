package postgres

import (
	"context"
	"fmt"
	"io/fs"
	"time"

	"github.com/jackc/pgx/v5"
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
func Version(ctx context.Context, pool *pgxpool.Pool) (int, error) {
	const undefinedTable = "42P01"
	version, err := Only(Read(ctx, Use(pool), pgx.RowTo[int], "SELECT coalesce(max(version_id), 0) FROM "+versionTable))
	if Code(err) == undefinedTable {
		return 0, nil
	}
	return version, err
}

// Migrate applies the missing migrations. Any number of processes may call it at once.
func Migrate(ctx context.Context, pool *pgxpool.Pool) error {
	const longest, betweenTries = 10 * time.Minute, 25 * time.Millisecond
	return Use(pool).Within(longest).call(ctx, func(ctx context.Context) error {
		for {
			if version, err := Version(ctx, pool); err != nil || version >= WantedVersion() {
				return err
			}
			// A migration that locks several tables may lose a deadlock with an older worker.
			if err := migrateIfAlone(ctx, pool); err != nil && Code(err) != deadlock {
				return fmt.Errorf("cannot update the database's schema: %w", err)
			}
			select {
			case <-time.After(betweenTries):
			case <-ctx.Done():
			}
		}
	})
}

// migrateIfAlone migrates unless another process is at it. goose's own lock would
// not cover making its table, and like any lock of a session would outlive its
// client behind a pooler. Waiting for the lock could use up the pooler's connections.
func migrateIfAlone(ctx context.Context, pool *pgxpool.Pool) error {
	holder, err := pgx.ConnectConfig(ctx, pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer holder.Close(ctx)
	return pgx.BeginTxFunc(ctx, holder, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(lock pgx.Tx) error {
		var alone bool
		if err := lock.QueryRow(ctx, "SELECT pg_try_advisory_xact_lock($1)", int64(migrationLock)).Scan(&alone); err != nil || !alone {
			return err
		}
		db := stdlib.OpenDBFromPool(pool)
		defer db.Close()
		provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files,
			goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
		if err == nil {
			_, err = provider.Up(ctx)
		}
		return err
	})
}
