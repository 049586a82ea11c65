package store

import (
	"context"
	"math/big"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

// A Unit is the record of one finished unit.
type Unit struct {
	// Number is the unit's number in its plan. For a verification it is the
	// number of the unit that was recomputed.
	Number     int64
	Value      *big.Int
	Worker     Worker
	Code       solver.Code
	CPUSeconds float64
	FinishedAt time.Time
	// RecomputedBy is a worker that has computed it again and got the same value, or 0.
	RecomputedBy WorkerID
}

type unitRow struct {
	Unit, PlanUnit         int64
	Value                  postgres.Count
	WorkerID, RecomputedBy WorkerID
	Code                   solver.Code
	CPUSeconds             float64
	FinishedAt             time.Time
}

// units gives rows their workers.
func (s *Store) units(ctx context.Context, rows []unitRow) (units []Unit, _ error) {
	workers, err := workersOf(ctx, s, rows, func(r unitRow) []WorkerID { return []WorkerID{r.WorkerID} })
	for _, r := range rows {
		units = append(units, Unit{r.PlanUnit, r.Value.Int, workers[r.WorkerID], r.Code, r.CPUSeconds, r.FinishedAt, r.RecomputedBy})
	}
	return units, err
}

// Ledger yields a job's finished units in order, until yield returns an error. Each is followed by the values
// that dispute it, also from other jobs of its plan, and with repeats by all further computations of it that no vote has gone against.
func (s *Store) Ledger(ctx context.Context, id JobID, repeats bool, yield func(Unit) error) error {
	const page = 10000
	for after := int64(-1); ; {
		rows, err := collect(ctx, s, pgx.RowToStructByName[unitRow], `
			WITH page AS (SELECT * FROM units WHERE job_id = $1 AND unit > $2 ORDER BY unit LIMIT $3),
			     rivals AS MATERIALIZED (
				SELECT r.id FROM jobs j, disputed_jobs(j.problem_id) d JOIN jobs r ON r.id = d.job
				WHERE j.id = $1 AND r.id <> j.id AND j.verifies IS NULL AND (j.state = 'done' OR j.contested) AND is_same_plan(j, r))
			SELECT u.unit, plan_unit_of(j.sample, u.unit) AS plan_unit, u.value, u.worker_id, coalesce(u.code, '') AS code,
			       u.cpu_seconds::numeric, u.finished_at, u.recomputed_by
			FROM (SELECT unit, value, worker_id, code, cpu_seconds, finished_at, coalesce(recomputed_by, 0) AS recomputed_by, false AS is_repeat FROM page
			      UNION ALL
			      (SELECT theirs.unit, theirs.value, theirs.worker_id, theirs.code, theirs.cpu_seconds, theirs.finished_at, 0, true
			       FROM rivals, LATERAL (SELECT * FROM units WHERE job_id = rivals.id AND unit > $2 AND unit <= (SELECT max(unit) FROM page) OFFSET 0) theirs
			       JOIN page USING (unit) WHERE theirs.value <> page.value
			       UNION
			       SELECT unit, value, worker_id, code, cpu_seconds, finished_at, 0, true FROM repeats
			       WHERE ($4 OR in_dispute) AND job_id = $1 AND unit > $2 AND unit <= (SELECT max(unit) FROM page) AND NOT outvoted)) u JOIN jobs j ON j.id = $1
			ORDER BY u.unit, u.is_repeat, u.finished_at`, id, after, page, repeats)
		if err != nil {
			return err
		}
		units, err := s.units(ctx, rows)
		if err != nil {
			return err
		}
		for i, unit := range units {
			if err := yield(unit); err != nil {
				return err
			}
			after = rows[i].Unit
		}
		if len(rows) < page {
			return s.checkWhole(ctx, id, after >= 0)
		}
	}
}

// checkWhole returns an error if a job's units have been removed while some of them were read.
func (s *Store) checkWhole(ctx context.Context, id JobID, readAny bool) error {
	if !readAny {
		return nil
	}
	jobs, err := s.Jobs(ctx, id)
	if err != nil {
		return err
	}
	return jobs[0].CheckUnitsKept()
}
