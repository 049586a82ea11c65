package jobs

import (
	"context"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/store"
)

// Pause stops work on jobs within two seconds, and keeps what they have done.
// Like Resume, Cancel and Delete, it changes all of the jobs or none.
func (c *Client) Pause(ctx context.Context, ids ...store.JobID) error { return c.db.Pause(ctx, ids) }

// PauseOpen is Pause, but it passes over the jobs that have ended, as some of very many always just have.
func (c *Client) PauseOpen(ctx context.Context, ids ...store.JobID) error {
	return c.db.PauseOpen(ctx, ids)
}

// Resume takes up paused, failed or cancelled jobs where they stopped. Each may take so much more CPU time than it
// has had, or than its limit if that is more. With 0 the limits stay, and a job that has used up its time is refused.
func (c *Client) Resume(ctx context.Context, ids []store.JobID, more time.Duration) error {
	if more < 0 {
		return fault.Invalid("the time to grant must be positive, not %v", more)
	}
	err := c.db.Resume(ctx, ids, more)
	if err == nil {
		c.start(ctx)
	}
	return err
}

// Cancel ends jobs, and keeps their finished units.
func (c *Client) Cancel(ctx context.Context, ids ...store.JobID) error { return c.db.Cancel(ctx, ids) }

// CancelOpen is Cancel, but it passes over the jobs that have ended.
func (c *Client) CancelOpen(ctx context.Context, ids ...store.JobID) error {
	return c.db.CancelOpen(ctx, ids)
}

// Delete removes jobs for good, with their results, solutions and verifications.
func (c *Client) Delete(ctx context.Context, ids ...store.JobID) error { return c.db.Delete(ctx, ids) }
