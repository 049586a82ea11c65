package service

import (
	"context"
	"fmt"
	"time"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/store"
)

// A Submission is the job that answers a request.
type Submission struct {
	Job    record.Job
	Reused bool
	// GuessedCPUSeconds is a rule of thumb for what the job costs, or 0 if there is none.
	GuessedCPUSeconds float64
}

// Submit stores a job for every request, or for none. A bad request starts no server.
func (s *Service) Submit(ctx context.Context, requests []jobs.Request) ([]Submission, error) {
	for _, request := range requests {
		if err := request.Check(); err != nil && request.Name != "" {
			return nil, fmt.Errorf("%s: %w", request.Name, err)
		} else if err != nil {
			return nil, err
		}
	}
	client, err := s.writer(ctx, local.Working)
	if err != nil {
		return nil, err
	}
	submitted, err := client.Submit(ctx, requests...)
	if err != nil {
		return nil, err
	}
	stored, err := client.Store().Jobs(ctx, record.List(submitted, func(s jobs.Submission) store.JobID { return s.Job })...)
	submissions := make([]Submission, len(stored))
	for i, job := range stored {
		submissions[i] = Submission{record.NewJob(job), submitted[i].Reused, guessCPUSeconds(requests[i].Spec)}
	}
	return submissions, err
}

// Pause stops work on jobs. Like Resume, Cancel and Delete, it changes all of them or none.
func (s *Service) Pause(ctx context.Context, ids []store.JobID) error {
	return s.change(ctx, local.Database, func(c *jobs.Client) error { return c.Pause(ctx, ids...) })
}

// Resume takes up paused, failed or cancelled jobs where they stopped, and grants each some more CPU time unless that is 0.
func (s *Service) Resume(ctx context.Context, ids []store.JobID, more time.Duration) error {
	return s.change(ctx, local.Working, func(c *jobs.Client) error { return c.ResumeFor(ctx, more, ids...) })
}

// Cancel ends jobs, and keeps their finished units.
func (s *Service) Cancel(ctx context.Context, ids []store.JobID) error {
	return s.change(ctx, local.Database, func(c *jobs.Client) error { return c.Cancel(ctx, ids...) })
}

// Delete removes jobs for good.
func (s *Service) Delete(ctx context.Context, ids []store.JobID) error {
	return s.change(ctx, local.Database, func(c *jobs.Client) error { return c.Delete(ctx, ids...) })
}
