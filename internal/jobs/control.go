package jobs

import (
	"context"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
)

// A Target is the jobs of a change, and a Reach says how far that has gone.
type (
	Target = state.Target
	Reach  = state.Reach
)

// Pause stops work on jobs within two seconds, and keeps what they have done. Like Cancel and Delete, it changes all
// of the jobs or none, and reaches a total that was made for one of them and that nobody else wants.
func (c *Client) Pause(ctx context.Context, t Target) (Reach, error) {
	return c.db.Control(ctx, state.Pause, t)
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

// Cancel ends jobs, and keeps their finished units. From a job that it spares, it withdraws the submissions that it speaks for.
func (c *Client) Cancel(ctx context.Context, t Target) (Reach, error) {
	return c.db.Control(ctx, state.Cancel, t)
}

// Delete removes jobs for good, with their results, solutions and verifications. It withdraws submissions as Cancel does.
func (c *Client) Delete(ctx context.Context, t Target) (Reach, error) {
	return c.db.Control(ctx, state.Delete, t)
}
