package state

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/sample"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// SubmitVerification makes a job that recomputes some units of another, or all units of a finished one if the sample is nil.
// The seed is only noted.
func (db *DB) SubmitVerification(ctx context.Context, of store.JobID, sample []int64, seed *int64, way solver.Way) (store.JobID, error) {
	id, err := postgres.Once[store.JobID](ctx, db.calls, "submit_verification($1, $2, $3, $4, $5)", of, sample, seed, way.Fast, way.Plain)
	if err == nil && id == 0 {
		err = fault.NotFound("job %d or its units are gone", of)
	}
	return id, err
}

// scanning returns the calls with time enough to read so many units.
func (db *DB) scanning(units int64) postgres.DB {
	return db.calls.Within(time.Minute + time.Duration(units)*10*time.Microsecond)
}

const unitsOfWorker = "FROM units WHERE job_id = $1 AND $2::bigint IN (0, worker_id)"

// CountUnits counts a job's finished units: those of one worker, or for 0 all.
func (db *DB) CountUnits(ctx context.Context, job store.Job, worker store.WorkerID) (int64, error) {
	return postgres.Only(postgres.Read(ctx, db.scanning(job.UnitsDone), pgx.RowTo[int64], "SELECT count(*) "+unitsOfWorker, job.ID, worker))
}

// DrawUnits draws some of the first so many units that CountUnits counts.
func (db *DB) DrawUnits(ctx context.Context, job store.Job, worker store.WorkerID, among, size, seed int64) ([]int64, error) {
	return postgres.Read(ctx, db.scanning(job.UnitsDone), pgx.RowTo[int64], `
		SELECT unit FROM (SELECT unit, row_number() OVER (ORDER BY unit) - 1 AS rank `+unitsOfWorker+`) ranked
		WHERE rank IN (SELECT unnest($3::bigint[])) ORDER BY unit`, job.ID, worker, sample.Indices(among, size, seed))
}

// Unfinished returns those of some units that a job has not finished.
func (db *DB) Unfinished(ctx context.Context, job store.JobID, units []int64) ([]int64, error) {
	return postgres.Read(ctx, db.calls.ForRows(len(units)), pgx.RowTo[int64],
		"SELECT asked FROM unnest($2::bigint[]) asked WHERE NOT EXISTS (SELECT FROM units WHERE job_id = $1 AND unit = asked)", job, units)
}
