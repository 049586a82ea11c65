package jobs

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs/schedule"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

var sweepName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN._ -]{0,63}$`)

// CheckSweep fills in a sweep's defaults, or says what is wrong with it.
func CheckSweep(s store.Sweep) (_ store.Sweep, err error) {
	s.Zone, s.Method = cmp.Or(s.Zone, "UTC"), cmp.Or(s.Method, solver.Auto)
	s.Sizes = slices.Compact(slices.Sorted(slices.Values(s.Sizes)))
	if !sweepName.MatchString(s.Name) {
		return s, fault.In("name", fault.Invalid("bad sweep name %q: use up to 64 letters, digits, spaces, dots, dashes and underscores, starting with a letter or digit", s.Name))
	}
	if len(s.Sizes) == 0 {
		return s, fault.Invalid("a sweep needs at least one size")
	}
	if s.Priority, err = checkPriority(s.Priority); err != nil {
		return s, err
	}
	if _, err = s.Specs(); err != nil {
		return s, err
	}
	_, err = schedule.Parse(s.Cron, s.Zone)
	return s, fault.In(cmp.Or(fault.FieldOf(err), "cron"), err)
}

// AddSweep stores a sweep, which any worker then fires, and returns it with its first tick.
func (c *Client) AddSweep(ctx context.Context, s store.Sweep) (_ store.Sweep, err error) {
	if s, err = CheckSweep(s); err != nil {
		return s, err
	}
	if s.Next, err = c.nextTick(ctx, s); err != nil {
		return s, err
	}
	return s, c.db.AddSweep(ctx, s)
}

func (c *Client) nextTick(ctx context.Context, s store.Sweep) (time.Time, error) {
	ticks, err := schedule.Parse(s.Cron, s.Zone)
	if err != nil {
		return time.Time{}, err
	}
	now, err := c.db.Now(ctx)
	return ticks.Next(now), err
}

// RunSweep starts a run now, unless the previous one is still going.
func (c *Client) RunSweep(ctx context.Context, name string) (run store.SweepRun, err error) {
	if _, err := c.store.Sweep(ctx, name); err != nil {
		return run, err
	}
	now, err := c.db.Now(ctx)
	if err == nil {
		run, err = c.db.RunSweep(ctx, name, now)
	}
	if err == nil {
		c.start(ctx)
	}
	return run, err
}

// PauseSweep stops a sweep's ticks. A run that has started goes on.
func (c *Client) PauseSweep(ctx context.Context, name string) error {
	if _, err := c.store.Sweep(ctx, name); err != nil {
		return err
	}
	return c.db.PauseSweep(ctx, name)
}

// ResumeSweep lets a paused sweep tick again. Ticks of the pause are not made up for.
func (c *Client) ResumeSweep(ctx context.Context, name string) error {
	s, err := c.store.Sweep(ctx, name)
	if err == nil {
		s.Next, err = c.nextTick(ctx, s)
	}
	if err != nil {
		return err
	}
	return c.db.ResumeSweep(ctx, name, s.Next)
}

// RemoveSweep removes a sweep and its history. Its jobs and results stay.
func (c *Client) RemoveSweep(ctx context.Context, name string) error {
	if _, err := c.store.Sweep(ctx, name); err != nil {
		return err
	}
	return c.db.RemoveSweep(ctx, name)
}
