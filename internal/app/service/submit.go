package service

import (
	"context"
	"fmt"
	"slices"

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
	// CheckedLess is a finished job that would have been reused but for the double check, or 0.
	CheckedLess store.JobID
}

// Submit stores a job for every request, or for none. A bad request starts no server.
func (s *Service) Submit(ctx context.Context, origin jobs.Origin, requests []jobs.Request) ([]Submission, error) {
	if err := checkSubmission(origin, requests); err != nil {
		return nil, err
	}
	level := local.Working
	if s.Local() && slices.ContainsFunc(requests, func(r jobs.Request) bool { return r.DoubleCheck > 0 }) {
		level = local.Queue // A worker that started first could finish the job before the double check joins it.
	}
	client, err := s.writer(ctx, level)
	if err != nil {
		return nil, err
	}
	submitted, err := client.SubmitAs(ctx, origin, requests...)
	if err == nil && level < local.Working {
		_, err = s.writer(ctx, local.Working)
	}
	if err != nil {
		return nil, err
	}
	stored, err := client.Store().Jobs(ctx, record.List(submitted, func(s jobs.Submission) store.JobID { return s.Job })...)
	submissions := make([]Submission, len(stored))
	for i, job := range stored {
		submissions[i] = Submission{Job: record.NewJob(job), Reused: submitted[i].Reused, GuessedCPUSeconds: guessCPUSeconds(requests[i].Spec)}
		if r := requests[i]; r.DoubleCheck > 0 && !r.Force && !submitted[i].Reused {
			if earlier, err := client.Store().Latest(ctx, job.Spec.Problem, job.Spec.Goal); err == nil && earlier.DoubleCheck < r.DoubleCheck {
				submissions[i].CheckedLess = earlier.ID
			}
		}
	}
	return submissions, err
}

func checkSubmission(origin jobs.Origin, requests []jobs.Request) error {
	for _, request := range requests {
		if err := request.Check(); err != nil && request.Name != "" {
			return fmt.Errorf("%s: %w", request.Name, err)
		} else if err != nil {
			return err
		}
	}
	return origin.Check()
}
