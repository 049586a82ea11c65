package state

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A lockedJob is a job's row, held until the transaction ends.
type lockedJob struct {
	id, verifies, totalJob         store.JobID
	goal                           solver.Goal
	state                          store.State
	units, unitsDone, maxSolutions int64
	unitsDropped                   bool
	subtotal                       *big.Int
}

func lockJob(ctx context.Context, tx pgx.Tx, id store.JobID) (j lockedJob, err error) {
	var subtotal postgres.Count
	err = tx.QueryRow(ctx, `
		SELECT id, coalesce(verifies, 0), coalesce(total_job, 0), goal, state, units, units_done, coalesce(max_solutions, 0), units_dropped, subtotal
		FROM jobs WHERE id = $1 FOR NO KEY UPDATE`, id).
		Scan(&j.id, &j.verifies, &j.totalJob, &j.goal, &j.state, &j.units, &j.unitsDone, &j.maxSolutions, &j.unitsDropped, &subtotal)
	j.subtotal = subtotal.Int
	return j, err
}

// ErrSetTooLarge fails a job whose set passes its limit.
var ErrSetTooLarge = errors.New("the set has more solutions than its limit: delete the job, and submit it with a higher --max-solutions or count instead")

// settle ends a running job that has all its units, or too many solutions.
func settle(ctx context.Context, tx pgx.Tx, job lockedJob) (ended bool, err error) {
	switch {
	case job.state != store.Running:
		return false, nil
	case job.maxSolutions > 0 && job.subtotal.Cmp(big.NewInt(job.maxSolutions)) > 0:
		return true, failJob(ctx, tx, job.id, ErrSetTooLarge.Error())
	case job.unitsDone < job.units:
		return false, nil
	}
	sums, err := sumUnits(ctx, tx, job.id)
	if err != nil {
		return false, err
	}
	result, flaw := sums.answer()
	if flaw != nil {
		return true, failJob(ctx, tx, job.id, flaw.Error())
	}
	_, err = tx.Exec(ctx, `
		WITH ranked AS (
			INSERT INTO chunk_ranks (job_id, first_rank, unit, seq)
			SELECT job_id, sum(solutions) OVER (ORDER BY unit, seq) - solutions, unit, seq FROM chunks WHERE job_id = $1)
		UPDATE jobs SET state = 'done', finished_at = now(), result = $2::numeric, builds = $3,
		       solution = (SELECT solution FROM units WHERE job_id = $1 AND unit = jobs.units - 1)
		WHERE id = $1`, job.id, postgres.Count{Int: result}, sums.builds)
	return true, err
}

// unitSums is what a job's stored units and chunks add up to.
type unitSums struct {
	problem          solver.Problem
	goal             solver.Goal
	verification     bool
	planned, present int64
	strays           int64 // units with a number outside the plan
	values, total    *big.Int
	storedSolutions  int64
	builds           []string
}

func sumUnits(ctx context.Context, tx pgx.Tx, id store.JobID) (s unitSums, err error) {
	var board []byte
	var values, total postgres.Count
	err = tx.QueryRow(ctx, `
		WITH by_worker AS (
			SELECT worker_id, sum(value) AS value, count(*) AS units,
			       count(*) FILTER (WHERE unit >= (SELECT units FROM jobs WHERE id = $1)) AS strays
			FROM units WHERE job_id = $1 GROUP BY worker_id)
		SELECT p.board, j.goal, j.verifies IS NOT NULL, j.units, u.*,
		       (SELECT result FROM jobs WHERE id = j.total_job),
		       (SELECT coalesce(sum(solutions), 0) FROM chunks WHERE job_id = $1),
		       ARRAY(SELECT DISTINCT build FROM by_worker JOIN workers ON id = worker_id ORDER BY build)
		FROM jobs j JOIN problems p ON p.id = j.problem_id,
		     (SELECT coalesce(sum(units), 0), coalesce(sum(strays), 0), coalesce(sum(value), 0) FROM by_worker) u
		WHERE j.id = $1`, id).
		Scan(&board, &s.goal, &s.verification, &s.planned, &s.present, &s.strays, &values,
			&total, &s.storedSolutions, &s.builds)
	if err != nil {
		return s, err
	}
	s.values, s.total = values.Int, total.Int
	return s, s.problem.UnmarshalBinary(board)
}

// answer returns the job's result, or why its units give none.
func (s unitSums) answer() (*big.Int, error) {
	switch stored := big.NewInt(s.storedSolutions * mirror.Factor(s.problem)); {
	case s.strays > 0:
		return nil, fmt.Errorf("%d stored units are not in the plan", s.strays)
	case s.present != s.planned:
		return nil, fmt.Errorf("only %d of its %d units are stored", s.present, s.planned)
	case s.verification:
	case s.goal == solver.All && stored.Cmp(s.values) != 0:
		return nil, fmt.Errorf("its chunks hold %v solutions, but its units count %v", stored, s.values)
	case s.goal == solver.Fundamental && s.total == nil:
		return nil, errTotalGone
	case s.goal == solver.Fundamental:
		return solver.FundamentalCount(s.total, s.values)
	}
	return s.values, nil
}

var errTotalGone = errors.New("the count that it builds on was deleted: submit it again with --force")

// Audit adds up a finished job's units again. It returns their answer, or the
// flaw that keeps them from giving one.
func (db *DB) Audit(ctx context.Context, id store.JobID) (answer *big.Int, flaw, err error) {
	err = db.transact(ctx, begin, func(tx pgx.Tx) error {
		sums, err := sumUnits(ctx, tx, id)
		if err == nil {
			answer, flaw = sums.answer()
		}
		return err
	})
	if errors.Is(flaw, errTotalGone) {
		return nil, nil, fault.NotFound("job %d cannot be verified: %w", id, flaw)
	}
	return answer, flaw, err
}

// failJob fails a job that has not ended, and those that wait for it.
func failJob(ctx context.Context, tx pgx.Tx, id store.JobID, cause string) error {
	tag, err := tx.Exec(ctx, "UPDATE jobs SET state = 'failed', error = $2, finished_at = now() WHERE id = $1 AND state IN ('running', 'paused')", id, cause)
	if tag.RowsAffected() == 0 {
		return err
	}
	return failDependents(ctx, tx, id, "failed")
}

func failDependents(ctx context.Context, tx pgx.Tx, id store.JobID, fate string) error {
	_, err := tx.Exec(ctx, "UPDATE jobs SET state = 'failed', error = $2, finished_at = now() WHERE total_job = $1 AND state IN ('running', 'paused')",
		id, fmt.Sprintf("job %d, the count that it builds on, %s", id, fate))
	return err
}
