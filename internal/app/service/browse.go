package service

import (
	"context"
	"errors"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/pause"
	"github.com/queens/queens/internal/store"
)

// The use cases in this file read a bounded number of rows, however many jobs there are.

// Job returns a job once it has ended, or as it stands when the patience is up.
func (s *Service) Job(ctx context.Context, id store.JobID, patience time.Duration) (record.Job, error) {
	const shortestPause, longestPause = 20 * time.Millisecond, time.Second
	from, err := s.reader(ctx)
	if err != nil {
		return record.Job{}, err
	}
	for start := time.Now(); ; {
		found, err := from.Jobs(ctx, id)
		if err != nil {
			return record.Job{}, err
		}
		waited := time.Since(start)
		if found[0].State.Ended() || waited >= patience {
			return record.NewJob(found[0]), nil
		}
		if !pause.For(ctx, min(max(waited/8, shortestPause), longestPause, patience-waited)) {
			return record.Job{}, ctx.Err()
		}
	}
}

// Activity returns a job, and how the work on it has gone.
func (s *Service) Activity(ctx context.Context, id store.JobID) (record.Job, store.Activity, error) {
	from, err := s.reader(ctx)
	if err != nil {
		return record.Job{}, store.Activity{}, err
	}
	found, err := from.Jobs(ctx, id)
	if err != nil {
		return record.Job{}, store.Activity{}, err
	}
	activity, err := from.Activity(ctx, found[0])
	return record.NewJob(found[0]), activity, err
}

// ExistingJobs returns those of some jobs that have not been deleted.
func (s *Service) ExistingJobs(ctx context.Context, ids []store.JobID) ([]record.Job, error) {
	var found []store.Job
	from, err := s.reader(ctx)
	if err == nil {
		found, err = from.ExistingJobs(ctx, ids)
	}
	return record.List(found, record.NewJob), unlessEmpty(err)
}

// Workers returns the live workers.
func (s *Service) Workers(ctx context.Context) ([]record.Worker, error) {
	var workers []store.Worker
	from, err := s.reader(ctx)
	if err == nil {
		workers, err = from.Workers(ctx)
	}
	return record.List(workers, record.NewWorker), unlessEmpty(err)
}

// Disputes returns a job of each of the problems that were last to be disputed.
func (s *Service) Disputes(ctx context.Context, most int) ([]record.Job, error) {
	var found []store.Job
	from, err := s.reader(ctx)
	if err == nil {
		found, err = from.Disputes(ctx, most)
	}
	return record.List(found, record.NewJob), unlessEmpty(err)
}

// ResultPage returns the results of the newest problems before a cursor, and the cursor of the next page. Both are 0 at the ends.
func (s *Service) ResultPage(ctx context.Context, before int64, limit int) (results []record.Result, next int64, err error) {
	query := ResultsQuery{Terse: true}
	from, err := s.reader(ctx)
	if err == nil {
		query.Problems, next, err = from.AnsweredProblems(ctx, before, limit)
	}
	if len(query.Problems) == 0 {
		return []record.Result{}, next, unlessEmpty(err)
	}
	found, err := s.Results(ctx, query)
	return found.Results, next, err
}

// FindJobs returns the jobs that a filter selects, newest first. If more follow, next is the Before of their page.
func (s *Service) FindJobs(ctx context.Context, f store.JobFilter) (found []record.Job, next store.JobID, err error) {
	var stored []store.Job
	from, err := s.reader(ctx)
	if err == nil {
		stored, next, err = from.FindJobs(ctx, f)
	}
	return record.List(stored, record.NewJob), next, unlessEmpty(err)
}

// unlessEmpty drops the error of a database that holds nothing yet, for a use case that then just has nothing to show.
func unlessEmpty(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}
