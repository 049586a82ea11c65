package state

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// control changes all of the jobs, or none. Workers notice when they next renew their leases.
func (db *DB) control(ctx context.Context, ids []store.JobID, change func(pgx.Tx, lockedJob) error) error {
	// Newest first, so that a job is reached before one that takes it along.
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	slices.Reverse(ids)
	return db.transact(ctx, begin, func(tx pgx.Tx) error {
		for _, id := range ids {
			job, err := lockJob(ctx, tx, id)
			if errors.Is(err, pgx.ErrNoRows) {
				return fault.NoJob(id)
			}
			if err == nil {
				err = change(tx, job)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Pause stops work on jobs until they are resumed.
func (db *DB) Pause(ctx context.Context, ids []store.JobID) error {
	return db.control(ctx, ids, func(tx pgx.Tx, job lockedJob) error {
		if job.state.Ended() {
			return fault.Invalid("job %d is %s, so there is nothing to pause", job.id, job.state)
		}
		_, err := tx.Exec(ctx, "UPDATE jobs SET state = 'paused' WHERE id = $1", job.id)
		return err
	})
}

// Cancel ends jobs, and keeps their finished units.
func (db *DB) Cancel(ctx context.Context, ids []store.JobID) error {
	return db.control(ctx, ids, func(tx pgx.Tx, job lockedJob) error {
		if job.state == store.Done || job.state == store.Failed {
			return fault.Advise(fault.DeleteJob, fault.Invalid("job %d is %s, so there is nothing to cancel", job.id, job.state))
		}
		_, err := tx.Exec(ctx, "UPDATE jobs SET state = 'cancelled', finished_at = coalesce(finished_at, now()) WHERE id = $1", job.id)
		if err != nil {
			return err
		}
		return failDependents(ctx, tx, job.id, "was cancelled")
	})
}

// Resume takes up paused, failed or cancelled jobs with fresh attempts, and the counts they build on.
func (db *DB) Resume(ctx context.Context, ids []store.JobID) error {
	return db.control(ctx, ids, func(tx pgx.Tx, job lockedJob) error {
		switch {
		case job.state == store.Done:
			return fault.Advise(fault.ComputeAgain, fault.Invalid("job %d is done, so there is nothing to resume", job.id))
		case job.goal == solver.Fundamental && job.verifies == 0 && job.totalJob == 0:
			return fault.Invalid("job %d cannot go on: %w", job.id, errTotalGone)
		case job.totalJob != 0:
			total, err := lockJob(ctx, tx, job.totalJob)
			if err == nil {
				err = resume(ctx, tx, total)
			}
			if err != nil {
				return err
			}
		}
		return resume(ctx, tx, job)
	})
}

func resume(ctx context.Context, tx pgx.Tx, job lockedJob) error {
	if job.state == store.Running || job.state == store.Done {
		return nil
	}
	// Workers dropped the tasks that they met while the job stood still.
	_, err := tx.Exec(ctx, `
		WITH reset AS (
			UPDATE leases SET failures = 0, losses = 0, ticket = CASE WHEN worker_id IS NOT NULL THEN ticket END WHERE job_id = $1)
		UPDATE jobs SET state = 'running', error = NULL, finished_at = NULL, served = `+leastServed("jobs.priority")+` WHERE id = $1`, job.id)
	if err != nil {
		return err
	}
	job.state = store.Running
	_, err = settle(ctx, tx, job) // its last units may have come in meanwhile
	return err
}

// Delete removes jobs with their units, solutions and verifications.
func (db *DB) Delete(ctx context.Context, ids []store.JobID) error {
	// Removing millions of units is slow, and offers must not wait for it. So the jobs end first.
	var heldSolutions bool
	err := db.control(ctx, ids, func(tx pgx.Tx, job lockedJob) error {
		heldSolutions = heldSolutions || job.goal == solver.All
		built, err := collect(ctx, tx, pgx.RowTo[store.JobID], "SELECT id FROM jobs WHERE total_job = $1 AND state = 'done' AND id <> ALL($2)", job.id, ids)
		if len(built) > 0 {
			// It would stand undisputed, even if this job is being deleted for being wrong.
			return fault.Invalid("the fundamental count of job %d builds on job %d: name both to delete them", built[0], job.id)
		}
		if err == nil {
			_, err = tx.Exec(ctx, "UPDATE jobs SET state = 'cancelled' WHERE $1 IN (id, verifies) AND state = 'running'", job.id)
		}
		return cmp.Or(err, failDependents(ctx, tx, job.id, "was deleted"))
	})
	if err == nil {
		_, err = db.pool.Exec(ctx, "DELETE FROM jobs WHERE id = ANY($1)", ids)
	}
	if err == nil && heldSolutions {
		// Frees the space now. Should it fail, autovacuum does the same later.
		_, _ = db.pool.Exec(ctx, "VACUUM chunks, chunk_ranks")
	}
	return err
}
