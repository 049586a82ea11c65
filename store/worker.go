package store

import (
	"context"
	"fmt"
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
	Busy        int // slots in use; set only by Workers
	StartedAt   time.Time
}

func (w Worker) String() string {
	return fmt.Sprintf("worker %d (%s, build %s, %s)", w.ID, w.Host, w.Build, w.Kernel)
}

// workerColumns lists what Worker.fields scans, of a table alias.
func workerColumns(alias string) string {
	return fmt.Sprintf("%[1]s.id, %[1]s.host, %[1]s.pid, %[1]s.build, %[1]s.kernel, %[1]s.plan_version, %[1]s.slots, %[1]s.started_at", alias)
}

func (w *Worker) fields() []any {
	return []any{&w.ID, &w.Host, &w.PID, &w.Build, &w.Kernel, &w.PlanVersion, &w.Slots, &w.StartedAt}
}

// Workers returns the workers that have been heard from lately.
func (s *Store) Workers(ctx context.Context) ([]Worker, error) {
	scan := func(row pgx.CollectableRow) (w Worker, err error) {
		err = row.Scan(append(w.fields(), &w.Busy)...)
		return w, err
	}
	return collect(ctx, s, scan, "SELECT "+workerColumns("w")+`, (SELECT count(*) FROM leases WHERE worker_id = w.id)
		FROM workers w WHERE live_until > now() ORDER BY id`)
}
