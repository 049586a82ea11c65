package state

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// Settle adds up a job that has all its units, and ends it with the result, or
// with the flaw that keeps them from giving one. It holds no lock while it adds.
// It reports false if the job has ended otherwise meanwhile, or if a crash of Postgres has undone its last units.
func (db *DB) Settle(ctx context.Context, id store.JobID) (ended bool, err error) {
	sums, err := db.sumUnits(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && !sums.Complete {
		return false, nil
	} else if err != nil {
		return false, err
	}
	result, err := sums.answer()
	if err == nil && sums.Sum.Int.Cmp(sums.Subtotal.Int) != 0 {
		err = flawIn(store.WrongSum, "its units give %v, but gave %v when they were stored", sums.Sum.Int, sums.Subtotal.Int)
	}
	if err == nil && sums.Repairing && sums.Chunks > 0 {
		// A repair must not end by settling damage that is still there.
		if err = db.decodeChunks(ctx, id, sums); err != nil && !errors.As(err, new(flaw)) {
			return false, err
		}
	}
	switch found, isFlaw := errors.AsType[flaw](err); {
	case isFlaw:
		return db.reject(ctx, id, sums, found)
	case errors.Is(err, errTotalGone):
		return db.FailJob(ctx, id, store.FailedTotal, err)
	case errors.Is(err, errTotalDisputed):
		return db.FailJob(ctx, id, store.FailedDisputed, err)
	case err != nil:
		return db.FailJob(ctx, id, store.FailedCheck, err)
	}
	return postgres.Only(postgres.Write(ctx, db.calls.ForRows(int(sums.Chunks)), pgx.RowTo[bool],
		"SELECT finish_job($1, $2, $3, $4, $5)", id, sums.Subtotal, sums.Planned, postgres.Count{Int: result}, sums.Builds))
}

func (db *DB) reject(ctx context.Context, id store.JobID, sums unitSums, found flaw) (ended bool, _ error) {
	plan, err := sums.plan()
	if err != nil {
		return false, err
	}
	return postgres.Only(postgres.Write(ctx, db.scanning(sums.Present), pgx.RowTo[bool],
		"SELECT reject_job($1, $2, $3, $4, $5, $6, $7)", id, sums.Subtotal, sums.Planned, plan.Units(), found.kind, found.detail(), found.Error()))
}

// FailJob fails a job and those that wait for it. It reports false if the job has ended already.
func (db *DB) FailJob(ctx context.Context, id store.JobID, kind store.Failure, cause error) (bool, error) {
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[bool], "SELECT fail_job($1, $2, $3)", id, kind, text(cause.Error())))
}

// OverdueSums returns some jobs that have all their units, and that nobody is settling.
// Others are not given the same jobs for a while.
func (db *DB) OverdueSums(ctx context.Context) ([]store.JobID, error) {
	return postgres.Write(ctx, db.calls, pgx.RowTo[store.JobID], `
		UPDATE jobs SET sum_due = now() + time_to_sum(units) WHERE id = ANY(ARRAY(
			SELECT id FROM jobs WHERE state = 'running' AND sum_due <= now() ORDER BY sum_due LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED))
		RETURNING id`)
}

// SettleOverdue settles such jobs, so that they need no worker. If it fails, a worker takes them up all the same.
func (db *DB) SettleOverdue(ctx context.Context) {
	complete, _ := db.OverdueSums(ctx)
	for _, id := range complete {
		_, _ = db.Settle(ctx, id)
	}
}
