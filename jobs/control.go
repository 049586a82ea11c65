package jobs

import (
	"context"

	"github.com/queens/queens/store"
)

// Pause stops work on jobs within two seconds, and keeps their finished units.
// Like Resume, Cancel and Delete, it changes all of the jobs or none.
func (c *Client) Pause(ctx context.Context, ids ...store.JobID) error { return c.db.Pause(ctx, ids) }

// Resume takes up paused, failed or cancelled jobs where they stopped.
func (c *Client) Resume(ctx context.Context, ids ...store.JobID) error {
	err := c.db.Resume(ctx, ids)
	if err == nil {
		c.start(ctx)
	}
	return err
}

// Cancel ends jobs, and keeps their finished units.
func (c *Client) Cancel(ctx context.Context, ids ...store.JobID) error { return c.db.Cancel(ctx, ids) }

// Delete removes jobs for good, with their results, solutions and verifications.
func (c *Client) Delete(ctx context.Context, ids ...store.JobID) error { return c.db.Delete(ctx, ids) }
