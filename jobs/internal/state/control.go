package state

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/store"
)

// A refusal names the job that keeps a change from being made, and why.
type refusal struct {
	Job, Other store.JobID
	Reason     refusalReason
	State      store.State
}

type refusalReason string

const (
	missing        refusalReason = "missing"
	notPausable    refusalReason = "cannot_be_paused"
	notCancellable refusalReason = "cannot_be_cancelled"
	notResumable   refusalReason = "not_resumable"
	totalGone      refusalReason = "total_gone"
	outOfTime      refusalReason = "out_of_time"
	builtOn        refusalReason = "built_on"
	beyondRepair   refusalReason = "beyond_repair"
)

func (r refusal) err() error {
	switch r.Reason {
	case missing:
		return fault.NoJob(r.Job)
	case notPausable:
		return fault.Invalid("job %d is %s, so there is nothing to pause", r.Job, r.State)
	case notCancellable:
		return fault.Advise(fault.DeleteJob, fault.Invalid("job %d is %s, so there is nothing to cancel", r.Job, r.State))
	case notResumable:
		return fault.Advise(fault.ComputeAgain, fault.Invalid("job %d is done, so there is nothing to resume", r.Job))
	case totalGone:
		return fault.Advise(fault.SubmitAgain, fault.Invalid("job %d cannot go on: %w", r.Job, errTotalGone))
	case outOfTime:
		return fault.AdviseOn(r.Job, fault.GrantTime, fault.Invalid("job %d has used up its CPU time", r.Job))
	case builtOn:
		return fault.Invalid("the fundamental count of job %d builds on job %d: name both to delete them", r.Other, r.Job)
	case beyondRepair:
		return fault.Disagreement("job %d cannot be repaired here: independent code has confirmed every unit, so try again with a worker on another host; "+
			"if that agrees, the fault is in what both codes share, such as the plan, or in the value that the job is held to", r.Job)
	}
	return fault.Invalid("job %d cannot be changed: %s", r.Job, r.Reason)
}

// control changes all of the jobs, or none. Workers notice when they next renew their leases.
func (db *DB) control(ctx context.Context, call string, ids []store.JobID, more ...any) error {
	refusals, err := postgres.Write(ctx, db.calls.ForRows(len(ids)), pgx.RowToStructByName[refusal], "SELECT * FROM "+call, append([]any{ids}, more...)...)
	if len(refusals) > 0 {
		return refusals[0].err()
	}
	return err
}

// Stop pauses or cancels jobs. If it is to skip those that have ended, its locks keep the others from ending.
func (db *DB) Stop(ctx context.Context, ids []store.JobID, as store.State, skipEnded bool) error {
	return db.control(ctx, `stop_jobs(CASE WHEN NOT $3 THEN $1::bigint[]
		ELSE ARRAY(SELECT id FROM jobs WHERE id = ANY($1) AND state IN ('running', 'paused') ORDER BY id FOR NO KEY UPDATE) END, $2)`, ids, as, skipEnded)
}

// Resume takes up paused, failed or cancelled jobs with fresh attempts, and the
// counts that they build on. Unless the grant is 0, each may take so much more CPU time.
func (db *DB) Resume(ctx context.Context, ids []store.JobID, grant time.Duration) error {
	if err := db.control(ctx, "resume_jobs($1, nullif($2::float8, 0))", ids, grant.Seconds()); err != nil {
		return err
	}
	db.SettleOverdue(ctx) // Their last units may have come in while they stood still.
	return nil
}

// Delete removes jobs with their units, solutions and verifications. They are
// gone for everyone at once. If it is interrupted after that, workers remove their rows.
func (db *DB) Delete(ctx context.Context, ids []store.JobID) error {
	if err := db.control(ctx, "delete_jobs($1)", ids); err != nil {
		return err
	}
	return db.purge(ctx, ids)
}
