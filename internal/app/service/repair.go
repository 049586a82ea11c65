package service

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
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
		} else if job.Repairing {
			return Outcome{}, fault.AdviseOn(id, fault.RepairJob, fault.Disagreement("the dispute remains, since job %d is %s in the middle of its repair%s",
				job.ID, job.State, strings.TrimSuffix(": "+job.Error, ": ")))
		}
	}
	if named.Failure == store.FailedDisputed { // It has gone on by itself.
		if _, err := client.Wait(ctx, watching(ctx, from, watch), id); err != nil {
			return Outcome{}, err
		}
	}
	return concludeRepair(ctx, client, id, repaired)
}

// awaitRound returns the job once its round has ended or been stopped. It prices the round again whenever a vote puts more in doubt.
func awaitRound(ctx context.Context, client *jobs.Client, round jobs.Round, priced func(compute.Round), watch func(Progress)) (store.Job, error) {
	job := round.Job
	plan, seconds, err := costOfAUnit(ctx, client.Store(), job)
	if err != nil {
		return job, err
	}
	priced(compute.NewRound(plan, job, round.Votes, seconds))
	underWay, over := context.WithCancel(ctx)
	defer over()
	show := watching(ctx, client.Store(), watch)
	ended, err := client.Wait(underWay, func(seen []store.Job) {
		if now := seen[0]; now.Doubt > job.Doubt || len(now.Outvoted) > len(job.Outvoted) && now.ChecksDue > 0 {
			priced(compute.NewRound(plan, now, 0, seconds))
		}
		if job = seen[0]; job.State == store.Paused || !job.Repairing {
			over()
		} else {
			show(seen)
		}
	}, job.ID)
	switch {
	case err == nil:
		return ended[0], nil
	case underWay.Err() != nil:
		return job, ctx.Err()
	}
	return job, err
}

// concludeRepair reports on each job that was repaired, and last on the one that was named, if that has units to show.
func concludeRepair(ctx context.Context, client *jobs.Client, id store.JobID, repaired []store.JobID) (all Outcome, _ error) {
	shown := slices.DeleteFunc(slices.Clone(repaired), func(other store.JobID) bool { return other == id })
	switch _, err := client.Audit(ctx, id); {
	case err == nil || errors.Is(err, store.ErrNotFound) && slices.Contains(repaired, id):
		shown = append(shown, id)
	case !errors.Is(err, store.ErrNotFound) || len(repaired) == 0:
		return all, err
	}
	for _, job := range shown {
		outcome := concludeVerification(ctx, client.Store(), job, store.Job{})
		for _, v := range outcome.Verifications {
			v.Repaired = repaired
			all.Verifications = append(all.Verifications, v)
		}
		all.Faults = cmp.Or(all.Faults, outcome.Faults)
	}
	return all, nil
}
