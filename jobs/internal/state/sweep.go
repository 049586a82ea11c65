package state

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/jobs/internal/schedule"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// RunsKeptWhole is how many of a sweep's latest runs keep their units.
const RunsKeptWhole = 3

// Now reads the database's clock, by which all schedules run.
func (db *DB) Now(ctx context.Context) (now time.Time, err error) {
	err = db.pool.QueryRow(ctx, "SELECT now()").Scan(&now)
	return now, err
}

// AddSweep stores a valid sweep.
func (db *DB) AddSweep(ctx context.Context, s store.Sweep) error {
	tag, err := db.pool.Exec(ctx, `
		INSERT INTO sweeps (name, sizes, cron, zone, method, priority, next_tick) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (name) DO NOTHING`, s.Name, s.Sizes, s.Cron, s.Zone, s.Method, s.Priority, s.Next)
	if err == nil && tag.RowsAffected() == 0 {
		return fault.Invalid("there is a sweep %q already: remove it first, or pick another name", s.Name)
	}
	return err
}

// PauseSweep stops a sweep's ticks.
func (db *DB) PauseSweep(ctx context.Context, name string) error {
	_, err := db.pool.Exec(ctx, "UPDATE sweeps SET next_tick = NULL WHERE name = $1", name)
	return err
}

// ResumeSweep gives a paused sweep its next tick.
func (db *DB) ResumeSweep(ctx context.Context, name string, next time.Time) error {
	_, err := db.pool.Exec(ctx, "UPDATE sweeps SET next_tick = coalesce(next_tick, $2) WHERE name = $1", name, next)
	return err
}

// RemoveSweep removes a sweep and the record of its ticks. Its jobs stay.
func (db *DB) RemoveSweep(ctx context.Context, name string) error {
	_, err := db.pool.Exec(ctx, "DELETE FROM sweeps WHERE name = $1", name)
	return err
}

type lockedSweep struct {
	id int64
	store.Sweep
	next *time.Time
}

func lockSweep(ctx context.Context, tx pgx.Tx, name string) (s lockedSweep, err error) {
	err = tx.QueryRow(ctx, "SELECT id, sizes, cron, zone, method, priority, next_tick FROM sweeps WHERE name = $1 FOR UPDATE", name).
		Scan(&s.id, &s.Sizes, &s.Cron, &s.Zone, &s.Method, &s.Priority, &s.next)
	return s, err
}

// FireSweeps records one run for each sweep that is due at a time, and returns
// the runs by sweep. Of several callers, one gets each tick.
func (db *DB) FireSweeps(ctx context.Context, now time.Time) (map[string]store.SweepRun, error) {
	due, err := queryUnsynced(ctx, db, pgx.RowTo[string], "SELECT name FROM sweeps WHERE next_tick <= $1", now)
	runs := map[string]store.SweepRun{}
	for _, name := range due {
		var run store.SweepRun
		fired := db.transact(ctx, beginSubmission, func(tx pgx.Tx) error {
			s, err := lockSweep(ctx, tx, name)
			run = (store.SweepRun{})
			if err != nil || s.next == nil || s.next.After(now) {
				return ignoreMissing(err)
			}
			ticks, err := schedule.Parse(s.Cron, s.Zone)
			if err != nil {
				return err
			}
			run.Tick, run.Missed = ticks.Due(*s.next, now)
			if _, err := tx.Exec(ctx, "UPDATE sweeps SET next_tick = $2 WHERE id = $1", s.id, ticks.Next(run.Tick)); err != nil {
				return err
			}
			return startRun(ctx, tx, s, &run)
		})
		err = errors.Join(err, fired)
		if fired == nil && !run.Tick.IsZero() {
			runs[name] = run
			err = errors.Join(err, db.shrinkOldRuns(ctx, name))
		}
	}
	return runs, err
}

// RunSweep starts a run outside the schedule.
func (db *DB) RunSweep(ctx context.Context, name string, now time.Time) (run store.SweepRun, err error) {
	err = db.transact(ctx, beginSubmission, func(tx pgx.Tx) error {
		s, err := lockSweep(ctx, tx, name)
		if err != nil {
			return err
		}
		run = store.SweepRun{Tick: now, Manual: true}
		if err := startRun(ctx, tx, s, &run); err != nil || run.Outcome != store.RunSkipped {
			return err
		}
		return fault.Invalid("the previous run of sweep %q is still going: wait for its jobs, or cancel them", name)
	})
	if err == nil {
		err = db.shrinkOldRuns(ctx, name)
	}
	return run, err
}

func startRun(ctx context.Context, tx pgx.Tx, s lockedSweep, run *store.SweepRun) error {
	var id int64
	var skipped bool
	err := tx.QueryRow(ctx, `
		INSERT INTO sweep_runs (sweep_id, tick, missed, manual, skipped)
		VALUES ($1, $2, $3, $4, EXISTS (
			SELECT FROM jobs j JOIN sweep_runs r ON r.id = j.sweep_run_id
			WHERE r.sweep_id = $1 AND j.state IN ('running', 'paused') AND NOT j.units_dropped))
		RETURNING id, skipped`, s.id, run.Tick, run.Missed, run.Manual).Scan(&id, &skipped)
	run.Outcome = store.RunSkipped
	if err != nil || skipped {
		return err
	}
	run.Outcome = store.RunGoing
	for _, size := range s.Sizes {
		board, err := solver.Plain(size)
		if err != nil {
			return err
		}
		draft, err := NewDraft(solver.Spec{Problem: board, Method: s.Method}, s.Priority)
		if err != nil {
			return err
		}
		draft.Force, draft.sweepRun = true, &id
		made, err := submit(ctx, tx, draft)
		if err != nil {
			return err
		}
		run.Jobs = append(run.Jobs, made.Job)
	}
	return nil
}

// shrinkOldRuns drops the units of a sweep's older jobs, unless something
// disagrees with them or they have been verified. It can take long, so it holds
// none of the locks that a tick takes.
func (db *DB) shrinkOldRuns(ctx context.Context, name string) error {
	old, err := queryUnsynced(ctx, db, pgx.RowTo[store.JobID], `
		WITH sweep AS (SELECT id FROM sweeps WHERE name = $1)
		SELECT j.id FROM jobs j JOIN sweep_runs r ON r.id = j.sweep_run_id
		WHERE r.sweep_id = (TABLE sweep) AND j.state = 'done' AND NOT j.units_dropped
		  AND r.id NOT IN (SELECT id FROM sweep_runs WHERE sweep_id = (TABLE sweep) AND NOT skipped ORDER BY tick DESC LIMIT $2)`, name, RunsKeptWhole)
	if err != nil {
		return err
	}
	jobs, err := store.New(db.pool).Jobs(ctx, old...)
	if err != nil {
		return err
	}
	var agreed []store.JobID
	for _, job := range jobs {
		if !job.Disputed && job.Published() != store.Disagrees {
			agreed = append(agreed, job.ID)
		}
	}
	_, err = db.pool.Exec(ctx, `
		WITH shrunk AS (
			UPDATE jobs j SET units_dropped = true WHERE id = ANY($1) AND NOT EXISTS (SELECT FROM jobs WHERE verifies = j.id) RETURNING id)
		DELETE FROM units WHERE job_id = ANY(ARRAY(TABLE shrunk))`, agreed)
	return err
}
