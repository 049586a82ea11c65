package jobs

import (
	"context"
	"fmt"
	"time"

	"github.com/queens/queens/internal/base/pause"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// Wait returns the jobs once each is done, failed or cancelled. It rides out a
// database outage of 30 seconds. If watch is not nil, it sees every poll. A poll
// reads a bounded number of jobs, so among very many some are seen as they were earlier.
func (c *Client) Wait(ctx context.Context, watch func([]store.Job), ids ...store.JobID) ([]store.Job, error) {
	const shortestPause, longestPause, longestOutage = 10 * time.Millisecond, 200 * time.Millisecond, 30 * time.Second
	awaited := &awaitedJobs{store: c.store, ids: ids}
	for start, lastAnswer := time.Now(), time.Now(); ; {
		err := awaited.poll(ctx)
		switch {
		case err == nil && len(awaited.open) == 0:
			return awaited.jobs, nil
		case err == nil:
			lastAnswer = time.Now()
			if watch != nil {
				watch(awaited.jobs)
			}
		case ctx.Err() != nil || !postgres.Transient(err):
			return nil, err
		case time.Since(lastAnswer) > longestOutage:
			return nil, fmt.Errorf("lost the database while waiting, but the jobs are kept: %w", err)
		}
		if !pause.For(ctx, min(max(time.Since(start)/32, shortestPause), longestPause)) {
			return nil, ctx.Err()
		}
	}
}

type awaitedJobs struct {
	store *store.Store
	ids   []store.JobID
	jobs  []store.Job // nil before the first poll
	open  []int       // the indices of those that have not ended
}

// poll reads every job at first. After that it reads the first page of open ones,
// and more only while most of a page has ended. So its cost follows the jobs that end.
func (a *awaitedJobs) poll(ctx context.Context) (err error) {
	const pageSize = 200
	if a.jobs == nil {
		a.jobs, err = a.store.Jobs(ctx, a.ids...)
		for i, job := range a.jobs {
			if !job.State.Ended() {
				a.open = append(a.open, i)
			}
		}
		return err
	}
	for len(a.open) > 0 {
		page := a.open[:min(len(a.open), pageSize)]
		stillOpen, err := a.read(ctx, page)
		if err != nil {
			return err
		}
		a.open = a.open[len(page)-len(stillOpen):]
		copy(a.open, stillOpen)
		if 2*len(stillOpen) > len(page) || len(stillOpen) == len(a.open) {
			break
		}
	}
	return nil
}

func (a *awaitedJobs) read(ctx context.Context, page []int) (stillOpen []int, err error) {
	ids := make([]store.JobID, len(page))
	for at, i := range page {
		ids[at] = a.ids[i]
	}
	fresh, err := a.store.Jobs(ctx, ids...)
	for at, job := range fresh {
		a.jobs[page[at]] = job
		if !job.State.Ended() {
			stillOpen = append(stillOpen, page[at])
		}
	}
	return stillOpen, err
}
