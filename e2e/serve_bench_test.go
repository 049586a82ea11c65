package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/queens/queens/internal/testenv"
)

// inventJobs stores jobs of a problem each, as a year might leave them: most done, a tenth queued, some failed
// or cancelled. Job 19 has ten units for each of them, and the sweep nightly a run for each hundred.
func (c cluster) inventJobs(b *testing.B, jobs int) {
	c.queens.Run(b, "submit", "1..18") // No worker may start on job 19.
	c.queens.Run(b, "submit", "30", "--label", "rare")
	c.queens.Run(b, "pause", "19")
	worker, _ := c.queens.Start(b, "worker")
	c.queens.Run(b, "submit", "1..18", "--wait")
	c.queens.Run(b, "sweep", "add", "nightly", "12", "--cron", "@yearly")
	worker.Stop(syscall.SIGTERM)
	testenv.Exec(b, c.database, strings.ReplaceAll(`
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
		INSERT INTO units (job_id, unit, worker_id, finished_at, cpu_seconds, value) SELECT 19, i, 1, now() - i * interval '1 second', 30, 1 FROM generate_series(0, 10 * $jobs - 1) i;
		UPDATE jobs SET units_done = 10 * $jobs, units_offered = 10 * $jobs WHERE id = 19`, "$jobs", strconv.Itoa(jobs)))
	testenv.Exec(b, c.database, "VACUUM ANALYZE")
}

var pagesAndLists = strings.Fields(`/ /jobs /jobs?state=failed /jobs?state=running /jobs?state=paused /jobs?label=batch0 /jobs?label=rare /jobs?size=8..11 /jobs?goal=first
	/jobs?since=7d&state=done /jobs?size=24&state=cancelled&label=batch9 /jobs?before=500 /jobs/18 /jobs/19 /submit /results /results?before=5000 /board /board?view=heat
	/sweeps /sweeps/nightly /api/v1/jobs /api/v1/jobs?label=batch3&cursor=35000 /api/v1/results /api/v1/results?sizes=1..30 /api/v1/sweeps /api/v1/workers`)

// BenchmarkServe reports the slowest page or list, by the median of five requests and by the worst.
func BenchmarkServe(b *testing.B) {
	for _, jobs := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(jobs), func(b *testing.B) {
			c := newCluster(b)
			c.inventJobs(b, jobs)
			_, link, _ := c.queens.Serve(b)
			s := siteAt(link)
			for b.Loop() {
				var medians, all []float64
				var report []string
				for _, path := range pagesAndLists {
					times := make([]float64, 5)
					for i := range times {
						start := time.Now()
						s.expect(b, "GET "+path[1:], "", 200, "")
						times[i] = 1000 * time.Since(start).Seconds()
					}
					slices.Sort(times)
					medians, all, report = append(medians, times[2]), append(all, times...), append(report, fmt.Sprintf("%s %.0f", path, times[2]))
				}
				b.Log(strings.Join(report, ", "))
				b.ReportMetric(slices.Max(medians), "slowest-ms")
				b.ReportMetric(slices.Max(all), "worst-ms")
				for _, clients := range []int{1, 4, 16} {
					b.ReportMetric(readsASecond(b, s, clients), fmt.Sprint("results/s-by-", clients))
				}
			}
		})
	}
}

func readsASecond(b *testing.B, s site, clients int) float64 {
	const each = 1000
	var readers sync.WaitGroup
	start := time.Now()
	for range clients {
		readers.Go(func() {
			for i := 0; i < each && !b.Failed(); i++ {
				s.expect(b, "GET api/v1/results?sizes=12", "", 200, `"count":"14200"`)
			}
		})
	}
	readers.Wait()
	return float64(clients*each) / time.Since(start).Seconds()
}

// BenchmarkStreamedSet streams all solutions of n=17, and reads the server's peak memory from Linux.
func BenchmarkStreamedSet(b *testing.B) {
	const solutions, lineBytes = 95815104, len("[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17]\n")
	queens := testenv.Build(b).Unused(b)
	queens.Run(b, "submit", "17", "--solutions", "--wait")
	server, link, _ := queens.Serve(b)
	for b.Loop() {
		var received byteCounter
		start := time.Now()
		if siteAt(link).call(b, "GET api/v1/solutions?n=17", "", &received); int(received) != solutions*lineBytes {
			b.Fatalf("%d bytes came", received)
		}
		b.ReportMetric(solutions/time.Since(start).Seconds(), "solutions/s")
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.PID()))
		testenv.Must(b, err)
		kibibytes, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
		b.ReportMetric(kibibytes*1024/1e6, "server-MB")
	}
}

type byteCounter int

func (c *byteCounter) Write(data []byte) (int, error) {
	*c += byteCounter(len(data))
	return len(data), nil
}
