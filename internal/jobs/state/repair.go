package state

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Round is one step of a repair.
type Round struct {
	// Job has been reopened. It is zero if the problem's results stand.
	Job store.Job
	// Votes is the number of its units that were in dispute.
	Votes int64
}

// roundTimeout is for the calls that compare or recount whole jobs.
const roundTimeout = time.Hour

// NextRound begins the next round of repairing a job's problem, or returns the one that is under way.
func (db *DB) NextRound(ctx context.Context, of store.JobID) (r Round, _ error) {
	if err := db.inspectParties(ctx, of); err != nil {
		return r, err
	}
	id, err := postgres.Only(postgres.Write(ctx, db.calls.Within(roundTimeout), pgx.RowTo[store.JobID], "SELECT coalesce(next_to_repair($1), 0)", of))
	if id == 0 {
		return r, err
	}
	job, err := db.Store().Job(ctx, id)
	if err != nil {
		return r, err
	}
	plan, err := solver.NewPlan(job.Spec)
	if err != nil {
		return r, err
	}
	r.Votes, err = postgres.Only(postgres.Read(ctx, db.scanning(job.UnitsDone), pgx.RowTo[int64], "SELECT count(DISTINCT unit) FROM repeats WHERE job_id = $1 AND in_dispute", id))
	if err == nil {
		err = db.beginRound(ctx, job, plan)
	}
	if err == nil {
		r.Job, err = db.Store().Job(ctx, id)
		db.SettleOverdue(ctx) // It may only need adding up again.
	}
	return r, err
}

func (db *DB) beginRound(ctx context.Context, job store.Job, plan *solver.Plan) error {
	refusals, err := postgres.Write(ctx, db.calls.Within(roundTimeout), pgx.RowToStructByName[refusal],
		"SELECT * FROM begin_round($1, $2, $3)", job.ID, finishedAt(job), plan.Units())
	if len(refusals) > 0 {
		return refusals[0].err()
	}
	return err
}

// inspectParties audits a job and all that are in dispute with it, since that may show which is at fault, and recomputes nothing.
func (db *DB) inspectParties(ctx context.Context, of store.JobID) error {
	parties, err := postgres.Read(ctx, db.calls, pgx.RowTo[store.JobID],
		"SELECT $1::bigint UNION SELECT d.job FROM jobs j, disputed_jobs(j.problem_id) d WHERE j.id = $1", of)
	for _, id := range parties {
		// What is found is on record, and a job that cannot be audited is taken as it is.
		if job, err := db.Audit(ctx, id); err != nil && (job.ID == 0 || !errors.Is(err, store.ErrDisagreement) && !errors.Is(err, store.ErrNotFound)) {
			return err
		}
	}
	return err
}

// DueRepairs returns a job of some of the problems whose repair waits for its next round. Others are not given those for a while.
func (db *DB) DueRepairs(ctx context.Context) ([]store.JobID, error) {
	return postgres.Write(ctx, db.calls, pgx.RowTo[store.JobID], `
		UPDATE disputes d SET repair_due = now() + interval '10 minutes' WHERE problem_id = ANY(ARRAY(
			SELECT problem_id FROM disputes WHERE repair_due <= now() LIMIT 10 FOR UPDATE SKIP LOCKED))
		RETURNING (SELECT coalesce(max(job), 0) FROM disputed_jobs(d.problem_id))`)
}

// CountDisputes counts the problems whose results do not stand.
func (db *DB) CountDisputes(ctx context.Context) (int64, error) {
	return postgres.Only(postgres.Read(ctx, db.calls, pgx.RowTo[int64], "SELECT count(*) FROM disputes"))
}
