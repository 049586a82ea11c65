package store

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

const selectJobs = `
	SELECT j.id, p.board, j.goal, j.method, j.plan_version, array_remove(p.names, NULL) AS names,
	       j.priority, j.state, coalesce(j.error, '') AS error, j.units, j.units_done, j.units_dropped, j.wall_seconds,
	       (SELECT count(*) FROM leases WHERE job_id = j.id AND expires_at > now() AND worker_id IS NOT NULL) AS units_running,
	       j.result, j.solution, coalesce(j.total_job, 0) AS total_job, coalesce(j.verifies, 0) AS verifies,
	       array_remove(j.builds, NULL) AS builds, j.cpu_seconds, j.created_at, j.started_at, j.finished_at
	FROM jobs j JOIN problems p ON p.id = j.problem_id `

// A jobRow is a row of selectJobs. Its types hold whatever the schema allows, so
// that only decoding can fail, and then for that job alone.
type jobRow struct {
	ID, TotalJob, Verifies           JobID
	Board                            []byte
	Goal                             solver.Goal
	Method                           solver.Method
	PlanVersion                      int
	Names, Builds                    []string
	Priority                         Priority
	State                            State
	Error                            string
	Units, UnitsDone, UnitsRunning   int64
	UnitsDropped                     bool
	Result                           postgres.Count
	Solution                         []pgtype.Int2
	CPUSeconds, WallSeconds          float64
	CreatedAt, StartedAt, FinishedAt pgtype.Timestamptz
}

func (r jobRow) decode() Job {
	j := Job{
		ID: r.ID, Spec: solver.Spec{Goal: r.Goal, Method: r.Method, Version: r.PlanVersion}, Names: r.Names,
		Priority: r.Priority, State: r.State, Error: r.Error,
		Units: r.Units, UnitsDone: r.UnitsDone, UnitsRunning: r.UnitsRunning, UnitsDropped: r.UnitsDropped,
		Answer: solver.Answer{Count: r.Result.Int}, TotalJob: r.TotalJob, Verifies: r.Verifies,
		Builds: r.Builds, CPUSeconds: r.CPUSeconds, CreatedAt: r.CreatedAt.Time, StartedAt: r.StartedAt.Time, FinishedAt: r.FinishedAt.Time,
	}
	switch {
	case j.State != Running:
	case j.UnitsDone+j.UnitsRunning == 0:
		j.State = Queued
	case r.WallSeconds > 0:
		j.Rate = float64(j.UnitsRunning) * float64(j.UnitsDone) / r.WallSeconds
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

// jobs returns the jobs that the rest of a query selects. It looks for disputes
// once a problem, since a sweep gives one thousands of jobs.
func (s *Store) jobs(ctx context.Context, rest string, args ...any) ([]Job, error) {
	jobs, err := read[jobRow](ctx, s, selectJobs+rest, args...)
	var done []JobID
	for _, job := range jobs {
		if job.State == Done {
			done = append(done, job.ID)
		}
	}
	if len(done) == 0 {
		return jobs, err
	}
	disputed, err := collect(ctx, s, pgx.RowTo[JobID], `
		WITH grouped AS MATERIALIZED (SELECT problem_id, array_agg(id) AS ids FROM jobs WHERE id = ANY($1) GROUP BY problem_id)
		SELECT unnest(ids) FROM grouped WHERE disputed(problem_id) ORDER BY 1`, done)
	for i := range jobs {
		_, jobs[i].Disputed = slices.BinarySearch(disputed, jobs[i].ID)
	}
	return jobs, err
}

// Job returns one job. It is an error if this build cannot decode it.
func (s *Store) Job(ctx context.Context, id JobID) (Job, error) {
	jobs, err := s.Jobs(ctx, id)
	if err != nil {
		return Job{}, err
	}
	return jobs[0], jobs[0].CheckReadable()
}

// Jobs returns the jobs with the given ids, in that order. Like every list of
// jobs, it includes those that are [Job.Unreadable].
func (s *Store) Jobs(ctx context.Context, ids ...JobID) ([]Job, error) {
	found, err := s.jobs(ctx, "WHERE j.id = ANY($1) ORDER BY j.id", ids)
	if err != nil {
		return nil, err
	}
	jobs := make([]Job, len(ids))
	for i, id := range ids {
		at, ok := slices.BinarySearchFunc(found, id, func(j Job, id JobID) int { return int(j.ID - id) })
		if !ok {
			return nil, fault.NoJob(id)
		}
		jobs[i] = found[at]
	}
	return jobs, nil
}

// RecentJobs returns, oldest first, the jobs that have not ended and the last few that have.
func (s *Store) RecentJobs(ctx context.Context, ended int) ([]Job, error) {
	return s.jobs(ctx, `
		WHERE j.state IN ('running', 'paused')
		   OR j.id IN (SELECT id FROM jobs WHERE state NOT IN ('running', 'paused') ORDER BY id DESC LIMIT $1)
		ORDER BY j.id`, ended)
}

// History returns every job of a problem but its verifications, oldest first.
func (s *Store) History(ctx context.Context, p solver.Problem) ([]Job, error) {
	return s.jobs(ctx, "WHERE p.board = $1 AND j.verifies IS NULL ORDER BY j.id", postgres.Board(p))
}
