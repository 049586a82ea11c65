package service

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
)

// A Target names jobs by their ids, or else by a search.
type Target struct {
	IDs []store.JobID
	// Search has labels or an Until, and maybe states.
	Search *store.JobFilter
	// Force and Trial are for a deletion.
	Force, Trial bool
}

var (
	openStates    = []store.State{store.Queued, store.Running, store.Paused}
	endedStates   = []store.State{store.Done, store.Failed, store.Cancelled}
	stoppedStates = []store.State{store.Paused, store.Failed, store.Cancelled}
)

// JobsOf returns the ids of a target's jobs, oldest first. A search takes only those in the given states, if any are.
func (s *Service) JobsOf(ctx context.Context, t Target, fitting ...store.State) ([]store.JobID, error) {
	if t.Search == nil {
		return t.IDs, nil
	}
	search := *t.Search
	var ids []store.JobID
	from, err := s.reader(ctx)
	if err == nil {
		ids, err = from.FindJobIDs(ctx, store.JobFilter{Labels: search.Labels, Limit: 1})
	}
	if len(ids) == 0 {
		return nil, cmp.Or(unlessEmpty(err), noJobLabelled(search.Labels))
	}
	if asked := search.States; len(asked) == 0 {
		search.States = fitting
	} else if len(fitting) > 0 {
		if search.States = slices.DeleteFunc(slices.Clone(fitting), func(state store.State) bool { return !slices.Contains(asked, state) }); len(search.States) == 0 {
			return nil, nil
		}
	}
	ids, err = from.FindJobIDs(ctx, search)
	slices.Reverse(ids)
	return ids, err
}

func noJobLabelled(labels []string) error {
	switch len(labels) {
	case 0:
		return nil
	case 1:
		return fault.Advise(fault.ListJobs, fault.NotFound("no job has the label %q", labels[0]))
	}
	return fault.Advise(fault.ListJobs, fault.NotFound("no job has all of the labels %q", labels))
}

type controller func(*jobs.Client, context.Context, jobs.Target) (jobs.Reach, error)

// control changes all of a target's jobs or none.
func (s *Service) control(ctx context.Context, t Target, fitting []store.State, level local.Level, apply controller) (jobs.Reach, error) {
	ids, err := s.JobsOf(ctx, t, fitting...)
	if len(ids) == 0 {
		return jobs.Reach{}, err
	}
	client, err := s.writer(ctx, level)
	if err != nil {
		return jobs.Reach{}, err
	}
	return apply(client, ctx, jobs.Target{IDs: ids, FoundBy: t.Search, Force: t.Force, Trial: t.Trial})
}

// Pause stops work on jobs. Like Resume and Cancel, it passes over labelled jobs that it does not apply to.
func (s *Service) Pause(ctx context.Context, t Target) (jobs.Reach, error) {
	return s.control(ctx, t, []store.State{store.Queued, store.Running}, local.Database, (*jobs.Client).Pause)
}

// Resume takes up paused, failed or cancelled jobs where they stopped, and grants each some more CPU time unless that is 0.
func (s *Service) Resume(ctx context.Context, t Target, more time.Duration) (jobs.Reach, error) {
	return s.control(ctx, t, stoppedStates, local.Working, func(c *jobs.Client, ctx context.Context, t jobs.Target) (jobs.Reach, error) {
		return jobs.Reach{Changed: t.IDs}, c.Resume(ctx, t.IDs, more)
	})
}

// Cancel ends jobs, and keeps their finished units.
func (s *Service) Cancel(ctx context.Context, t Target) (jobs.Reach, error) {
	return s.control(ctx, t, openStates, local.Database, (*jobs.Client).Cancel)
}

// Delete removes jobs for good. By age it takes only those that have ended, unless the search names states.
func (s *Service) Delete(ctx context.Context, t Target) (jobs.Reach, error) {
	var fitting []store.State
	if t.Search != nil && !t.Search.Until.IsZero() && len(t.Search.States) == 0 {
		fitting = endedStates
	}
	return s.control(ctx, t, fitting, local.Database, (*jobs.Client).Delete)
}
