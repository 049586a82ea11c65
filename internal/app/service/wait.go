package service

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/store"
)

// Progress is how far some awaited jobs have come.
type Progress struct {
	Job         record.Job // the first that runs, or else the first that has not ended
	Ended, Jobs int
	// Stalled says what keeps that job from running, if that needs the user.
	Stalled error
}

// An Outcome is what some jobs came to.
type Outcome struct {
	Results       []record.Result
	Verifications []record.Verification
	// Faults has the jobs that did not finish, and the results that are in doubt.
	Faults error
}

// Wait waits until each of the jobs has ended, and shows watch how they get on.
func (s *Service) Wait(ctx context.Context, ids []store.JobID, watch func(Progress)) (Outcome, error) {
	client, err := s.writer(ctx, local.Working)
	if err != nil {
		return Outcome{}, err
	}
	ended, err := client.Wait(ctx, watching(ctx, client.Store(), watch), distinct(ids)...)
	if err != nil {
		return Outcome{}, err
	}
	return conclude(ctx, client.Store(), ended)
}

// distinct drops repeats. Equivalent files share a job, which has one result.
func distinct(ids []store.JobID) (first []store.JobID) {
	seen := map[store.JobID]bool{}
	for _, id := range ids {
		if !seen[id] {
			seen[id], first = true, append(first, id)
		}
	}
	return first
}

// watching turns each poll of the jobs into their progress.
func watching(ctx context.Context, from *store.Store, watch func(Progress)) func([]store.Job) {
	const patience = 3 * time.Second
	lastCheck := time.Now()
	return func(all []store.Job) {
		open := slices.DeleteFunc(slices.Clone(all), func(j store.Job) bool { return j.State.Ended() })
		job := open[max(0, slices.IndexFunc(open, func(j store.Job) bool { return j.State == store.Running }))]
		progress := Progress{Job: record.NewJob(job), Ended: len(all) - len(open), Jobs: len(all)}
		if time.Since(lastCheck) > patience {
			progress.Stalled, lastCheck = stalled(ctx, from, job), time.Now()
		}
		watch(progress)
	}
}

func stalled(ctx context.Context, from *store.Store, job store.Job) error {
	if job.TotalJob != 0 && job.State == store.Queued {
		if total, err := from.Job(ctx, job.TotalJob); err == nil && total.State != store.Done {
			job = total
		}
	}
	if job.State == store.Paused {
		return fault.AdviseOn(job.ID, fault.UnpauseJob, fmt.Errorf("job %d is paused", job.ID))
	}
	workers, err := from.Workers(ctx)
	if err == nil && !slices.ContainsFunc(workers, func(w store.Worker) bool { return w.PlanVersion >= job.Spec.Version }) {
		return fault.Advise(fault.StartWorker, errors.New("no worker that can run this is live"))
	}
	return nil
}

func conclude(ctx context.Context, from *store.Store, ended []store.Job) (outcome Outcome, err error) {
	var results []store.Result
	var faults []error
	for _, job := range ended {
		switch {
		case job.Unreadable != "":
			faults = append(faults, job.CheckReadable())
		case job.State == store.Failed:
			faults = append(faults, fmt.Errorf("job %d failed: %s", job.ID, job.Error))
		case job.State != store.Done:
			faults = append(faults, fault.AdviseOn(job.ID, fault.ResumeJob, fmt.Errorf("job %d was cancelled", job.ID)))
		case job.Verifies != 0:
			verified := concludeVerification(ctx, from, job.Verifies, job)
			outcome.Verifications, faults = append(outcome.Verifications, verified.Verifications...), append(faults, verified.Faults)
		default:
			result, err := resultOf(ctx, from, job)
			if err != nil {
				return Outcome{}, err
			}
			results = append(results, result)
		}
	}
	outcome.Results = record.List(results, record.NewResult)
	outcome.Faults = fault.All(append(faults, doubts(ctx, from, results))...)
	return outcome, nil
}
