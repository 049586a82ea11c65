package store

import (
	"context"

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

// Results returns what is known of the given problems, or of all if none is
// given. Plain boards come first, and each kind by size. A problem without a
// finished job is left out. So is one that cannot be decoded: the error then
// names its job, and the other results are still returned.
func (s *Store) Results(ctx context.Context, problems ...solver.Problem) ([]Result, error) {
	var boards [][]byte
	for _, p := range problems {
		boards = append(boards, postgres.Board(p))
	}
	jobs, err := s.jobs(ctx, `
		WHERE j.id IN (SELECT job_id FROM results) AND ($1::bytea[] IS NULL OR p.board = ANY($1))
		ORDER BY p.plain DESC, p.size, p.id`, boards)
	var results []Result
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

// Latest returns the newest finished job of a problem and goal.
func (s *Store) Latest(ctx context.Context, p solver.Problem, goal solver.Goal) (Job, error) {
	jobs, err := s.jobs(ctx, `
		WHERE p.board = $1 AND j.goal = $2 AND j.state = 'done' AND j.verifies IS NULL
		ORDER BY j.id DESC LIMIT 1`, postgres.Board(p), goal)
	if err != nil {
		return Job{}, err
	}
	if len(jobs) == 0 {
		return Job{}, fault.NotFound("%v has no finished job with the goal %q", p, goal)
	}
	return jobs[0], jobs[0].CheckReadable()
}
