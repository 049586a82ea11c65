package jobs

import (
	"context"
	"fmt"
	"time"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/store"
)

// Wait returns the jobs once each is done, failed or cancelled. It rides out a
// database outage of 30 seconds. If watch is not nil, it sees every poll.
func (c *Client) Wait(ctx context.Context, watch func([]store.Job), ids ...store.JobID) ([]store.Job, error) {
	const shortestPause, longestPause, longestOutage = 10 * time.Millisecond, 200 * time.Millisecond, 30 * time.Second
	jobs := make([]store.Job, len(ids))
	for start, lastAnswer := time.Now(), time.Now(); ; {
		pending, err := c.refresh(ctx, jobs, ids)
		switch {
		case err == nil && pending == 0:
			return jobs, nil
		case err == nil:
			lastAnswer = time.Now()
			if watch != nil {
				watch(jobs)
			}
		case ctx.Err() != nil || !postgres.Transient(err):
			return nil, err
		case time.Since(lastAnswer) > longestOutage:
			return nil, fmt.Errorf("lost the database while waiting, but the jobs are kept: %w", err)
		}
		if !pause(ctx, min(max(time.Since(start)/32, shortestPause), longestPause)) {
			return nil, ctx.Err()
		}
	}
}

// refresh reads again the jobs that have not ended, and says how many still have not.
func (c *Client) refresh(ctx context.Context, jobs []store.Job, ids []store.JobID) (pending int, err error) {
	var open []store.JobID
	for i, job := range jobs {
		if !job.State.Ended() {
			open = append(open, ids[i])
		}
	}
	fresh, err := c.store.Jobs(ctx, open...)
	if err != nil {
		return 0, err
	}
	for i := range jobs {
		if jobs[i].State.Ended() {
			continue
		}
		jobs[i], fresh = fresh[0], fresh[1:]
		if !jobs[i].State.Ended() {
			pending++
		}
	}
	return pending, nil
}

// pause waits, and reports false if the context ended first.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
