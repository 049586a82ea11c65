package service

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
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
	// Voted has the jobs in which a worker or a file was outvoted.
	Voted []record.Job
	// Faults has the jobs that did not finish, and the results that are disputed.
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
		var shown *store.Job
		progress := Progress{Jobs: len(all)}
		for i := range all {
			switch job := &all[i]; {
			case job.State.Ended():
				progress.Ended++
			case shown == nil, shown.State != store.Running && job.State == store.Running:
				shown = job
			}
		}
		progress.Job = record.NewJob(*shown)
		if time.Since(lastCheck) > patience {
			progress.Stalled, lastCheck = stalled(ctx, from, *shown, all), time.Now()
		}
		watch(progress)
	}
}

// stalled says what keeps a job from running, unless it is only another of the awaited jobs.
func stalled(ctx context.Context, from *store.Store, job store.Job, awaited []store.Job) error {
	if job.Obstacle.Kind == store.AwaitsTotal {
		if total, err := from.Job(ctx, job.TotalJob); err == nil {
			job = total
		}
	}
	switch o := job.Obstacle; {
	case job.State == store.Paused:
		return fault.AdviseOn(job.ID, fault.UnpauseJob, fmt.Errorf("job %d is paused", job.ID))
	case o.Kind == "", o.Kind == store.SlotsHeld && slices.ContainsFunc(awaited, func(j store.Job) bool { return j.ID == o.Job }):
		return nil
	}
	return fmt.Errorf("job %d waits: %w", job.ID, Obstacle(*record.NewJob(job).Waiting))
}

// AdviseOnFailure attaches the remedy for a job's kind of failure, if there is one.
func AdviseOnFailure(job record.Job, err error) error {
	remedies := map[store.Failure]fault.Remedy{
		store.FailedTimeout: fault.GrantTime, store.FailedSetTooLarge: fault.AllowLargerSet,
		store.FailedConflict: fault.RepairJob, store.FailedCheck: fault.RepairJob, store.FailedDisputed: fault.RepairJob,
	}
	if remedy, known := remedies[*job.Failure]; known && (job.Verifies == nil || remedy != fault.RepairJob) {
		return fault.AdviseOn(job.Job, remedy, err)
	}
	return err
}

func conclude(ctx context.Context, from *store.Store, ended []store.Job) (outcome Outcome, err error) {
	var results []store.Result
	var faults []error
	for _, job := range ended {
		if len(job.Outvoted) > 0 {
			outcome.Voted = append(outcome.Voted, record.NewJob(job))
		}
		switch {
		case job.Unreadable != "":
			faults = append(faults, job.CheckReadable())
		case job.State == store.Failed:
			failed := fmt.Errorf("job %d failed: %s", job.ID, job.Error)
			if job.Failure == store.FailedDisputed {
				failed = fault.Disagreement("%w", failed)
			}
			faults = append(faults, AdviseOnFailure(record.NewJob(job), failed))
			if job.Failure == store.FailedTimeout && job.Verifies == 0 {
				outcome.Results = append(outcome.Results, record.NewTimeout(job))
			}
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
			results, outcome.Results = append(results, result), append(outcome.Results, record.NewResult(result))
		}
	}
	outcome.Faults = fault.All(append(faults, disputes(ctx, from, results))...)
	return outcome, nil
}
