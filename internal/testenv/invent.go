package testenv

import (
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// InventJobs stores jobs of a problem each, as a year might leave them: most done, a tenth queued, some failed
// or cancelled. Job 19 has so many units, and the sweep nightly a run for each hundred.
func InventJobs(b *testing.B, queens Binary, database string, jobs, units int) {
	queens.Run(b, "submit", "1..18") // No worker may start on job 19.
	queens.Run(b, "submit", "30", "--label", "rare")
	queens.Run(b, "pause", "19")
	worker, _ := queens.Start(b, "worker")
	queens.Run(b, "submit", "1..18", "--wait")
	queens.Run(b, "sweep", "add", "nightly", "12", "--cron", "@yearly")
	worker.Stop(syscall.SIGTERM)
	Exec(b, database, strings.NewReplacer("$jobs", strconv.Itoa(jobs), "$units", strconv.Itoa(units)).Replace(`
		SET session_replication_role = replica;
		INSERT INTO problems (id, size, board, plain, names) OVERRIDING SYSTEM VALUE
		SELECT 100 + i, 24, int8send(i::bigint) || decode(repeat('0000000000ffffff', 23), 'hex'), false, ARRAY['instances/' || i || '.param'] FROM generate_series(1, $jobs) i;
		INSERT INTO sweep_runs (sweep_id, tick, missed, manual, skipped) SELECT 1, now() - i * interval '1 hour', 0, false, false FROM generate_series(1, $jobs / 100) i;
		INSERT INTO jobs (problem_id, board_size, goal, method, plan_version, priority, units, units_done, units_offered,
		                  state, result, error, failure, submitter, sweep_run_id, created_at, finished_at)
		SELECT CASE WHEN i % 100 = 1 THEN 12 ELSE 100 + i END, CASE WHEN i % 100 = 1 THEN 12 ELSE 24 END, 'count', 'bitmask', 2, 'normal', 1, done::int, done::int,
		       state, CASE WHEN done THEN 14200 END, CASE WHEN state = 'failed' THEN 'timeout' END, CASE WHEN state = 'failed' THEN 'timeout' END, 'someone',
		       CASE WHEN i % 100 = 1 THEN 1 + i / 100 END, now() - interval '365 days' * (1 - i::float8 / $jobs), CASE WHEN state <> 'running' THEN now() END
		FROM generate_series(1, $jobs) i,
		     LATERAL (SELECT CASE WHEN i % 100 = 1 THEN 'done' WHEN i > 0.9 * $jobs THEN 'running' WHEN i % 20 = 2 THEN 'failed' WHEN i % 20 = 3 THEN 'cancelled' ELSE 'done' END) s (state),
		     LATERAL (SELECT state = 'done') d (done);
		INSERT INTO labels SELECT id, 'batch' || id * 10 / $jobs FROM jobs WHERE id > 19;
		INSERT INTO units (job_id, unit, worker_id, finished_at, cpu_seconds, value) SELECT 19, i, 1, now() - i * interval '1 second', 30, 1 FROM generate_series(0, $units - 1) i;
		UPDATE jobs SET units_done = $units, subtotal = $units, units_offered = $units WHERE id = 19`))
	Exec(b, database, "VACUUM ANALYZE")
}
