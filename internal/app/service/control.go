package service

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/label"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/store"
)

// A Target names jobs by their ids, or else by their labels.
type Target struct {
	IDs    []store.JobID
	Labels []string
	// States narrow down the labelled jobs, unless there are none.
	States []store.State
}

var (
	openStates    = []store.State{store.Queued, store.Running, store.Paused}
	stoppedStates = []store.State{store.Paused, store.Failed, store.Cancelled}
)

// JobsOf returns the ids of a target's jobs, oldest first. Of labelled ones, it takes only those in the given states, if any are.
func (s *Service) JobsOf(ctx context.Context, t Target, fitting ...store.State) ([]store.JobID, error) {
	if len(t.Labels) == 0 {
		return t.IDs, nil
	}
	if err := label.Check(t.Labels); err != nil {
		return nil, err
	}
	var ids []store.JobID
	from, err := s.reader(ctx)
	if err == nil {
		ids, err = from.FindJobIDs(ctx, store.JobFilter{Labels: t.Labels, Limit: 1})
	}
	if len(ids) == 0 {
		return nil, cmp.Or(unlessEmpty(err), noJobLabelled(t.Labels))
	}
	states := fitting
	if len(t.States) > 0 {
		states = slices.DeleteFunc(slices.Clone(t.States), func(asked store.State) bool { return len(fitting) > 0 && !slices.Contains(fitting, asked) })
		if len(states) == 0 {
			return nil, nil
		}
	}
	ids, err = from.FindJobIDs(ctx, store.JobFilter{Labels: t.Labels, States: states})
	slices.Reverse(ids)
	return ids, err
}

func noJobLabelled(labels []string) error {
	if len(labels) == 1 {
		return fault.Advise(fault.ListJobs, fault.NotFound("no job has the label %q", labels[0]))
	}
	return fault.Advise(fault.ListJobs, fault.NotFound("no job has all of the labels %q", labels))
}

// control changes all of a target's jobs or none, and says how many they are.
func (s *Service) control(ctx context.Context, t Target, fitting []store.State, level local.Level, apply func(*jobs.Client, []store.JobID) error) (int, error) {
	ids, err := s.JobsOf(ctx, t, fitting...)
	if len(ids) == 0 {
		return 0, err
	}
	return len(ids), s.change(ctx, level, func(c *jobs.Client) error { return apply(c, ids) })
}

// Pause stops work on jobs. Like Resume and Cancel, it passes over labelled jobs that it does not apply to.
func (s *Service) Pause(ctx context.Context, t Target) (int, error) {
	return s.control(ctx, t, []store.State{store.Queued, store.Running}, local.Database, func(c *jobs.Client, ids []store.JobID) error {
		return c.Pause(ctx, ids, len(t.Labels) > 0)
	})
}

// Resume takes up paused, failed or cancelled jobs where they stopped, and grants each some more CPU time unless that is 0.
func (s *Service) Resume(ctx context.Context, t Target, more time.Duration) (int, error) {
	return s.control(ctx, t, stoppedStates, local.Working, func(c *jobs.Client, ids []store.JobID) error { return c.Resume(ctx, ids, more) })
}

// Cancel ends jobs, and keeps their finished units.
func (s *Service) Cancel(ctx context.Context, t Target) (int, error) {
	return s.control(ctx, t, openStates, local.Database, func(c *jobs.Client, ids []store.JobID) error {
		return c.Cancel(ctx, ids, len(t.Labels) > 0)
	})
}

// Delete removes jobs for good.
func (s *Service) Delete(ctx context.Context, t Target) (int, error) {
	return s.control(ctx, t, nil, local.Database, func(c *jobs.Client, ids []store.JobID) error { return c.Delete(ctx, ids...) })
}
