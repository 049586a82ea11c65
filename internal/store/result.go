package store

import (
	"context"
	"math"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

// A Result holds the newest finished job of a problem for each goal that has one.
type Result struct {
	Problem solver.Problem
	Jobs    map[solver.Goal]Job
}

// Total returns the job that gives the number of solutions: a count, or else a solution set.
func (r Result) Total() (Job, bool) {
	if job, ok := r.Jobs[solver.Count]; ok {
		return job, true
	}
	job, ok := r.Jobs[solver.All]
	return job, ok
}

// Results returns what is known of the given problems, or of all if none is given. Plain boards come
// first, and each kind by size. A problem without a finished job is left out. So is one that cannot be
// decoded: the error then names its job, and the other results are still returned.
//
// It also returns the newest job of each problem and goal that ran out of time, unless that goal
// has been answered. For up to 500 problems it reads both at one moment.
func (s *Store) Results(ctx context.Context, problems ...solver.Problem) (results []Result, timedOut []Job, err error) {
	const goals = 4 // Each has a result or a timeout, never both.
	const both = "ARRAY(SELECT latest_jobs($1, '{count,first,fundamental,solutions}')) || ARRAY(SELECT timed_out_jobs($1))"
	var jobs []Job
	if len(problems) == 0 || goals*len(problems) > jobsPerCall {
		jobs, err = s.findJobs(ctx, "SELECT unnest("+both+")", boards(problems))
	} else {
		jobs, err = s.jobsIn(ctx, both, boards(problems))
	}
	if err != nil {
		return nil, nil, err
	}
	var done []Job
	for _, job := range jobs {
		// A job that is in neither state has been resumed since it was found.
		if job.State == Done {
			done = append(done, job)
		} else if job.Failure == FailedTimeout {
			timedOut = append(timedOut, job)
		}
	}
	results, err = byProblem(done)
	return results, timedOut, err
}

// byProblem groups finished jobs that are sorted by problem. Its error names those that cannot be decoded.
func byProblem(jobs []Job) (results []Result, err error) {
	for _, job := range jobs {
		if job.Unreadable != "" {
			err = fault.All(err, job.CheckReadable())
			continue
		}
		if len(results) == 0 || results[len(results)-1].Problem != job.Spec.Problem {
			results = append(results, Result{job.Spec.Problem, map[solver.Goal]Job{}})
		}
		results[len(results)-1].Jobs[job.Spec.Goal] = job
	}
	return results, err
}

// AnsweredProblems pages through the problems that have a result or a timeout, newest first. It starts
// before a cursor, or for 0 at the newest, and returns the cursor of the next page, or 0 after the last.
func (s *Store) AnsweredProblems(ctx context.Context, before int64, limit int) (problems []solver.Problem, next int64, err error) {
	type row struct {
		ID    int64
		Board []byte
	}
	if before == 0 {
		before = math.MaxInt64
	}
	// Each step is one look into an index, however many jobs a problem has.
	rows, err := collect(ctx, s, pgx.RowToStructByName[row], `
		WITH RECURSIVE walk (id) AS (
			SELECT $1::bigint
			UNION ALL
			SELECT greatest((SELECT max(problem_id) FROM jobs WHERE problem_id < walk.id AND state = 'done' AND verifies IS NULL),
			                (SELECT max(problem_id) FROM jobs WHERE problem_id < walk.id AND state = 'failed' AND failure = 'timeout'))
			FROM walk WHERE id IS NOT NULL)
		SELECT id, (SELECT board FROM problems p WHERE p.id = walk.id) FROM walk WHERE id < $1 LIMIT $2`, before, limit+1)
	if len(rows) > limit {
		rows, next = rows[:limit], rows[limit-1].ID
	}
	for _, r := range rows {
		var p solver.Problem
		if p.UnmarshalBinary(r.Board) == nil { // The lists of jobs show one that is unreadable.
			problems = append(problems, p)
		}
	}
	return problems, next, err
}

// Latest returns the newest finished job of a problem and goal. A set answers a count that has no job of its own.
// Its answer stands unless it is [Job.Disputed].
func (s *Store) Latest(ctx context.Context, p solver.Problem, goal solver.Goal) (Job, error) {
	goals := []solver.Goal{goal}
	if goal == solver.Count {
		goals = append(goals, solver.All)
	}
	jobs, err := s.findJobs(ctx, "SELECT latest_jobs($1, $2)", boards([]solver.Problem{p}), goals)
	if err != nil {
		return Job{}, err
	}
	if len(jobs) == 0 {
		return Job{}, fault.NotFound("%v has no finished job with the goal %q", p, goal)
	}
	return jobs[0], jobs[0].CheckReadable()
}

func boards(problems []solver.Problem) (boards [][]byte) {
	for _, p := range problems {
		boards = append(boards, postgres.Board(p))
	}
	return boards
}
