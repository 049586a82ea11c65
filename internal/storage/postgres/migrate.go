package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/pause"
	"github.com/queens/queens/migrations"
)

// SchemaVersion is the one version of the schema that this build works on.
var SchemaVersion = migrations.Version()

var declaredSchema = strconv.Itoa(SchemaVersion)

// ErrOlderWorkers matches the refusal to migrate while workers of the old schema are live. The message names them.
var ErrOlderWorkers = errors.New("workers of an older build are live")

// storedVersion returns the database's schema version, or 0 if it has no schema. A newer one than this build's is an error.
func storedVersion(ctx context.Context, db DB) (int, error) {
	const undefinedTable = "42P01"
	version, err := Only(collect(ctx, db, []string{"SELECT set_config('queens.schema', '" + declaredSchema + "', true)"},
		pgx.RowTo[int], "SELECT coalesce(max(version_id), 0) FROM queens_migrations", nil))
	switch {
	case Code(err) == undefinedTable:
		return 0, nil
	case version > SchemaVersion:
		err = Exec(ctx, db, "SELECT") // The database words the refusal, as it does for any call.
	}
	return version, err
}

// CheckSchema fails unless the database has this build's schema. It writes nothing.
func CheckSchema(ctx context.Context, pool *pgxpool.Pool) error {
	switch version, err := storedVersion(ctx, Use(pool)); {
	case err != nil:
		return err
	case version == 0:
		return fault.Advise(fault.SubmitOrMigrate, fault.NotFound("the database holds nothing yet"))
	case version < SchemaVersion:
		// This is an operator's task, whichever program has met it.
		return fmt.Errorf("the database has schema version %d, and this build needs %d: run queens migrate", version, SchemaVersion)
	}
	return nil
}

// Migrate brings the schema to this build's version, wholly or not at all. It refuses while a worker is
// live, since that must be of an older build. Any number of processes may call it at once.
func Migrate(ctx context.Context, pool *pgxpool.Pool) error {
	return migrate(ctx, Use(pool), "live_until > now()")
}

// MigrateRestarted is Migrate for a server that the caller has just started, which no worker can have reached.
func MigrateRestarted(ctx context.Context, pool *pgxpool.Pool) error {
	return migrate(ctx, Use(pool), "false")
}

// migrate waits for nobody but the workers for which an SQL condition holds.
func migrate(ctx context.Context, db DB, isLive string) error {
	const longest, betweenTries = 10 * time.Minute, 50 * time.Millisecond
	return db.Within(longest).call(ctx, func(ctx context.Context) error {
		for {
			version, err := storedVersion(ctx, db)
			if err != nil || version == SchemaVersion {
				return err
			}
			if err := refuseOlderWorkers(ctx, db, version, isLive); err != nil {
				return err
			}
			// Without arguments, the statements go in one round trip and run as one transaction.
			_, err = db.pool.Exec(ctx, guard(version, isLive)+migrations.Upgrade(version))
			if err == nil {
				continue
			} else if !slices.Contains([]string{deadlock, lockNotAvailable}, Code(err)) {
				return fmt.Errorf("cannot update the database's schema: %w", err)
			}
			pause.For(ctx, betweenTries)
		}
	})
}

func refuseOlderWorkers(ctx context.Context, db DB, version int, isLive string) error {
	if version == 0 {
		return nil
	}
	live, err := collect(ctx, db, nil, pgx.RowTo[string],
		"SELECT format('worker %s (%s, pid %s, build %s)', id, host, pid, build) FROM workers WHERE "+isLive+" ORDER BY id LIMIT 20", nil)
	if len(live) == 0 {
		return err
	}
	return fmt.Errorf("the schema cannot go from version %d to %d while %w: stop %s", version, SchemaVersion, ErrOlderWorkers, strings.Join(live, ", "))
}

// guard starts an upgrade from a version. It fails as for a lock that is taken if another process is at it or has
// been, or if a worker has come meanwhile. A long wait would hold up all others, and use up a pooler's connections.
func guard(version int, isLive string) string {
	return fmt.Sprintf(`
		SET transaction_isolation = 'read committed';
		SET LOCAL lock_timeout = '1s';
		SET LOCAL statement_timeout = 0;
		SET LOCAL client_min_messages = warning;
		SET LOCAL queens.schema = %[1]d;
		DO $$
		DECLARE
			stored bigint := 0;
		BEGIN
			IF NOT pg_try_advisory_xact_lock(x'717565656e7300'::bigint) THEN
				RAISE lock_not_available;
			END IF;
			-- The functions keep this path, so it must mean the same to every role.
			PERFORM set_config('search_path', coalesce(
				(SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass('queens_migrations')), quote_ident(current_schema())), true);
			IF to_regclass('workers') IS NOT NULL AND to_regclass('queens_migrations') IS NOT NULL THEN
				LOCK TABLE workers;
				stored := CASE WHEN NOT EXISTS (SELECT FROM workers WHERE %[2]s) THEN (SELECT max(version_id) FROM queens_migrations) END;
			END IF;
			IF stored IS DISTINCT FROM %[1]d THEN
				RAISE lock_not_available;
			END IF;
		END $$;`, version, isLive)
}
