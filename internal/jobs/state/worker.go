package state

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// ErrUnregistered says that the database has forgotten a worker, as after a restore.
var ErrUnregistered = errors.New("the database no longer knows this worker: start it again")

// Register records a worker of this build, live for one term, and returns its id.
func (db *DB) Register(ctx context.Context, w store.Worker, term time.Duration) (store.WorkerID, error) {
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[store.WorkerID], `
		INSERT INTO workers (host, pid, build, kernel, plan_version, slots, live_until)
		VALUES ($1, $2, $3, $4, $5, $6, now() + $7::interval) RETURNING id`,
		w.Host, w.PID, w.Build, w.Kernel, w.PlanVersion, w.Slots, term))
}

// Retire hands back all that a worker holds, at no cost in attempts.
func (db *DB) Retire(ctx context.Context, id store.WorkerID) error {
	return postgres.Exec(ctx, db.calls, `
		WITH retired AS (UPDATE workers SET live_until = now() WHERE id = $1)
		UPDATE leases SET ticket = NULL, worker_id = NULL, expires_at = NULL WHERE ticket IS NOT NULL AND worker_id = $1`, id)
}

// A Report is what a worker says of a unit that it holds.
type Report struct {
	Ticket Ticket `json:"ticket"`
	// CPUSeconds is all that the unit has had, on this worker and before.
	CPUSeconds float64 `json:"cpu_seconds"`
	// Place is nil unless there is a new one to save. An empty one makes the unit start over.
	Place bytea `json:"place"`
	// Solved says that the unit waits to be stored, and takes no slot.
	Solved bool `json:"solved"`
}

// bytea is bytes as Postgres reads them from JSON.
type bytea []byte

func (b bytea) MarshalJSON() ([]byte, error) {
	if b == nil {
		return []byte("null"), nil
	}
	return fmt.Appendf(nil, `"\\x%x"`, []byte(b)), nil
}

// A Renewal is the answer to a worker's reports.
type Renewal struct {
	Registered bool
	Wanted     []Ticket      // those that are still worth working on
	Yielding   []Ticket      // those whose slots another job is owed
	Ended      []store.JobID // the jobs that the reported time has taken past their limit
}

// A Beat is all that a worker says of itself.
type Beat struct {
	Units   []Report
	Ahead   int    // further units that it wants in the window
	Trouble string // what a server is refusing it, if anything
}

// Renew extends a worker's life and the reported leases by a term, and saves their places.
func (db *DB) Renew(ctx context.Context, worker store.WorkerID, beat Beat, term time.Duration) (Renewal, error) {
	renewal, err := postgres.Only(postgres.Write(ctx, db.calls, pgx.RowToStructByName[Renewal], `
		SELECT registered, wanted::text[], yielding::text[], ended
		FROM renew_leases($1, $2, $3, nullif($4, ''), ARRAY(SELECT r FROM json_populate_recordset(NULL::report, $5) r))`,
		worker, term, beat.Ahead, text(beat.Trouble), beat.Units))
	if err == nil && !renewal.Registered {
		err = ErrUnregistered
	}
	return renewal, err
}
