package service

import (
	"context"
	"slices"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A ResultsQuery asks what one job found, or what is known of some problems, or else of all.
type ResultsQuery struct {
	Job      store.JobID
	Problems []solver.Problem
	// Needed is the goal, Count or Fundamental, without which a problem is
	// missing. If it is empty, any result will do.
	Needed solver.Goal
	// Terse leaves out the faults that explain a dispute, which take a problem's whole history. The records still show it.
	Terse bool
}

// Results is the answer to a ResultsQuery.
type Results struct {
	Results []record.Result
	// Missing holds the indices of the query's problems that are not answered, other than for a timeout.
	Missing []int
	// Faults has the results that are disputed or cannot be read, and the problems that were asked for and timed out.
	Faults error
}

// Results returns stored results, and after them the problems of which only a timeout is known.
func (s *Service) Results(ctx context.Context, q ResultsQuery) (Results, error) {
	var found []store.Result
	var timedOut []store.Job
	from, err := s.reader(ctx)
	if err == nil {
		found, timedOut, err = findResults(ctx, from, q)
	}
	if q.Job == 0 {
		err = unlessEmpty(err) // With no database yet, every problem is missing.
	}
	if err != nil && len(found) == 0 {
		return Results{}, err
	}
	results, faults := Results{Results: record.List(found, record.NewResult)}, []error{err}
	if !q.Terse {
		faults = append(faults, disputes(ctx, from, found))
	}
	rows, explained := map[solver.Problem]int{}, map[solver.Problem]bool{}
	for i, r := range found {
		rows[r.Problem], explained[r.Problem] = i, answers(r, q.Needed)
	}
	for _, job := range timedOut {
		p := job.Spec.Problem
		if row, shown := rows[p]; shown {
			results.Results[row].Timeout = true
		} else if job.Unreadable == "" {
			rows[p], results.Results = len(results.Results), append(results.Results, record.NewTimeout(job))
		}
		if asked := q.Job != 0 || len(q.Problems) > 0; asked && !explained[p] {
			explained[p] = true
			faults = append(faults, fault.AdviseOn(job.ID, fault.GrantTime, fault.NotFound("%s ran out of time in job %d", record.Title(p, job.Names), job.ID)))
		}
	}
	unshown := slices.DeleteFunc(slices.Clone(q.Problems), func(p solver.Problem) bool { _, shown := rows[p]; return shown })
	if !q.Terse && q.Job == 0 && from != nil && (len(q.Problems) == 0 || len(unshown) > 0) {
		// A repair takes a result away for a while, and that is no reason to compute it again.
		disputed, err := from.Disputes(ctx, 0, unshown...)
		faults = append(faults, err)
		for _, job := range disputed {
			if _, shown := rows[job.Spec.Problem]; !shown {
				explained[job.Spec.Problem], faults = true, append(faults, dispute(ctx, from, job))
			}
		}
	}
	for i, p := range q.Problems {
		if !explained[p] {
			results.Missing = append(results.Missing, i)
		}
	}
	results.Faults = fault.All(faults...)
	return results, nil
}

func answers(r store.Result, needed solver.Goal) bool {
	_, found := r.Jobs[needed]
	if needed == solver.Count {
		_, found = r.Total()
	}
	return found || needed == ""
}

func findResults(ctx context.Context, from *store.Store, q ResultsQuery) (found []store.Result, timedOut []store.Job, err error) {
	if q.Job == 0 {
		return from.Results(ctx, q.Problems...)
	}
	job, err := from.Job(ctx, q.Job)
	switch {
	case err != nil:
		return nil, nil, err
	case job.Verifies != 0:
		return nil, nil, fault.AdviseOn(job.ID, fault.AwaitJob, fault.NotFound("job %d is a verification, and has no result of its own", job.ID))
	case job.State != store.Done && job.Disputed:
		return nil, nil, dispute(ctx, from, job)
	case job.Failure == store.FailedTimeout:
		return nil, []store.Job{job}, nil
	case job.State != store.Done:
		return nil, nil, fault.AdviseOn(job.ID, fault.WatchJob, fault.NotFound("job %d is %s, and has no result yet", job.ID, job.State))
	}
	result, err := resultOf(ctx, from, job)
	if err != nil {
		return nil, nil, err
	}
	return []store.Result{result}, nil, nil
}

// resultOf returns what one finished job found, with the total that it built on.
func resultOf(ctx context.Context, from *store.Store, job store.Job) (result store.Result, err error) {
	result = store.Result{Problem: job.Spec.Problem, Jobs: map[solver.Goal]store.Job{job.Spec.Goal: job}}
	if job.TotalJob != 0 {
		result.Jobs[solver.Count], err = from.Job(ctx, job.TotalJob)
	}
	return result, err
}
