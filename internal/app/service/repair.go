package service

import (
	"cmp"
	"context"
	"errors"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/store"
)

// BeginRepair has any dispute over a job's problem settled by workers. It returns the job that they have reopened first, or else the given one.
func (s *Service) BeginRepair(ctx context.Context, id store.JobID) (store.JobID, error) {
	client, err := s.writer(ctx, local.Working)
	if err != nil {
		return 0, err
	}
	round, err := client.Repair(ctx, id)
	return cmp.Or(round.Job.ID, id), err
}

// Repair is BeginRepair for a caller that waits until the results stand. It prices each round, and shows watch how that gets on.
func (s *Service) Repair(ctx context.Context, id store.JobID, priced func(compute.Round), watch func(Progress)) (Outcome, error) {
	client, err := s.writer(ctx, local.Working)
	if err != nil {
		return Outcome{}, err
	}
	from, repaired := client.Store(), []store.JobID{}
	named, err := from.Job(ctx, id)
	if err != nil {
		return Outcome{}, err
	}
	for {
		round, err := client.Repair(ctx, id)
		if err != nil {
			return Outcome{}, err
		}
		if round.Job.ID == 0 {
			break
		}
		repaired = distinct(append(repaired, round.Job.ID))
		if job, err := awaitRound(ctx, client, round, priced, watch); err != nil {
			return Outcome{}, err
		} else if job.State != store.Done {
			outcome, err := conclude(ctx, from, []store.Job{job})
			outcome.Faults = fault.Disagreement("the repair has stopped: %w", outcome.Faults)
			return outcome, err
		}
	}
	if named.Failure == store.FailedDisputed { // It has gone on by itself.
		if _, err := client.Wait(ctx, watching(ctx, from, watch), id); err != nil {
			return Outcome{}, err
		}
	}
	return concludeRepair(ctx, client, id, repaired)
}

// awaitRound prices a round again whenever its doubt grows.
func awaitRound(ctx context.Context, client *jobs.Client, round jobs.Round, priced func(compute.Round), watch func(Progress)) (store.Job, error) {
	plan, seconds, err := costOfAUnit(ctx, client.Store(), round.Job)
	if err != nil {
		return store.Job{}, err
	}
	priced(compute.NewRound(plan, round.Job, round.Votes, seconds))
	doubt, show := round.Job.Doubt, watching(ctx, client.Store(), watch)
	ended, err := client.Wait(ctx, func(seen []store.Job) {
		if seen[0].Doubt > doubt {
			doubt = seen[0].Doubt
			priced(compute.NewRound(plan, seen[0], 0, seconds))
		}
		show(seen)
	}, round.Job.ID)
	if err != nil {
		return store.Job{}, err
	}
	return ended[0], nil
}

// concludeRepair reports on the job that was named, or if that has no units to show, on the last that was repaired.
func concludeRepair(ctx context.Context, client *jobs.Client, id store.JobID, repaired []store.JobID) (Outcome, error) {
	_, err := client.Audit(ctx, id)
	if errors.Is(err, store.ErrNotFound) && len(repaired) > 0 {
		id, err = repaired[len(repaired)-1], nil
	}
	if err != nil {
		return Outcome{}, err
	}
	outcome := concludeVerification(ctx, client.Store(), id, store.Job{})
	for i := range outcome.Verifications {
		outcome.Verifications[i].Repaired = repaired
	}
	return outcome, nil
}
