package postgres

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/migrations"
)

// SchemaVersion is the one version of the schema that this build works on.
var SchemaVersion = migrations.Version()

// RequireSchema is the statement without which no table takes a write. It fails unless the database has this build's schema.
var RequireSchema = fmt.Sprintf("SELECT require_schema('%d')", SchemaVersion)

// An OtherSchema is the error for a database that has this version, which is not this build's.
type OtherSchema int

func (version OtherSchema) Error() string {
	step := "use a newer build"
	if int(version) < SchemaVersion {
		step = "run queens migrate" // This is an operator's task, whichever program has met it.
	}
	return fmt.Sprintf("the database has schema version %d, and this build needs %d: %s", version, SchemaVersion, step)
}

// storedVersion returns the database's schema version, or 0 if it has no schema.
func (db DB) storedVersion(ctx context.Context) (version int, err error) {
	const undefinedTable = "42P01"
	err = db.send(ctx, func(batch *pgx.Batch) {
		batch.Queue("SELECT set_config('queens.schema', $1, true)", strconv.Itoa(SchemaVersion))
		batch.Queue("SELECT coalesce(max(version_id), 0) FROM queens_migrations").QueryRow(func(row pgx.Row) error { return row.Scan(&version) })
	})
	if Code(err) == undefinedTable {
		return 0, nil
	}
	return version, err
}

// blameSchema returns an OtherSchema if that is why a call failed. A statement is parsed
// before RequireSchema runs, so it may fail for a name that the other schema lacks.
func (db DB) blameSchema(ctx context.Context, err error) error {
	const refusedSchema, badName = "QN002", "42"
	if code := Code(err); code == refusedSchema || strings.HasPrefix(code, badName) {
		if version, unknown := db.storedVersion(ctx); unknown == nil && version != SchemaVersion {
			return OtherSchema(version)
		}
	}
	return err
}

// Open is Connect for a database that must have this build's schema already. It writes nothing.
func Open(ctx context.Context, url string) (*pgxpool.Pool, error) {
	pool, err := Connect(ctx, url)
	if err != nil {
		return nil, err
	}
	if err := checkSchema(ctx, pool); err != nil {
		pool.Close()
		return nil, err
	}
	return pool, nil
}

func checkSchema(ctx context.Context, pool *pgxpool.Pool) error {
	switch version, err := Use(pool).storedVersion(ctx); {
	case err != nil || version == SchemaVersion:
		return err
	case version == 0:
		return fault.Advise(fault.SubmitOrMigrate, fault.NotFound("the database holds nothing yet"))
	default:
		return OtherSchema(version)
	}
}
