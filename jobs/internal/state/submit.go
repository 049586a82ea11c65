package state

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A Draft is a job to be made, or found if there is one like it.
type Draft struct {
	Spec         solver.Spec // resolved
	Units        int64
	AnyMethod    bool // a job of another method will do
	Force        bool // no job will do
	Name         string
	Priority     store.Priority
	MaxSolutions int64
	Total        *Draft // what a Fundamental count builds on

	sweepRun *int64
}

// NewDraft plans a job for a spec.
func NewDraft(spec solver.Spec, priority store.Priority) (*Draft, error) {
	parts, err := spec.Parts()
	if err != nil {
		return nil, err
	}
	var draft *Draft
	for _, part := range parts {
		plan, err := solver.NewPlan(part)
		if err != nil {
			return nil, err
		}
		anyMethod := spec.Method == "" || spec.Method == solver.Auto
		draft = &Draft{Spec: part, Units: plan.Units(), AnyMethod: anyMethod, Priority: priority, Total: draft}
	}
	return draft, nil
}

// A Submitted job was made for a draft, or reused.
type Submitted struct {
	Job    store.JobID
	Reused bool
}

// leastServed starts a job level with the others, so that it neither waits for
// them to catch up nor has to catch up with them.
func leastServed(priority string) string {
	return "coalesce((SELECT min(served) FROM jobs other WHERE other.state = 'running' AND other.priority = " + priority +
		" AND other.units_offered < other.units AND " + ready("other") + "), 0)"
}

// Submit stores all of the drafts, or none.
func (db *DB) Submit(ctx context.Context, drafts []*Draft) ([]Submitted, error) {
	submitted := make([]Submitted, len(drafts))
	return submitted, db.transact(ctx, beginSubmission, func(tx pgx.Tx) (err error) {
		for i, draft := range drafts {
			if submitted[i], err = submit(ctx, tx, draft); err != nil {
				return err
			}
		}
		return nil
	})
}

func submit(ctx context.Context, tx pgx.Tx, d *Draft) (s Submitted, err error) {
	problem, err := storeProblem(ctx, tx, d.Spec.Problem, d.Name)
	if err != nil {
		return s, err
	}
	if !d.Force {
		if job, err := reuse(ctx, tx, problem, d); !errors.Is(err, pgx.ErrNoRows) {
			return Submitted{job, true}, err
		}
	}
	var total Submitted
	switch d.Spec.Goal {
	case solver.Fundamental:
		total, err = submit(ctx, tx, d.Total)
	case solver.All:
		var size postgres.Count
		err = tx.QueryRow(ctx, "SELECT max(count) FROM results WHERE problem_id = $1 AND goal IN ('count', 'solutions')", problem).
			Scan(&size)
		err = cmp.Or(err, d.CheckSetSize(size.Int))
	default:
	}
	if err != nil {
		return s, err
	}
	err = tx.QueryRow(ctx, `
		INSERT INTO jobs (problem_id, goal, method, plan_version, priority, units, total_job, max_solutions, sweep_run_id, served)
		VALUES ($1, $2, $3, $4, $5, $6, nullif($7::bigint, 0), nullif($8::bigint, 0), $9, `+leastServed("$5")+`) RETURNING id`,
		problem, d.Spec.Goal, d.Spec.Method, d.Spec.Version, d.Priority, d.Units, total.Job, d.MaxSolutions, d.sweepRun).Scan(&s.Job)
	return s, err
}

func storeProblem(ctx context.Context, tx pgx.Tx, p solver.Problem, name string) (id int64, err error) {
	err = tx.QueryRow(ctx, `
		INSERT INTO problems AS p (size, board, plain, names) VALUES ($1, $2, $3, array_remove(ARRAY[$4::text], ''))
		ON CONFLICT (board) DO UPDATE SET names = CASE WHEN p.names @> excluded.names THEN p.names ELSE p.names || excluded.names END
		RETURNING id`, p.Size(), postgres.Board(p), p.IsPlain(), name).Scan(&id)
	return id, err
}

// reuse finds a job that answers the draft, and raises its priority to the
// draft's. A finished solution set answers a count too. The lock keeps the job
// from ending unnoticed by one that is about to build on it.
func reuse(ctx context.Context, tx pgx.Tx, problem int64, d *Draft) (id store.JobID, err error) {
	err = tx.QueryRow(ctx, `
		SELECT id FROM jobs
		WHERE problem_id = $1 AND verifies IS NULL AND state IN ('done', 'running', 'paused') AND ($3 OR method = $4)
		  AND (goal = $2 OR $2 = 'count' AND goal = 'solutions' AND state = 'done')
		ORDER BY state = 'done' DESC, state = 'running' DESC, goal = $2 DESC, id DESC LIMIT 1 FOR NO KEY UPDATE`,
		problem, d.Spec.Goal, d.AnyMethod, d.Spec.Method).Scan(&id)
	if err != nil {
		return 0, err
	}
	_, err = tx.Exec(ctx, `UPDATE jobs SET priority = $2, served = `+leastServed("$2")+`
		WHERE id IN ($1, (SELECT total_job FROM jobs WHERE id = $1)) AND priority < $2 AND state <> 'done'`, id, d.Priority)
	return id, err
}

// CheckSetSize refuses a set of a size, if that is known and passes the limit.
func (d *Draft) CheckSetSize(size *big.Int) error {
	if size == nil || size.Cmp(big.NewInt(d.MaxSolutions)) <= 0 {
		return nil
	}
	return fault.Advise(fault.RaiseSetLimit,
		fault.Invalid("%v has %v solutions, more than the limit of %d for a set", d.Spec.Problem, size, d.MaxSolutions))
}

// SubmitVerification makes a job that recomputes some units of a finished one,
// or all of them if the sample is nil.
func (db *DB) SubmitVerification(ctx context.Context, of store.JobID, sample []int64, priority store.Priority) (id store.JobID, err error) {
	err = db.pool.QueryRow(ctx, `
		INSERT INTO jobs (problem_id, goal, method, plan_version, priority, units, verifies, sample, served)
		SELECT problem_id, goal, method, plan_version, $3, coalesce(cardinality($2::bigint[]), units), id, $2, `+leastServed("$3")+`
		FROM jobs WHERE id = $1 AND state = 'done' AND NOT units_dropped FOR SHARE RETURNING id`, of, sample, priority).Scan(&id)
	if errors.Is(err, pgx.ErrNoRows) {
		err = fault.NotFound("job %d or its units are gone", of)
	}
	return id, err
}
