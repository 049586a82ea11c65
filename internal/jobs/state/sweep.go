package state

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs/schedule"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// RunsKeptWhole is how many of a sweep's latest runs keep their units.
const RunsKeptWhole = 3

// Now reads the database's clock, by which all schedules run.
func (db *DB) Now(ctx context.Context) (time.Time, error) {
	return postgres.Only(postgres.Read(ctx, db.calls, pgx.RowTo[time.Time], "SELECT now()"))
}

// AddSweep stores a valid sweep.
func (db *DB) AddSweep(ctx context.Context, s store.Sweep) error {
	const taken = "23505"
	_, err := postgres.Once[bool](ctx, db.calls, "add_sweep($1, $2, $3, $4, $5, $6, $7, $8)", s.Name, s.Sizes, s.Cron, s.Zone, s.Method, s.Priority, s.Next, s.Constraints)
	if postgres.Code(err) == taken {
		return fault.In("name", fault.Invalid("there is a sweep %q already: remove it first, or pick another name", s.Name))
	}
	return err
}

// PauseSweep stops a sweep's ticks.
func (db *DB) PauseSweep(ctx context.Context, name string) error {
	_, err := postgres.Once[bool](ctx, db.calls, "schedule_sweep($1, NULL)", name)
	return err
}

// ResumeSweep gives a paused sweep its next tick.
func (db *DB) ResumeSweep(ctx context.Context, name string, next time.Time) error {
	_, err := postgres.Once[bool](ctx, db.calls, "schedule_sweep($1, $2)", name, next)
	return err
}

// RemoveSweep removes a sweep and the record of its ticks. Its jobs stay, and each is changed, which may take a while.
func (db *DB) RemoveSweep(ctx context.Context, name string) error {
	_, err := postgres.Once[bool](ctx, db.calls.Within(10*time.Minute), "remove_sweep($1)", name)
	return err
}

type sweepRow struct {
	store.Sweep
	ID       int64
	NextTick *time.Time
}

const selectSweeps = "SELECT id, name, cron, zone, sizes, method, priority, constraints, next_tick FROM sweeps "

// FireSweeps records one run for each sweep that is due at a time, and returns
// the runs by sweep. Of several callers, one gets each tick.
func (db *DB) FireSweeps(ctx context.Context, now time.Time) (map[string]store.SweepRun, error) {
	due, err := postgres.Read(ctx, db.calls, pgx.RowToStructByNameLax[sweepRow], selectSweeps+"WHERE next_tick <= $1", now)
	runs := map[string]store.SweepRun{}
	for _, s := range due {
		ticks, failed := schedule.Parse(s.Cron, s.Zone)
		if failed == nil {
			var run store.SweepRun
			run.Tick, run.Missed = ticks.Due(*s.NextTick, now)
			failed = db.startRun(ctx, s, new(ticks.Next(run.Tick)), &run)
			if run.Outcome != "" {
				runs[s.Name] = run
			}
		}
		err = errors.Join(err, failed)
	}
	return runs, err
}

// RunSweep starts a run outside the schedule.
func (db *DB) RunSweep(ctx context.Context, name string, now time.Time) (store.SweepRun, error) {
	run := store.SweepRun{Tick: now, Manual: true}
	found, err := postgres.Read(ctx, db.calls, pgx.RowToStructByNameLax[sweepRow], selectSweeps+"WHERE name = $1", name)
	if len(found) > 0 {
		found[0].NextTick = nil
		err = db.startRun(ctx, found[0], nil, &run)
	}
	const stillGoing = "QN005"
	switch {
	case postgres.Code(err) == stillGoing:
		err = fault.Invalid("the previous run of sweep %q is still going: wait for its jobs, or cancel them", name)
	case err == nil && run.Outcome == "":
		err = fault.NotFound("the sweep %q has been removed", name)
	}
	return run, err
}

// startRun gives a run its outcome and jobs. It gives no outcome if the sweep is no longer as it was read.
func (db *DB) startRun(ctx context.Context, s sweepRow, next *time.Time, run *store.SweepRun) error {
	specs, err := s.Specs()
	if err != nil {
		return err
	}
	drafts := make([]*Draft, len(specs))
	for i, spec := range specs {
		if drafts[i], err = NewDraft(spec, "", s.Priority); err != nil {
			return err
		}
		drafts[i].Force, drafts[i].Submitter = true, "sweep "+s.Name
	}
	type startedRun struct {
		Skipped bool
		Jobs    []store.JobID
	}
	started, err := postgres.Once[*startedRun](ctx, db.calls,
		"(SELECT run FROM start_sweep_run($1, $2, $3, $4, $5, "+draftsParameter(6)+") run)", s.ID, s.NextTick, next, run.Tick, run.Missed, drafts)
	if started == nil {
		return err
	}
	run.Outcome, run.Jobs = store.RunGoing, started.Jobs
	if started.Skipped {
		run.Outcome = store.RunSkipped
	}
	return db.shrinkOldRuns(ctx, s.ID)
}

// shrinkOldRuns drops the units of a sweep's older jobs, unless something
// disagrees with them or they have been verified.
func (db *DB) shrinkOldRuns(ctx context.Context, sweep int64) error {
	old, err := postgres.Read(ctx, db.calls, pgx.RowTo[store.JobID], `
		SELECT j.id FROM jobs j JOIN sweep_runs r ON r.id = j.sweep_run_id
		WHERE r.sweep_id = $1 AND j.state = 'done' AND NOT j.units_dropped
		  AND r.id NOT IN (SELECT id FROM sweep_runs WHERE sweep_id = $1 AND NOT skipped ORDER BY tick DESC LIMIT $2)`, sweep, RunsKeptWhole)
	if len(old) == 0 {
		return err
	}
	dropped, err := postgres.Write(ctx, db.calls.ForRows(len(old)), pgx.RowTo[store.JobID], "SELECT drop_units($1)", old)
	return cmp.Or(err, db.purge(ctx, dropped))
}
