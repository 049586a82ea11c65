package service

import (
	"context"
	"errors"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A ResultsQuery asks what one job found, or what is known of some problems, or else of all.
type ResultsQuery struct {
	Job      store.JobID
	Problems []solver.Problem
	// Needed is the goal, Count or Fundamental, without which a problem is
	// missing. If it is empty, any result will do.
	Needed solver.Goal
}

// Results is the answer to a ResultsQuery.
type Results struct {
	Results []record.Result
	// Missing holds the indices of the query's problems that are not answered.
	Missing []int
	// Faults has the results that are in doubt, or that cannot be read.
	Faults error
}

// Results returns stored results.
func (s *Service) Results(ctx context.Context, q ResultsQuery) (Results, error) {
	var found []store.Result
	from, err := s.reader(ctx)
	if err == nil {
		found, err = findResults(ctx, from, q)
	}
	if q.Job == 0 && errors.Is(err, store.ErrNotFound) {
		err = nil // With no database yet, every problem is missing.
	}
	if err != nil && len(found) == 0 {
		return Results{}, err
	}
	results := Results{Results: record.List(found, record.NewResult), Faults: fault.All(err, doubts(ctx, from, found))}
	answered := map[solver.Problem]bool{}
	for _, r := range found {
		answered[r.Problem] = answers(r, q.Needed)
	}
	for i, p := range q.Problems {
		if !answered[p] {
			results.Missing = append(results.Missing, i)
		}
	}
	return results, nil
}

func answers(r store.Result, needed solver.Goal) bool {
	_, found := r.Jobs[needed]
	if needed == solver.Count {
		_, found = r.Total()
	}
	return found || needed == ""
}

func findResults(ctx context.Context, from *store.Store, q ResultsQuery) ([]store.Result, error) {
	if q.Job == 0 {
		return from.Results(ctx, q.Problems...)
	}
	job, err := from.Job(ctx, q.Job)
	switch {
	case err != nil:
		return nil, err
	case job.Verifies != 0:
		return nil, fault.AdviseOn(job.ID, fault.AwaitJob, fault.NotFound("job %d is a verification, and has no result of its own", job.ID))
	case job.State != store.Done:
		return nil, fault.AdviseOn(job.ID, fault.WatchJob, fault.NotFound("job %d is %s, and has no result yet", job.ID, job.State))
	}
	result, err := resultOf(ctx, from, job)
	if err != nil {
		return nil, err
	}
	return []store.Result{result}, nil
}

// resultOf returns what one finished job found, with the total that it built on.
func resultOf(ctx context.Context, from *store.Store, job store.Job) (result store.Result, err error) {
	result = store.Result{Problem: job.Spec.Problem, Jobs: map[solver.Goal]store.Job{job.Spec.Goal: job}}
	if job.TotalJob != 0 {
		result.Jobs[solver.Count], err = from.Job(ctx, job.TotalJob)
	}
	return result, err
}
