package state

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/chunk"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// PurgeOverdue removes some of the rows that an interrupted Delete, or an interrupted shrinking of a sweep, has left.
func (db *DB) PurgeOverdue(ctx context.Context) error {
	ids, err := postgres.Write(ctx, db.calls, pgx.RowTo[store.JobID], `
		UPDATE jobs SET purge_due = now() + interval '1 minute' WHERE id = ANY(ARRAY(
			SELECT id FROM jobs WHERE purge_due <= now() ORDER BY purge_due LIMIT 1000 FOR NO KEY UPDATE SKIP LOCKED))
		RETURNING id`)
	if len(ids) == 0 {
		return err
	}
	return db.purge(ctx, ids)
}

// purge removes the rows of deleted jobs and their verifications, and the units
// of jobs that keep only their result. Each call removes a bounded number.
func (db *DB) purge(ctx context.Context, ids []store.JobID) error {
	const pageJobs, fewUnits = 500, 100
	type largeJob struct {
		ID    store.JobID
		IsSet bool
	}
	heldSets := false
	for page := range slices.Chunk(ids, pageJobs) {
		large, err := postgres.Read(ctx, db.calls, pgx.RowToStructByName[largeJob], `
			SELECT id, goal = 'solutions' AS is_set FROM jobs
			WHERE (id = ANY($1) OR verifies = ANY($1) AND deleted) AND purge_due IS NOT NULL AND (units_done > $2 OR goal = 'solutions')`, page, fewUnits)
		for _, job := range large {
			if job.IsSet && err == nil {
				heldSets, err = true, db.purgeChunks(ctx, job.ID)
			}
			for _, table := range []string{"due_checks", "repeats", "units"} {
				if err == nil {
					err = db.purgeUnits(ctx, table, job.ID)
				}
			}
		}
		if err != nil {
			return err
		}
		err = postgres.Exec(ctx, db.calls.ForRows(len(page)*fewUnits), `
			WITH shrunk AS (UPDATE jobs SET purge_due = NULL WHERE id = ANY($1) AND units_dropped RETURNING id),
			     dropped AS (DELETE FROM units WHERE job_id = ANY(ARRAY(TABLE shrunk))),
			     repeated AS (DELETE FROM repeats WHERE job_id = ANY(ARRAY(TABLE shrunk)))
			DELETE FROM jobs WHERE id = ANY($1) AND deleted`, page)
		if err != nil {
			return err
		}
	}
	if heldSets {
		// This frees the space now. Should it fail, autovacuum does the same later.
		_ = db.calls.Within(time.Minute).Vacuum(ctx, "chunks, chunk_ranks, staged_chunks")
	}
	return nil
}

const purgePage = 5000

// Each page starts where the last one ended, so that none reads past the dead rows of the others.
func (db *DB) purgeUnits(ctx context.Context, table string, job store.JobID) error {
	for last := new(int64(0)); last != nil; {
		var err error
		last, err = postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[*int64], fmt.Sprintf(`
			WITH gone AS (
				DELETE FROM %[1]s WHERE ctid = ANY(ARRAY(SELECT ctid FROM %[1]s WHERE job_id = $1 AND unit >= $2 ORDER BY unit LIMIT $3)) RETURNING unit)
			SELECT max(unit) FROM gone`, table), job, *last, purgePage))
		if err != nil {
			return err
		}
	}
	return nil
}

func (db *DB) purgeChunks(ctx context.Context, job store.JobID) error {
	for _, table := range []string{"chunks", "staged_chunks"} {
		for last := []chunk.Place{{Unit: -1}}; len(last) > 0; {
			var err error
			last, err = postgres.Write(ctx, db.calls, pgx.RowToStructByName[chunk.Place], fmt.Sprintf(`
				WITH gone AS (
					DELETE FROM %[1]s WHERE ctid = ANY(ARRAY(
						SELECT ctid FROM %[1]s WHERE job_id = $1 AND (unit, seq) > ($2, $3) ORDER BY unit, seq LIMIT $4)) RETURNING unit, seq)
				SELECT unit, seq FROM gone ORDER BY unit DESC, seq DESC LIMIT 1`, table), job, last[0].Unit, last[0].Seq, purgePage)
			if err != nil {
				return err
			}
		}
	}
	return nil
}
