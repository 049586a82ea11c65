package worker

import (
	"context"
	"errors"
	"time"

	"github.com/queens/queens/internal/store"
)

// A sweeper starts the runs of sweeps that are due.
type sweeper struct {
	*base
	feeder *feeder
}

func (s *sweeper) pass(ctx context.Context) {
	var runs map[string]store.SweepRun
	now, err := s.db.Now(ctx)
	if err == nil {
		runs, err = s.db.FireSweeps(ctx, now)
	}
	for name, run := range runs {
		s.log.InfoContext(ctx, "sweep ticked", "sweep", name, "tick", run.Tick.Format(time.RFC3339), "outcome", run.Outcome, "missed", run.Missed)
		s.feeder.requestRefill()
	}
	s.noteUpkeep(ctx, "sweeps", err)
}

// A janitor finishes the slow work that another process has left undone, and tidies the queue's tables.
type janitor struct {
	*base
	committer *committer
}

func (j *janitor) pass(ctx context.Context) {
	const unitsPerTidying = 1000
	complete, err := j.db.OverdueSums(ctx)
	for _, job := range complete {
		j.committer.settle(ctx, job)
	}
	err = errors.Join(err, j.db.PurgeOverdue(ctx), j.dropOldEvents(ctx))
	if j.committer.commitsSinceVacuum.Load() >= unitsPerTidying {
		j.committer.commitsSinceVacuum.Store(0)
		err = errors.Join(err, j.db.Tidy(ctx))
	}
	j.noteUpkeep(ctx, "clearing up", err)
}

// dropOldEvents is every worker's duty, since none may have a webhook any more.
func (j *janitor) dropOldEvents(ctx context.Context) error {
	dropped, err := j.db.DropOldEvents(ctx)
	if dropped > 0 {
		j.log.WarnContext(ctx, "gave up on events that no webhook has taken for a week", "events", dropped)
	}
	return err
}
