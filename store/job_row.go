package store

import (
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

// A job is moving if work on it was reported a moment ago, and can be stored. Basic workers report none until a unit ends.
const selectJobs = `
	SELECT j.id, p.board, j.goal, j.method, j.plan_version AS needs, array_remove(p.names, NULL) AS names,
	       ARRAY(SELECT label FROM labels WHERE job_id = j.id ORDER BY label LIMIT 100) AS labels, coalesce(j.submitter, '') AS submitter,
	       j.priority, j.state, coalesce(j.error, '') AS error, coalesce(j.failure, 'error') AS failure,
	       j.units, j.units_done, j.units_dropped, j.wall_seconds, held.units AS units_running, held.stuck AS units_stuck,
	       coalesce(j.moved_at > now() - interval '4 seconds' OR held.by_basic_worker, false)
	           AND (held.units > 0 OR held.stuck = 0) AND EXISTS (SELECT FROM workers WHERE live_until > now() AND trouble IS NULL) AS moving,
	       j.units_imported, j.units_imported_only, j.units_checked, j.units_differing, j.double_check, j.checks_due, j.fast,
	       j.result, j.solution, coalesce(j.total_job, 0) AS total_job, coalesce(j.verifies, 0) AS verifies,
	       coalesce((SELECT state <> 'done' FROM jobs WHERE id = j.total_job), false) AS awaits_total,
	       CASE WHEN j.state = 'done' THEN disputed(j.problem_id) ELSE false END AS disputed,
	       array_remove(j.builds, NULL) AS builds, j.cpu_seconds, coalesce(j.cpu_limit, 0) AS cpu_limit, j.created_at, j.started_at, j.finished_at
	FROM unnest($1::bigint[]) WITH ORDINALITY asked (id, position),
	     LATERAL (SELECT * FROM jobs WHERE id = asked.id AND NOT deleted OFFSET 0) j,
	     LATERAL (SELECT board, names FROM problems WHERE id = j.problem_id OFFSET 0) p,
	     LATERAL (SELECT count(*) FILTER (WHERE NOT solved) AS units, count(*) FILTER (WHERE solved) AS stuck,
	                     bool_or((SELECT level = 0 FROM workers WHERE id = worker_id)) AS by_basic_worker
	              FROM leases WHERE job_id = j.id AND expires_at > now() AND worker_id IS NOT NULL) held
	ORDER BY position`

// A jobRow is a row of selectJobs. Its types hold whatever the schema allows, so
// that only decoding can fail, and then for that job alone.
type jobRow struct {
	ID, TotalJob, Verifies            JobID
	Board                             []byte
	Goal                              solver.Goal
	Method                            solver.Method
	Needs                             postgres.Needs
	Names, Builds, Labels             []string
	Priority                          Priority
	State                             State
	Error, Submitter                  string
	Failure                           Failure
	Units, UnitsDone, UnitsRunning    int64
	UnitsStuck                        int64 // solved, but not yet taken by Postgres
	UnitsImported, UnitsImportedOnly  int64
	UnitsChecked, UnitsDiffering      int64
	ChecksDue                         int64
	DoubleCheck                       float64
	UnitsDropped, Disputed, Fast      bool
	Moving, AwaitsTotal               bool
	Result                            postgres.Count
	Solution                          []pgtype.Int2
	CPUSeconds, CPULimit, WallSeconds float64
	CreatedAt, StartedAt, FinishedAt  pgtype.Timestamptz
}

func (r jobRow) decode() Job {
	j := Job{
		ID: r.ID, Spec: solver.Spec{Goal: r.Goal, Method: r.Method, Version: r.Needs.PlanVersion()}, Names: r.Names,
		Labels: r.Labels, Submitter: r.Submitter,
		Priority: r.Priority, State: r.State, Error: r.Error, Disputed: r.Disputed, CPULimit: r.CPULimit,
		Units: r.Units, UnitsDone: r.UnitsDone, UnitsRunning: r.UnitsRunning, UnitsDropped: r.UnitsDropped,
		UnitsImported: r.UnitsImported, UnitsImportedOnly: r.UnitsImportedOnly, UnitsChecked: r.UnitsChecked, UnitsDiffering: r.UnitsDiffering,
		DoubleCheck: r.DoubleCheck, ChecksDue: r.ChecksDue, Fast: r.Fast,
		Answer: solver.Answer{Count: r.Result.Int}, TotalJob: r.TotalJob, Verifies: r.Verifies,
		Builds: r.Builds, CPUSeconds: r.CPUSeconds, CreatedAt: r.CreatedAt.Time, StartedAt: r.StartedAt.Time, FinishedAt: r.FinishedAt.Time,
	}
	switch {
	case j.State == Failed:
		j.Failure = r.Failure
	case j.State != Running:
	case j.UnitsDone+j.UnitsRunning == 0 && j.StartedAt.IsZero():
		j.State = Queued
	case r.Moving && r.WallSeconds > 0:
		// A unit that ends in a moment is never seen running.
		j.Rate = float64(max(j.UnitsRunning, 1)) * float64(j.UnitsDone) / r.WallSeconds
	}
	solution, err := postgres.Solution(r.Solution)
	if err == nil {
		err = j.Spec.Problem.UnmarshalBinary(r.Board)
	}
	if err != nil {
		j.Unreadable = err.Error()
	} else {
		j.Answer.Solution = solution
	}
	return j
}
