package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// ActivitySample is the most finished units of which an Activity has all.
const ActivitySample = 2000

// Activity is how the work on a job has gone.
type Activity struct {
	// Units are finished ones from all over the plan: all of them, or an even sample. They have no values.
	Units []Unit
	// Setbacks are the first unfinished units that have had an error or lost their worker.
	Setbacks []Setback
	// Conflicts are the first that no vote has decided.
	Conflicts []Conflict
	Findings  []Finding
	// Verifications are the newest of the job.
	Verifications []Job
}

// A Setback is a unit that had to be given out again.
type Setback struct{ Unit, Failures, Losses int64 }

// Activity reads a bounded number of rows, however large the job is.
func (s *Store) Activity(ctx context.Context, job Job) (a Activity, err error) {
	const mostListed = 20
	// Each step takes the next finished unit, so gaps in the plan cost nothing.
	sampled, err := collect(ctx, s, pgx.RowToStructByNameLax[unitRow], `
		WITH RECURSIVE walk AS (
			(SELECT unit, worker_id, cpu_seconds, finished_at FROM units WHERE job_id = $1 ORDER BY unit LIMIT 1)
			UNION ALL
			SELECT next.* FROM walk, LATERAL (
				SELECT unit, worker_id, cpu_seconds, finished_at FROM units WHERE job_id = $1 AND unit >= walk.unit + $2 ORDER BY unit LIMIT 1) next)
		SELECT *, unit AS plan_unit FROM walk LIMIT $3`, job.ID, 1+max(job.UnitsDone-1, 0)/ActivitySample, 2*ActivitySample)
	if err != nil {
		return a, err
	}
	if a.Units, err = s.units(ctx, sampled); err != nil {
		return a, err
	}
	a.Setbacks, err = collect(ctx, s, pgx.RowToStructByName[Setback],
		"SELECT unit, failures, losses FROM leases WHERE job_id = $1 AND failures + losses > 0 ORDER BY unit LIMIT $2", job.ID, mostListed)
	if err == nil {
		a.Conflicts, err = s.conflicts(ctx, "in_dispute", []JobID{job.ID}, mostListed)
	}
	if err == nil {
		a.Findings, err = s.findings(ctx, []JobID{job.ID})
	}
	if err == nil {
		a.Verifications, err = s.findJobs(ctx, "SELECT id FROM (SELECT id FROM jobs WHERE verifies = $1 OFFSET 0) found ORDER BY id DESC LIMIT $2", job.ID, mostListed)
	}
	return a, err
}
