package store

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// A WorkerID identifies one run of a worker process.
type WorkerID int64

// A Worker is a process that solves units.
type Worker struct {
	ID          WorkerID
	Host        string
	PID         int
	Build       string
	Kernel      string
	PlanVersion int // the newest that it knows
	Slots       int
	Busy        int    // slots in use; set only by Workers
	Trouble     string // what a server is refusing it, if anything; set only by Workers
	StartedAt   time.Time
	// ImportedFrom is set if this stands for a process elsewhere, and names the ledger that its units came in.
	ImportedFrom string
}

func (w Worker) String() string {
	if w.ImportedFrom != "" {
		return fmt.Sprintf("the file %s (%s, build %s, %s)", w.ImportedFrom, w.Host, w.Build, w.Kernel)
	}
	return fmt.Sprintf("worker %d (%s, build %s, %s)", w.ID, w.Host, w.Build, w.Kernel)
}

// Workers returns the workers that have been heard from lately.
func (s *Store) Workers(ctx context.Context) ([]Worker, error) {
	return collect(ctx, s, pgx.RowToStructByName[Worker], "SELECT "+workerColumns+`, coalesce(trouble, '') AS trouble, least(coalesce(held, 0), slots) AS busy
		FROM workers LEFT JOIN (SELECT worker_id, count(*) AS held FROM leases WHERE ticket IS NOT NULL AND NOT solved GROUP BY 1) l ON worker_id = id
		WHERE live_until > now() ORDER BY id`)
}

const workerColumns = "id, host, pid, build, kernel, plan_version, slots, started_at, coalesce(imported_from, '') AS imported_from"

// workersOf returns the workers that some rows name, whether they are live or not.
func workersOf[Row any](ctx context.Context, s *Store, rows []Row, named func(Row) []WorkerID) (map[WorkerID]Worker, error) {
	var ids []WorkerID
	for _, row := range rows {
		ids = append(ids, named(row)...)
	}
	workers, err := collect(ctx, s, pgx.RowToStructByNameLax[Worker],
		"SELECT "+workerColumns+" FROM workers WHERE id = ANY($1)", slices.Compact(slices.Sorted(slices.Values(ids))))
	byID := make(map[WorkerID]Worker, len(workers))
	for _, w := range workers {
		byID[w.ID] = w
	}
	return byID, err
}
