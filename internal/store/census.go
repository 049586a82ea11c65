package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
)

// A Census has the figures by which an installation is watched.
type Census struct {
	// Jobs lacks the states that no job is in.
	Jobs              map[State]int64
	Disputes, Workers int64
	// UnitsWaiting are the unfinished units and checks of running jobs that no worker holds.
	UnitsWaiting float64
	// LongestWait is for how many seconds a running job has had no worker, since it last moved or was submitted.
	LongestWait float64
	// LastGoodRuns has the tick of each sweep's last run that agreed, in Unix seconds, or 0.
	LastGoodRuns map[string]float64
}

// Census counts all jobs, so its cost grows with their number.
func (s *Store) Census(ctx context.Context) (Census, error) {
	return postgres.Only(postgres.Read(ctx, s.calls.Within(time.Minute), pgx.RowToStructByName[Census], `
		WITH held AS (SELECT job_id AS id, count(*) AS units FROM leases WHERE worker_id IS NOT NULL AND expires_at > now() GROUP BY 1)
		SELECT (SELECT coalesce(json_object_agg(state, jobs), '{}') FROM (
		            SELECT CASE WHEN q.id IS NULL THEN state ELSE 'queued' END AS state, count(*) AS jobs
		            FROM jobs LEFT JOIN queued_jobs q USING (id) WHERE NOT deleted GROUP BY 1) by_state) AS jobs,
		       (SELECT count(*) FROM disputes) AS disputes,
		       (SELECT count(*) FROM workers WHERE live_until > now()) AS workers,
		       coalesce(sum(greatest(j.units - units_done + CASE WHEN verifies IS NULL THEN checks_due ELSE 0 END - coalesce(held.units, 0), 0)), 0)::float8 AS units_waiting,
		       coalesce(extract(epoch FROM now() - min(coalesce(moved_at, created_at)) FILTER (
		            WHERE held.id IS NULL AND (units_done < j.units OR checks_due > 0))), 0)::float8 AS longest_wait,
		       (SELECT coalesce(json_object_agg(name, coalesce(extract(epoch FROM (
		            SELECT tick FROM sweep_runs r WHERE sweep_id = w.id AND cardinality(w.sizes) = (
		                SELECT count(*) FROM jobs WHERE sweep_run_id = r.id AND state = 'done' AND NOT disputed(problem_id))
		            ORDER BY tick DESC LIMIT 1)), 0)), '{}') FROM sweeps w) AS last_good_runs
		FROM jobs j LEFT JOIN held USING (id) WHERE state = 'running'`))
}
