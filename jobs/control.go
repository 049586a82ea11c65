package jobs

import (
	"context"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/store"
)

// Pause stops work on jobs within two seconds, and keeps what they have done. Like Resume, Cancel and Delete, it changes
// all of the jobs or none. It may be told to skip those that have ended, as some of very many always just have.
func (c *Client) Pause(ctx context.Context, ids []store.JobID, skipEnded bool) error {
	return c.db.Stop(ctx, ids, store.Paused, skipEnded)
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
func (c *Client) Cancel(ctx context.Context, ids []store.JobID, skipEnded bool) error {
	return c.db.Stop(ctx, ids, store.Cancelled, skipEnded)
}

// Delete removes jobs for good, with their results, solutions and verifications.
func (c *Client) Delete(ctx context.Context, ids ...store.JobID) error { return c.db.Delete(ctx, ids) }
