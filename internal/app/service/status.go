package service

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/store"
)

// A StatusQuery names some jobs, or else asks for the open ones and the last few that have ended.
type StatusQuery struct {
	Jobs  []store.JobID
	Ended int
}

// Status returns jobs and the live workers.
func (s *Service) Status(ctx context.Context, q StatusQuery) (record.Status, error) {
	var jobs []store.Job
	var workers []store.Worker
	from, err := s.reader(ctx)
	switch {
	case err == nil:
		jobs, workers, err = readStatus(ctx, from, q)
	case errors.Is(err, store.ErrNotFound) && len(q.Jobs) == 0:
		err = nil // With no database yet, there is just nothing to show.
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return record.Status{Servers: s.servers, Jobs: record.List(jobs, record.NewJob), Workers: record.List(workers, record.NewWorker)}, err
}

func readStatus(ctx context.Context, from *store.Store, q StatusQuery) (jobs []store.Job, workers []store.Worker, err error) {
	if len(q.Jobs) > 0 {
		jobs, err = from.Jobs(ctx, q.Jobs...)
	} else {
		jobs, err = from.RecentJobs(ctx, q.Ended)
	}
	if err == nil {
		workers, err = from.Workers(ctx)
	}
	return jobs, workers, err
}

// WatchStatus shows the status every second, until the jobs that the query names
// have ended. Once it has shown one, it rides out outages, and reports each second of them.
func (s *Service) WatchStatus(ctx context.Context, q StatusQuery, show func(record.Status) error, outage func(error)) error {
	for refresh, shown := time.Tick(time.Second), false; ; shown = true {
		status, err := s.Status(ctx, q)
		switch {
		case err == nil:
			open := len(q.Jobs) == 0 || slices.ContainsFunc(status.Jobs, func(j record.Job) bool { return !j.State.Ended() })
			if err := show(status); err != nil || !open {
				return err
			}
		case shown && ctx.Err() == nil && postgres.Transient(err):
			outage(err)
		default:
			return err
		}
		select {
		case <-refresh:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
