package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/queens/queens/internal/testenv"
)

func seconds(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

// timed runs a command with its output discarded.
func timed(b *testing.B, queens testenv.Binary, args ...string) float64 {
	cmd := queens.Command(args...)
	return seconds(func() { testenv.Must(b, cmd.Run()) })
}

// reportSpread reports the median and the worst of some runs, in milliseconds.
func reportSpread(b *testing.B, name string, runs int, run func() float64) {
	times := make([]float64, runs)
	for i := range times {
		times[i] = 1000 * run()
	}
	slices.Sort(times)
	b.ReportMetric(times[runs/2], name+"-median-ms")
	b.ReportMetric(times[runs-1], name+"-worst-ms")
}

// BenchmarkQueueOverhead compares one thread, two threads and two slots of a worker.
func BenchmarkQueueOverhead(b *testing.B) {
	queens := testenv.Build(b).With("QUEENS_CONCURRENCY=2").Unused(b)
	queens.Run(b, "up")
	for b.Loop() {
		one, two := timed(b, queens, "solve", "21", "--threads", "1"), timed(b, queens, "solve", "21", "--threads", "2")
		queued := timed(b, queens, "submit", "21", "--wait", "--force")
		b.ReportMetric(one, "one-thread-s")
		b.ReportMetric(one/two, "speed-up")
		b.ReportMetric(queued/two, "submit/solve")
		reportSpread(b, "small-job", 21, func() float64 { return timed(b, queens, "submit", "12", "--wait", "--force") })
	}
}

func BenchmarkEstimate(b *testing.B) {
	queens := testenv.Build(b)
	for b.Loop() {
		// The default of ten seconds would run every unit of n=20.
		for n, budget := range map[string]string{"20": "3s", "21": "10s"} {
			var estimate struct {
				Seconds float64 `json:"cpu_seconds"`
			}
			testenv.Must(b, json.Unmarshal([]byte(queens.Run(b, "estimate", n, "--time", budget, "--json")), &estimate))
			b.ReportMetric(estimate.Seconds/timed(b, queens, "solve", n, "--threads", "1"), "predicted/real-n"+n)
		}
	}
}

func BenchmarkSets(b *testing.B) {
	for b.Loop() {
		queens := testenv.Build(b).Unused(b)
		queens.Run(b, "up")
		counted := timed(b, queens, "solve", "16", "--method", "bitmask")
		b.ReportMetric(timed(b, queens, "submit", "16", "--solutions", "--wait")/counted, "store/count-n16")
		s := statusOf(b, queens)
		b.ReportMetric(testenv.Value[float64](b, s.Servers.Database, `SELECT sum(pg_total_relation_size(name::regclass))::float8 / 14772512
			FROM unnest(ARRAY['chunks', 'chunk_ranks', 'units']) name`), "bytes/solution")

		const solutions = 95815104
		b.ReportMetric(timed(b, queens, "submit", "17", "--solutions", "--wait"), "store-n17-s")
		if status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Workers[0].PID)); err == nil {
			peak, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
			b.ReportMetric(peak/1024, "worker-MiB")
		}
		export := queens.Command("solutions", "17")
		b.ReportMetric(solutions/1e6/seconds(func() { testenv.Must(b, export.Run()) }), "export-M/s")
		b.ReportMetric(float64(export.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "export-MiB")

		random := rand.New(rand.NewPCG(1, 1))
		reportSpread(b, "offset", 41, func() float64 {
			return timed(b, queens, "solutions", "17", "--limit", "1", "--offset", strconv.Itoa(random.IntN(solutions)))
		})
		reportSpread(b, "head", 11, func() float64 { return seconds(func() { readFirstBytes(b, queens) }) })
	}
}

func readFirstBytes(b *testing.B, queens testenv.Binary) {
	cmd := queens.Command("solutions", "17")
	pipe, err := cmd.StdoutPipe()
	testenv.Must(b, errors.Join(err, cmd.Start()))
	_, err = io.ReadFull(pipe, make([]byte, 50))
	testenv.Must(b, errors.Join(err, pipe.Close(), cmd.Wait()))
}

// BenchmarkRecovery times each fault alone, until all that it lost is under way again.
func BenchmarkRecovery(b *testing.B) {
	s := newStorm(b, 2)
	s.queens.Run(b, "submit", "23")
	busy := func() {
		testenv.Eventually(b, "both workers hold a unit", s.holds(b, "count(worker_id) >= 2 FROM leases"))
	}
	measure := func(name string, fault func() (recovered func() bool)) {
		busy()
		recovered := fault()
		b.ReportMetric(seconds(func() { testenv.Eventually(b, "it has recovered from "+name, recovered) }), name+"-s")
	}
	// Each lease that was there has been solved, or claimed since.
	redelivered := func() func() bool {
		since := testenv.Value[time.Time](b, s.database, "SELECT now()")
		return s.holds(b, `NOT EXISTS (SELECT FROM leases WHERE offered_at < $1 OR ticket IS NULL)
			AND EXISTS (SELECT FROM units WHERE finished_at > $1)`, since)
	}
	for b.Loop() {
		measure("kill", func() func() bool {
			victim := s.workers[0]
			victim.Stop(syscall.SIGKILL)
			s.workers[0] = s.startWorker()
			return s.holdsNothing(victim)
		})
		measure("freeze", func() func() bool { s.workers[1].Signal(syscall.SIGSTOP); return s.holdsNothing(s.workers[1]) })
		s.workers[1].Signal(syscall.SIGCONT)
		measure("flushall", func() func() bool { s.wipeRedis(); return redelivered() })
		measure("redis-restart", func() func() bool {
			s.CrashRedis()
			testenv.Eventually(b, "the workers run dry", s.holds(b, "count(worker_id) = 0 FROM leases"))
			testenv.Must(b, s.StartRedis(b.Context()))
			return redelivered()
		})
		measure("postgres-restart", func() func() bool { s.restartPostgres(); return redelivered() })
		s.queens.Run(b, "cancel", "1")
		endless := strings.TrimSpace(s.queens.Run(b, "submit", "40", "--block", "1,1"))
		testenv.Eventually(b, "the endless job runs", s.holds(b, "count(worker_id) = 2 FROM leases WHERE job_id = "+endless))
		measure("pause", func() func() bool {
			s.queens.Run(b, "pause", endless)
			return s.holds(b, "count(worker_id) = 0 FROM leases")
		})
		s.queens.Run(b, "resume", endless)
		measure("sigterm", func() func() bool {
			s.workers[0].Signal(syscall.SIGTERM)
			return func() bool { return ended(s.workers[0]) }
		})
	}
}
