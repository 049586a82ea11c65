package state

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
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
	costly         refusalReason = "costly" // Other has the seconds.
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
		return fault.AdviseOn(r.Other, fault.DeleteDependent, fault.Invalid("the fundamental count of job %d builds on job %d", r.Other, r.Job))
	case costly:
		return fault.Advise(fault.ForceDeletion, fault.Invalid("nothing was deleted, since no other job repeats %s of that CPU time", words.Seconds(float64(r.Other))))
	case beyondRepair:
		return fault.Disagreement("job %d cannot be repaired here: independent code has confirmed every unit, so try again with a worker on another host; "+
			"if that agrees, the fault is in what both codes share, such as the plan, or in the value that the job is held to", r.Job)
	}
	return fault.Invalid("job %d cannot be changed: %s", r.Job, r.Reason)
}

// explainRefusal words the error of a call that was undone by the function undo_for.
func explainRefusal(err error) error {
	const refused = "QN004"
	var r refusal
	if raised, ok := errors.AsType[*pgconn.PgError](err); ok && raised.Code == refused && json.Unmarshal([]byte(raised.Detail), &r) == nil {
		return r.err()
	}
	return err
}

// A Change is what becomes of jobs.
type Change string

// The changes.
const (
	Pause  Change = "paused"
	Cancel Change = "cancelled"
	Delete Change = "deleted"
)

// MostLostUnforced is the CPU time that a deletion may lose unless it is forced.
const MostLostUnforced = time.Hour

// A Target is the jobs of a change.
type Target struct {
	IDs []store.JobID
	// FoundBy is the search that gave the jobs, if one did. The change then speaks only for the submissions that have its labels and
	// were made before its Until. It spares a job that another wants, and passes over those that it no longer applies to.
	FoundBy *store.JobFilter
	// Force lets a deletion lose more than an hour of CPU time that no other job repeats.
	Force bool
	// Trial only says what would happen.
	Trial bool
}

// A Reach says how far a change has gone.
type Reach struct {
	// Changed includes the Totals, which were made for jobs of the target.
	Changed, Totals []store.JobID
	// Spared jobs are wanted by another submission, or by a fundamental count.
	Spared []store.JobID
	// LostSeconds is the CPU time of deleted jobs that no other job repeats.
	LostSeconds float64 `json:"lost_seconds"`
}

// NeedsForce reports whether a deletion loses more than it may by default.
func (r Reach) NeedsForce() bool { return r.LostSeconds > MostLostUnforced.Seconds() }

// Control changes all of a target's jobs, or none. Workers notice when they next renew their leases.
// Deleted jobs are gone for everyone at once. If it is interrupted after that, workers remove their rows.
func (db *DB) Control(ctx context.Context, change Change, t Target) (Reach, error) {
	var labels []string
	until := pgtype.Timestamptz{InfinityModifier: pgtype.Infinity, Valid: true}
	if t.FoundBy != nil {
		if labels = append([]string{}, t.FoundBy.Labels...); !t.FoundBy.Until.IsZero() {
			until = pgtype.Timestamptz{Time: t.FoundBy.Until, Valid: true}
		}
	}
	allowed := pgtype.Float8{Float64: MostLostUnforced.Seconds(), Valid: !t.Force}
	reach, err := postgres.Once[Reach](ctx, db.calls.ForRows(len(t.IDs)), "control_jobs($1, $2, $3, $4, $5, $6)", t.IDs, change, labels, until, allowed, t.Trial)
	if err == nil && change == Delete && !t.Trial {
		err = db.purge(ctx, reach.Changed)
	}
	return reach, explainRefusal(err)
}

// Resume takes up paused, failed or cancelled jobs with fresh attempts, and the
// counts that they build on. Unless the grant is 0, each may take so much more CPU time.
func (db *DB) Resume(ctx context.Context, ids []store.JobID, grant time.Duration) error {
	_, err := postgres.Once[bool](ctx, db.calls.ForRows(len(ids)), "(SELECT undo_for(r) FROM resume_jobs($1, nullif($2::float8, 0)) r)", ids, grant.Seconds())
	if err == nil {
		db.SettleOverdue(ctx) // Their last units may have come in while they stood still.
	}
	return explainRefusal(err)
}
