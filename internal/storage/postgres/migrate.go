package postgres

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/base/pause"
	"github.com/queens/queens/migrations"
)

// ErrMustWait matches the refusal to migrate for now. The message says who is in the way.
var ErrMustWait = errors.New("cannot be updated yet")

// Migrate brings the schema to this build's version, wholly or not at all. It refuses while a worker is
// live, since that must be of an older build. Any number of processes may call it at once.
func Migrate(ctx context.Context, pool *pgxpool.Pool) error {
	return migrate(ctx, Use(pool), "live_until > now()")
}

// MigrateRestarted is Migrate for local mode, which has just ended its worker and its server. That worker may
// still look live, so none is waited for. One that was started by hand stops when it meets the new schema.
func MigrateRestarted(ctx context.Context, pool *pgxpool.Pool) error {
	return migrate(ctx, Use(pool), "false")
}

// migrate heeds the workers for which an SQL condition holds.
func migrate(ctx context.Context, db DB, isLive string) error {
	const longest, betweenTries, afterLock, mostLocked = 10 * time.Minute, 50 * time.Millisecond, time.Second, 8
	db = db.Within(longest) // Even reading waits for another process's migration.
	return db.call(ctx, func(ctx context.Context) error {
		for locked := 0; ; {
			version, err := db.storedVersion(ctx)
			switch {
			case err != nil || version == SchemaVersion:
				return err
			case version > SchemaVersion:
				return OtherSchema(version)
			}
			if err := refuseOlderWorkers(ctx, db, version, isLive); err != nil {
				return err
			}
			// Without arguments, the statements go in one round trip and run as one transaction.
			switch _, err = db.pool.Exec(ctx, guard(version, isLive)+migrations.Upgrade(version)); {
			case err == nil:
				return nil
			case Locked(err) && locked == mostLocked:
				return fmt.Errorf("the schema %w, since another session keeps its tables locked: let any backup or open transaction end", ErrMustWait)
			case Locked(err):
				locked++
				pause.For(ctx, afterLock)
			case Code(err) == deadlock || Code(err) == overtaken:
				pause.For(ctx, betweenTries)
			default:
				return fmt.Errorf("cannot update the database's schema, which is unchanged: %w%s", err, detailOf(err))
			}
		}
	})
}

// detailOf names what is in the way of a change, such as a user's view of a column that goes.
func detailOf(err error) string {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.Detail != "" {
		return ": " + strings.ReplaceAll(refusal.Detail, "\n", "; ")
	}
	return ""
}

func refuseOlderWorkers(ctx context.Context, db DB, version int, isLive string) error {
	if version == 0 {
		return nil
	}
	var live []string
	err := db.send(ctx, func(batch *pgx.Batch) {
		batch.Queue("SELECT ARRAY(SELECT format('worker %s (%s, pid %s, build %s)', id, host, pid, build) FROM workers WHERE " + isLive + " ORDER BY id LIMIT 20)").
			QueryRow(func(row pgx.Row) error { return row.Scan(&live) })
	})
	if len(live) == 0 {
		return err
	}
	// They may be new workers, of a process that has migrated meanwhile.
	if now, err := db.storedVersion(ctx); err != nil || now != version {
		return err
	}
	return fmt.Errorf("the schema %w from version %d to %d, since an older build is at work: stop %s", ErrMustWait, version, SchemaVersion, strings.Join(live, ", "))
}

const overtaken = "40001"

// guard starts an upgrade from a version. It is overtaken if another process is at it or has been, or if a worker
// has come meanwhile. It waits little for locks, since that holds up all others, and uses up a pooler's connections.
func guard(version int, isLive string) string {
	return fmt.Sprintf(`
		SET transaction_isolation = 'read committed';
		SET LOCAL lock_timeout = '500ms';
		SET LOCAL statement_timeout = 0;
		SET LOCAL client_min_messages = warning;
		SET LOCAL queens.schema = %[1]d;
		DO $$
		DECLARE
			stored bigint := 0;
			versions pg_class;
		BEGIN
			IF NOT pg_try_advisory_xact_lock(x'717565656e7300'::bigint) THEN
				RAISE serialization_failure;
			END IF;
			SELECT * INTO versions FROM pg_class WHERE oid = to_regclass('queens_migrations');
			-- The functions keep this path, so it must mean the same to every role.
			PERFORM set_config('search_path', coalesce(versions.relnamespace::regnamespace::text, quote_ident(current_schema())), true);
			IF versions.oid IS NOT NULL AND to_regclass('workers') IS NOT NULL THEN
				-- What is made belongs to the owner of the rest, also if an administrator makes it.
				PERFORM set_config('role', pg_get_userbyid(versions.relowner), true);
				LOCK TABLE workers;
				stored := CASE WHEN NOT EXISTS (SELECT FROM workers WHERE %[2]s) THEN (SELECT max(version_id) FROM queens_migrations) END;
			END IF;
			IF stored IS DISTINCT FROM %[1]d THEN
				RAISE serialization_failure;
			END IF;
		END $$;`, version, isLive)
}
