package store

import (
	"context"
	"math/big"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
)

// A Unit is the record of one finished unit.
type Unit struct {
	// Number is the unit's number in its plan. For a verification it is the
	// number of the unit that was recomputed.
	Number     int64
	Value      *big.Int
	Worker     Worker
	CPUSeconds float64
	FinishedAt time.Time
}

// Ledger yields a job's finished units in order, until yield returns an error.
func (s *Store) Ledger(ctx context.Context, id JobID, yield func(Unit) error) error {
	const page = 10000
	for after := int64(-1); ; {
		units, err := collect(ctx, s, func(row pgx.CollectableRow) (u Unit, err error) {
			err = row.Scan(append(u.Worker.fields(), &after, &u.Number, postgres.Count(&u.Value), &u.CPUSeconds, &u.FinishedAt)...)
			return u, err
		}, "SELECT "+workerColumns("w")+`, u.unit, `+postgres.PlanUnit("j", "u")+`, u.value, u.cpu_seconds::numeric, u.finished_at
			FROM (SELECT * FROM units WHERE job_id = $1 AND unit > $2 ORDER BY unit LIMIT $3) u
			JOIN workers w ON w.id = u.worker_id JOIN jobs j ON j.id = $1
			ORDER BY u.unit`, id, after, page)
		if err != nil {
			return err
		}
		for _, unit := range units {
			if err := yield(unit); err != nil {
				return err
			}
		}
		if len(units) < page {
			return nil
		}
	}
}

// A Conflict is a second value for a unit that differs from the one recorded.
type Conflict struct {
	Job      JobID
	Unit     int64
	Value    *big.Int
	Worker   Worker
	FoundBy  JobID // a verification, or the job itself if the unit was delivered twice
	Other    *big.Int
	ByWorker Worker
}

// Conflicts returns the conflicts over some jobs' units.
func (s *Store) Conflicts(ctx context.Context, ids ...JobID) ([]Conflict, error) {
	scan := func(row pgx.CollectableRow) (c Conflict, err error) {
		fields := append(c.Worker.fields(), c.ByWorker.fields()...)
		err = row.Scan(append(fields, &c.Job, &c.Unit, postgres.Count(&c.Value), &c.FoundBy, postgres.Count(&c.Other))...)
		return c, err
	}
	return collect(ctx, s, scan, "SELECT "+workerColumns("w")+", "+workerColumns("other")+`, c.job_id, c.unit, u.value, c.found_by, c.value
		FROM conflicts c JOIN units u USING (job_id, unit)
		JOIN workers w ON w.id = u.worker_id JOIN workers other ON other.id = c.worker_id
		WHERE c.job_id = ANY($1) ORDER BY c.job_id, c.unit, c.found_by`, ids)
}
