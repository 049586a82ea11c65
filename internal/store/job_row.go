package store

import (
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

// selectJobs gives the query for the jobs whose ids an SQL array holds.
func selectJobs(ids string) string {
	return `
	SELECT id, board, goal, method, plan_version, array_remove(names, NULL) AS names, labels, coalesce(submitter, '') AS submitter,
	       priority, state, coalesce(error, '') AS error, coalesce(failure, 'error') AS failure,
	       units, units_done, units_dropped, wall_seconds, units_running, units_stuck, queued, moving, awaits_total,
	       units_imported, units_imported_only, units_checked, units_differing, double_check, checks_due, fast, contested, repairing, stops_as IS NOT NULL AS only_checks, doubt,
	       CASE WHEN verifies IS NOT NULL OR double_check > 0 AND state = 'done' THEN check_seed END AS seed,
	       result, subtotal, first_unit, solution, disputed, coalesce(total_job, 0) AS total_job, coalesce(verifies, 0) AS verifies,
	       array_remove(builds, NULL) AS builds, cpu_seconds, coalesce(cpu_limit, 0) AS cpu_limit, created_at, started_at, finished_at
	FROM (SELECT (job).*, * FROM read_jobs(` + ids + `)) found`
}

// A jobRow is a row of selectJobs. Its types hold whatever the schema allows, so
// that only decoding can fail, and then for that job alone.
type jobRow struct {
	ID, TotalJob, Verifies            JobID
	Board                             []byte
	Goal                              solver.Goal
	Method                            solver.Method
	PlanVersion                       int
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
	Contested, Repairing, OnlyChecks  bool
	Doubt                             Doubt
	Seed                              *int64
	Queued, Moving, AwaitsTotal       bool
	Result, Subtotal, FirstUnit       postgres.Count
	Solution                          []pgtype.Int2
	CPUSeconds, CPULimit, WallSeconds float64
	CreatedAt, StartedAt, FinishedAt  pgtype.Timestamptz
}

func (r jobRow) decode() Job {
	j := Job{
		ID: r.ID, Spec: solver.Spec{Goal: r.Goal, Method: r.Method, Version: r.PlanVersion}, Names: r.Names,
		Labels: r.Labels, Submitter: r.Submitter,
		Priority: r.Priority, State: r.State, Error: r.Error, Disputed: r.Disputed, CPULimit: r.CPULimit,
		Units: r.Units, UnitsDone: r.UnitsDone, UnitsRunning: r.UnitsRunning, UnitsDropped: r.UnitsDropped,
		UnitsImported: r.UnitsImported, UnitsImportedOnly: r.UnitsImportedOnly, UnitsChecked: r.UnitsChecked, UnitsDiffering: r.UnitsDiffering,
		DoubleCheck: r.DoubleCheck, ChecksDue: r.ChecksDue, Fast: r.Fast, Seed: r.Seed, Repairing: r.Repairing, OnlyChecks: r.OnlyChecks, Doubt: r.Doubt,
		Answer: solver.Answer{Count: r.Result.Int}, TotalJob: r.TotalJob, Verifies: r.Verifies,
		Builds: r.Builds, CPUSeconds: r.CPUSeconds, CreatedAt: r.CreatedAt.Time, StartedAt: r.StartedAt.Time, FinishedAt: r.FinishedAt.Time,
	}
	switch {
	case j.State == Failed:
		j.Failure = r.Failure
	case j.State != Running:
	case r.Queued:
		j.State = Queued
	case r.Moving && r.WallSeconds > 0 && !r.Repairing: // The checks of a repair take very different times.
		// A unit that ends in a moment is never seen running.
		j.Rate = float64(max(j.UnitsRunning, 1)) * float64(j.UnitsDone) / r.WallSeconds
		j.outlasted = r.CPUSeconds > 1.5*r.WallSeconds*(1+r.DoubleCheck/100) && r.UnitsImported == 0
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
	if err == nil && r.FirstUnit.Int != nil {
		j.Answer.Turns = solver.TurnCounts(j.Spec.Problem.Size(), r.Subtotal.Int, r.FirstUnit.Int)
	}
	return j
}
