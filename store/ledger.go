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

type unitRow struct {
	Unit, PlanUnit int64
	Value          postgres.Count
	WorkerID       WorkerID
	CPUSeconds     float64
	FinishedAt     time.Time
}

// Ledger yields a job's finished units in order, until yield returns an error.
func (s *Store) Ledger(ctx context.Context, id JobID, yield func(Unit) error) error {
	const page = 10000
	for after := int64(-1); ; {
		rows, err := collect(ctx, s, pgx.RowToStructByName[unitRow], `
			SELECT u.unit, `+postgres.PlanUnit("j", "u")+` AS plan_unit, u.value, u.worker_id, u.cpu_seconds::numeric, u.finished_at
			FROM (SELECT * FROM units WHERE job_id = $1 AND unit > $2 ORDER BY unit LIMIT $3) u JOIN jobs j ON j.id = $1
			ORDER BY u.unit`, id, after, page)
		if err != nil {
			return err
		}
		ids := make([]WorkerID, len(rows))
		for i, row := range rows {
			ids[i] = row.WorkerID
		}
		workers, err := s.workersByID(ctx, ids)
		if err != nil {
			return err
		}
		for _, row := range rows {
			unit := Unit{Number: row.PlanUnit, Value: row.Value.Int, Worker: workers[row.WorkerID], CPUSeconds: row.CPUSeconds, FinishedAt: row.FinishedAt}
			if err := yield(unit); err != nil {
				return err
			}
			after = row.Unit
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

type conflictRow struct {
	JobID, FoundBy        JobID
	Unit                  int64
	Value, OtherValue     postgres.Count
	WorkerID, OtherWorker WorkerID
}

// Conflicts returns the conflicts over some jobs' units.
func (s *Store) Conflicts(ctx context.Context, ids ...JobID) ([]Conflict, error) {
	rows, err := collect(ctx, s, pgx.RowToStructByName[conflictRow], `
		SELECT job_id, unit, u.value, u.worker_id, c.found_by, c.value AS other_value, c.worker_id AS other_worker
		FROM conflicts c JOIN units u USING (job_id, unit)
		WHERE job_id = ANY($1) ORDER BY job_id, unit, c.found_by`, ids)
	if err != nil {
		return nil, err
	}
	var involved []WorkerID
	for _, row := range rows {
		involved = append(involved, row.WorkerID, row.OtherWorker)
	}
	workers, err := s.workersByID(ctx, involved)
	conflicts := make([]Conflict, len(rows))
	for i, row := range rows {
		conflicts[i] = Conflict{
			Job: row.JobID, Unit: row.Unit, Value: row.Value.Int, Worker: workers[row.WorkerID],
			FoundBy: row.FoundBy, Other: row.OtherValue.Int, ByWorker: workers[row.OtherWorker],
		}
	}
	return conflicts, err
}
