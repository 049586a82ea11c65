package state

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/sample"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/store"
)

// SubmitVerification makes a job that recomputes some units of another, or all units of a finished one if the sample is nil.
func (db *DB) SubmitVerification(ctx context.Context, of store.JobID, sample []int64, fast bool) (store.JobID, error) {
	id, err := postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[store.JobID],
		"SELECT coalesce(submit_verification($1, $2, $3), 0)", of, sample, fast))
	if err == nil && id == 0 {
		err = fault.NotFound("job %d or its units are gone", of)
	}
	return id, err
}

// scanning returns the calls with time enough to read each of a job's units.
func (db *DB) scanning(job store.Job) postgres.DB {
	return db.calls.Within(time.Minute + time.Duration(job.UnitsDone)*10*time.Microsecond)
}

const unitsOfWorker = "FROM units WHERE job_id = $1 AND $2::bigint IN (0, worker_id)"

// CountUnits counts a job's finished units: those of one worker, or for 0 all.
func (db *DB) CountUnits(ctx context.Context, job store.Job, worker store.WorkerID) (int64, error) {
	return postgres.Only(postgres.Read(ctx, db.scanning(job), pgx.RowTo[int64], "SELECT count(*) "+unitsOfWorker, job.ID, worker))
}

// DrawUnits draws some of the first so many units that CountUnits counts.
func (db *DB) DrawUnits(ctx context.Context, job store.Job, worker store.WorkerID, among, size, seed int64) ([]int64, error) {
	return postgres.Read(ctx, db.scanning(job), pgx.RowTo[int64], `
		SELECT unit FROM (SELECT unit, row_number() OVER (ORDER BY unit) - 1 AS rank `+unitsOfWorker+`) ranked
		WHERE rank IN (SELECT unnest($3::bigint[])) ORDER BY unit`, job.ID, worker, sample.Indices(among, size, seed))
}

// AddsUpSoFar reports whether the finished units of a job under way are in its plan, and are as many and as much as it has booked.
func (db *DB) AddsUpSoFar(ctx context.Context, job store.Job) (bool, error) {
	return postgres.Only(postgres.Read(ctx, db.scanning(job), pgx.RowTo[bool], `
		SELECT NOT EXISTS (
			SELECT FROM jobs j, (SELECT count(*) AS present, coalesce(sum(value), 0) AS sum, max(unit) AS last FROM units WHERE job_id = $1) u
			WHERE id = $1 AND (present <> units_done OR sum <> subtotal OR last >= units))`, job.ID))
}
