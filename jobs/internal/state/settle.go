package state

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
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
	result, flaw := sums.answer()
	if flaw != nil {
		failure := store.FailedCheck
		if errors.Is(flaw, errTotalGone) {
			failure = store.FailedTotal
		}
		return db.FailJob(ctx, id, failure, flaw)
	}
	return postgres.Only(postgres.Write(ctx, db.calls.ForRows(int(sums.Chunks)), pgx.RowTo[bool],
		"SELECT finish_job($1, $2, $3, $4, $5)", id, sums.Subtotal, sums.Planned, postgres.Count{Int: result}, sums.Builds))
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

// Audit adds up a finished job's units again. It returns their answer, or the
// flaw that keeps them from giving one.
func (db *DB) Audit(ctx context.Context, id store.JobID) (answer *big.Int, flaw, err error) {
	sums, err := db.sumUnits(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	answer, flaw = sums.answer()
	if errors.Is(flaw, errTotalGone) {
		return nil, nil, fault.Advise(fault.SubmitAgain, fault.NotFound("job %d cannot be verified: %w", id, flaw))
	}
	return answer, flaw, nil
}

var errTotalGone = errors.New("the count that it builds on was deleted")

// unitSums is what a job's stored units and chunks add up to.
type unitSums struct {
	Board        []byte
	Goal         solver.Goal
	Verification bool
	Planned      int64
	Complete     bool           // its own count says that it has all its units and checks
	Subtotal     postgres.Count // by its own count, when the first page was read
	Total        postgres.Count // of the job that it builds on

	Present         int64
	Strays          int64 // units with a number outside the plan
	Sum             postgres.Count
	Chunks          int64
	StoredSolutions int64
	Builds          []string
}

// sumUnits reads a page at a time, so that each call keeps its deadline however large the job is.
func (db *DB) sumUnits(ctx context.Context, id store.JobID) (all unitSums, err error) {
	const pageUnits = 500_000
	for first := int64(0); first == 0 || first < all.Planned; first += pageUnits {
		// The last page has no end, and so takes in any strays.
		page, err := postgres.Only(postgres.Read(ctx, db.calls, pgx.RowToStructByName[unitSums], `
			SELECT p.board, j.goal, j.verifies IS NOT NULL AS verification, j.units AS planned, j.subtotal,
			       j.units_done = j.units AND NOT awaits_checks(j) AS complete,
			       (SELECT result FROM jobs WHERE id = j.total_job) AS total, u.*, c.*
			FROM jobs j JOIN problems p ON p.id = j.problem_id,
			     LATERAL (SELECT CASE WHEN $2::bigint + $3 < j.units THEN $2 + $3 - 1 ELSE 9223372036854775807 END AS last) page,
			     LATERAL (SELECT coalesce(sum(units), 0) AS present, coalesce(sum(strays), 0) AS strays, coalesce(sum(value), 0) AS sum,
			                     coalesce(array_agg((SELECT build FROM workers WHERE id = worker_id)), '{}') AS builds
			              FROM (SELECT worker_id, count(*) AS units, count(*) FILTER (WHERE unit >= j.units) AS strays, sum(value) AS value
			                    FROM units WHERE job_id = $1 AND unit BETWEEN $2 AND page.last GROUP BY worker_id) by_worker) u,
			     LATERAL (SELECT count(*) AS chunks, coalesce(sum(solutions), 0) AS stored_solutions
			              FROM chunks WHERE job_id = $1 AND unit BETWEEN $2 AND page.last) c
			WHERE j.id = $1 AND NOT j.deleted`, id, first, pageUnits))
		if errors.Is(err, pgx.ErrNoRows) {
			return all, fault.NoJob(id)
		} else if err != nil {
			return all, err
		}
		if first > 0 {
			page.add(all)
		}
		all = page
	}
	all.Builds = slices.Compact(slices.Sorted(slices.Values(all.Builds)))
	return all, nil
}

// add takes in the pages before.
func (s *unitSums) add(other unitSums) {
	s.Complete, s.Subtotal = s.Complete && other.Complete, other.Subtotal
	s.Present += other.Present
	s.Strays += other.Strays
	s.Sum.Int.Add(s.Sum.Int, other.Sum.Int)
	s.Chunks += other.Chunks
	s.StoredSolutions += other.StoredSolutions
	s.Builds = append(s.Builds, other.Builds...)
}

// answer returns the job's result, or why its units give none.
func (s unitSums) answer() (*big.Int, error) {
	var problem solver.Problem
	if err := problem.UnmarshalBinary(s.Board); err != nil {
		return nil, err
	}
	switch stored := big.NewInt(s.StoredSolutions * mirror.Factor(problem)); {
	case s.Strays > 0:
		return nil, fmt.Errorf("%d stored units are not in the plan", s.Strays)
	case s.Present != s.Planned:
		return nil, fmt.Errorf("only %d of its %d units are stored", s.Present, s.Planned)
	case s.Verification:
	case s.Goal == solver.All && stored.Cmp(s.Sum.Int) != 0:
		return nil, fmt.Errorf("its chunks hold %v solutions, but its units count %v", stored, s.Sum.Int)
	case s.Goal == solver.Fundamental && s.Total.Int == nil:
		return nil, errTotalGone
	case s.Goal == solver.Fundamental:
		return solver.FundamentalCount(s.Total.Int, s.Sum.Int)
	}
	return s.Sum.Int, nil
}
