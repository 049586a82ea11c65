package store

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

// A Sweep recounts some boards on a schedule.
type Sweep struct {
	Name     string
	Sizes    []int
	Cron     string // five fields, a descriptor such as @daily, or @every and a duration
	Zone     string // an IANA time zone
	Method   solver.Method
	Priority Priority
	Next     time.Time // zero while paused
	// Constraints apply to each of the sizes. They are stored as JSON, under the names of their fields.
	Constraints solver.Constraints
}

// Specs returns the counts of one run.
func (s Sweep) Specs() (specs []solver.Spec, err error) {
	for _, size := range s.Sizes {
		spec := solver.Spec{Method: s.Method}
		if spec.Problem, err = (solver.Board{Size: size, Constraints: s.Constraints}).Problem(); err != nil {
			return nil, err
		}
		if _, err = spec.Resolved(); err != nil {
			return nil, err
		}
		specs = append(specs, spec)
	}
	return specs, nil
}

// An Outcome is how a sweep's run went.
type Outcome string

// The outcomes.
const (
	RunSkipped   Outcome = "skipped" // the previous run was still going
	RunGoing     Outcome = "running"
	RunAgreed    Outcome = "agreed"
	RunDisputed  Outcome = "disputed"
	RunFailed    Outcome = "failed"
	RunCancelled Outcome = "cancelled"
	RunDeleted   Outcome = "deleted" // some of its jobs are gone
)

// A SweepRun is the record of one tick.
type SweepRun struct {
	Tick    time.Time
	Missed  int64 // earlier ticks that passed while no worker ran
	Manual  bool
	Outcome Outcome
	Jobs    []JobID
	// Skipped counts the ticks that the run has blocked, if those were left out.
	Skipped int64
}

// Sweeps returns the sweeps by name.
func (s *Store) Sweeps(ctx context.Context) ([]Sweep, error) {
	return collect(ctx, s, pgx.RowToStructByName[Sweep],
		"SELECT name, sizes, cron, zone, method, priority, constraints, coalesce(next_tick, $1) AS next FROM sweeps ORDER BY name", time.Time{})
}

// Sweep returns one sweep.
func (s *Store) Sweep(ctx context.Context, name string) (Sweep, error) {
	sweeps, err := s.Sweeps(ctx)
	if i := slices.IndexFunc(sweeps, func(w Sweep) bool { return w.Name == name }); i >= 0 {
		return sweeps[i], nil
	}
	if err == nil {
		err = fault.Advise(fault.ListSweeps, fault.NotFound("there is no sweep %q", name))
	}
	return Sweep{}, err
}

// A RunQuery asks for a sweep's last runs.
type RunQuery struct {
	Limit int
	// Before, unless it is zero, leaves out the runs from that tick on.
	Before time.Time
	// OnlyStarted leaves out the ticks that were skipped.
	OnlyStarted bool
}

// SweepRuns returns runs of a sweep, oldest first.
func (s *Store) SweepRuns(ctx context.Context, name string, q RunQuery) ([]SweepRun, error) {
	sweep, err := s.Sweep(ctx, name)
	if err != nil {
		return nil, err
	}
	runs, err := collect(ctx, s, pgx.RowToStructByName[SweepRun], `
		SELECT tick, missed, manual, CASE WHEN skipped THEN 'skipped' ELSE '' END AS outcome,
		       ARRAY(SELECT id FROM jobs WHERE sweep_run_id = r.id AND NOT deleted ORDER BY id) AS jobs,
		       (SELECT count(*) FROM sweep_runs later WHERE $4 AND sweep_id = r.sweep_id AND tick > r.tick AND tick < coalesce(
		           (SELECT min(tick) FROM sweep_runs WHERE sweep_id = r.sweep_id AND tick > r.tick AND NOT skipped), 'infinity')) AS skipped
		FROM sweep_runs r WHERE sweep_id = (SELECT id FROM sweeps WHERE name = $1) AND tick < $3 AND NOT (r.skipped AND $4)
		ORDER BY tick DESC LIMIT $2`, name, q.Limit, cmp.Or(q.Before, time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)), q.OnlyStarted)
	if err != nil {
		return nil, err
	}
	var ids []JobID
	for _, run := range runs {
		ids = append(ids, run.Jobs...)
	}
	jobs, err := s.Jobs(ctx, ids...)
	if err != nil {
		return nil, err
	}
	for i, run := range runs {
		if run.Outcome != RunSkipped {
			runs[i].Outcome, jobs = sweep.Outcome(jobs[:len(run.Jobs)]), jobs[len(run.Jobs):]
		}
	}
	slices.Reverse(runs)
	return runs, nil
}

// Outcome says how a run went that has these jobs.
func (s Sweep) Outcome(jobs []Job) Outcome {
	switch {
	case slices.ContainsFunc(jobs, func(j Job) bool { return j.Disputed }):
		return RunDisputed
	case slices.ContainsFunc(jobs, func(j Job) bool { return !j.State.Ended() }):
		return RunGoing
	case slices.ContainsFunc(jobs, func(j Job) bool { return j.State == Failed }):
		return RunFailed
	case slices.ContainsFunc(jobs, func(j Job) bool { return j.State == Cancelled }):
		return RunCancelled
	case len(jobs) < len(s.Sizes):
		return RunDeleted
	default:
		return RunAgreed
	}
}
