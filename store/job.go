package store

import (
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

// A JobID identifies a job.
type JobID int64

// A State is where a job stands.
type State string

// The states. A job is queued until a worker takes its first unit.
const (
	Queued    State = "queued"
	Running   State = "running"
	Paused    State = "paused"
	Done      State = "done"
	Failed    State = "failed"
	Cancelled State = "cancelled"
)

// Ended reports whether a job in this state is done, failed or cancelled.
func (s State) Ended() bool { return s == Done || s == Failed || s == Cancelled }

// A Priority orders jobs: a lower one gets only the slots that the higher leave.
type Priority string

// The priorities.
const (
	Low    Priority = "low"
	Normal Priority = "normal"
	High   Priority = "high"
)

// A Job is one run of a problem.
type Job struct {
	ID       JobID
	Spec     solver.Spec
	Names    []string // of the files that the problem was submitted from
	Priority Priority
	State    State
	Error    string // why it failed

	Units, UnitsDone, UnitsRunning int64
	// UnitsDropped says that only the result of an old sweep run is kept.
	UnitsDropped bool
	// Rate is the number of units that finish in a second, or 0 if unknown.
	Rate float64

	// Answer is set once the job is done, and never holds a partial sum.
	Answer solver.Answer
	// Disputed says that two computations of the problem disagree.
	Disputed bool

	TotalJob JobID // the count that a Fundamental job builds on
	Verifies JobID // the job whose units this one recomputes

	Builds                           []string // of the workers that finished it
	CPUSeconds                       float64
	CreatedAt, StartedAt, FinishedAt time.Time
}

// SecondsLeft predicts how long the job will take at its present rate.
func (j Job) SecondsLeft() (left float64, known bool) {
	if j.Rate == 0 {
		return 0, false
	}
	return float64(j.Units-j.UnitsDone) / j.Rate, true
}

// CheckUnitsKept returns an error that matches [ErrNotFound] if the job's units were dropped.
func (j Job) CheckUnitsKept() error {
	if !j.UnitsDropped {
		return nil
	}
	return fault.NotFound("the units of job %d are gone: it is an old sweep run that agreed, and only its result is kept", j.ID)
}

// A Check is how an answer compares with the published one.
type Check string

// The outcomes of the comparison.
const (
	Matches   Check = "matches"
	Disagrees Check = "disagrees"
	NewValue  Check = "new"
)

// Published compares a finished job's count with the published value.
func (j Job) Published() Check {
	switch published := solver.Published(j.Spec.Problem, j.Spec.Goal); {
	case published == nil || j.Answer.Count == nil || j.Verifies != 0:
		return NewValue
	case published.Cmp(j.Answer.Count) == 0:
		return Matches
	default:
		return Disagrees
	}
}

const selectJobs = `
	SELECT j.id, p.board, j.goal, j.method, j.plan_version, p.names, j.priority, j.state, coalesce(j.error, ''),
	       j.units, j.units_done, j.units_dropped, j.wall_seconds,
	       (SELECT count(*) FROM leases WHERE job_id = j.id AND expires_at > now() AND worker_id IS NOT NULL),
	       j.result, j.solution, coalesce(j.total_job, 0), coalesce(j.verifies, 0),
	       j.builds, j.cpu_seconds, j.created_at, j.started_at, j.finished_at
	FROM jobs j JOIN problems p ON p.id = j.problem_id `

func scanJob(row pgx.CollectableRow) (j Job, err error) {
	var board []byte
	var wallSeconds float64
	var started, finished *time.Time
	var count *big.Int
	err = row.Scan(&j.ID, &board, &j.Spec.Goal, &j.Spec.Method, &j.Spec.Version, &j.Names, &j.Priority, &j.State, &j.Error,
		&j.Units, &j.UnitsDone, &j.UnitsDropped, &wallSeconds, &j.UnitsRunning,
		postgres.Count(&count), postgres.Solution(&j.Answer.Solution), &j.TotalJob, &j.Verifies,
		&j.Builds, &j.CPUSeconds, &j.CreatedAt, &started, &finished)
	if err != nil {
		return j, err
	}
	j.Answer.Count, j.StartedAt, j.FinishedAt = count, orZero(started), orZero(finished)
	switch {
	case j.State != Running:
	case j.UnitsDone+j.UnitsRunning == 0:
		j.State = Queued
	case wallSeconds > 0:
		j.Rate = float64(j.UnitsRunning) * float64(j.UnitsDone) / wallSeconds
	}
	return j, j.Spec.Problem.UnmarshalBinary(board)
}

// jobs returns the jobs that the rest of a query selects. It looks for disputes
// once a problem, since a sweep gives one thousands of jobs.
func (s *Store) jobs(ctx context.Context, rest string, args ...any) ([]Job, error) {
	jobs, err := collect(ctx, s, scanJob, selectJobs+rest, args...)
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

// Job returns one job.
func (s *Store) Job(ctx context.Context, id JobID) (Job, error) {
	jobs, err := s.Jobs(ctx, id)
	if err != nil {
		return Job{}, err
	}
	return jobs[0], nil
}

// Jobs returns the jobs with the given ids, in that order.
func (s *Store) Jobs(ctx context.Context, ids ...JobID) ([]Job, error) {
	found, err := s.jobs(ctx, "WHERE j.id = ANY($1) ORDER BY j.id", ids)
	if err != nil {
		return nil, err
	}
	jobs := make([]Job, len(ids))
	for i, id := range ids {
		at, ok := slices.BinarySearchFunc(found, id, func(j Job, id JobID) int { return int(j.ID - id) })
		if !ok {
			return nil, fault.NotFound("there is no job %d: queens status lists the jobs", id)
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
