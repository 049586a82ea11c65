package service

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// A StatusQuery names some jobs, or filters them, or else asks for the open ones and the last few that have ended.
type StatusQuery struct {
	Jobs   []store.JobID
	Filter *store.JobFilter
	Ended  int
	Open   int // the most open jobs to return, or 0 for all
}

// Status returns jobs and the live workers.
func (s *Service) Status(ctx context.Context, q StatusQuery) (record.Status, error) {
	status := record.Status{Jobs: []record.Job{}, Workers: []record.Worker{}}
	from, err := s.reader(ctx)
	if err == nil {
		status, err = readStatus(ctx, from, q)
	} else if len(q.Jobs) == 0 {
		err = unlessEmpty(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	status.Servers, status.Filtered = s.servers, q.Filter != nil
	return status, err
}

func readStatus(ctx context.Context, from *store.Store, q StatusQuery) (status record.Status, err error) {
	var jobs []store.Job
	switch {
	case len(q.Jobs) > 0:
		jobs, err = from.Jobs(ctx, q.Jobs...)
	case q.Filter != nil:
		var next store.JobID
		if jobs, next, err = from.FindJobs(ctx, *q.Filter); next != 0 {
			status.Next = &next
		}
		slices.Reverse(jobs)
	default:
		jobs, status.LeftOut, err = from.RecentJobs(ctx, q.Ended, q.Open)
	}
	if err != nil {
		return status, err
	}
	workers, err := from.Workers(ctx)
	status.Jobs, status.Workers = record.List(jobs, record.NewJob), record.List(workers, record.NewWorker)
	return status, err
}

// Census returns the figures by which the installation is watched.
func (s *Service) Census(ctx context.Context) (store.Census, error) {
	from, err := s.reader(ctx)
	if err != nil {
		return store.Census{}, err
	}
	return from.Census(ctx)
}

// Obstacle says why a job waits, with the remedy if there is one.
func Obstacle(w record.Waiting) error {
	switch w.Reason {
	case store.AwaitsTotal:
		return fmt.Errorf("after job %d", *w.Job)
	case store.NoWorker:
		return fault.Advise(fault.StartWorker, errors.New("no live worker"))
	case store.SlotsHeld:
		return fmt.Errorf("slots held by job %d", *w.Job)
	default:
		return errors.New(*w.Cause)
	}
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
