//go:build released

package upgrade

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/queens/queens/internal/testenv"
)

// These benchmarks measure the queue of this build and of the released one, in one run.

// A bench is one build on a new database.
type bench struct {
	installation
	b *testing.B
}

func forEachBuild(b *testing.B, measure func(b *testing.B, fresh func() bench)) {
	for _, name := range []string{"released", "current"} {
		b.Run(name, func(b *testing.B) {
			queens := testenv.Build(b)
			if name == "released" {
				queens = newest().build(b)
			}
			for b.Loop() {
				measure(b, func() bench { return newBench(b, queens) })
			}
		})
	}
}

func newBench(b *testing.B, queens testenv.Binary) bench {
	i := install(queens, shared.EmptyDatabase(b))
	i.run(b, "migrate")
	return bench{i, b}
}

// worker starts a worker, and returns a function that stops it.
func (e bench) worker(slots int, database string) (stop func()) {
	worker, _ := e.queens.With("QUEENS_DATABASE_URL="+database).Start(e.b, "worker", "--concurrency", strconv.Itoa(slots))
	e.await(e.b, fmt.Sprintf("count(*) > 0 FROM workers WHERE pid = %d", worker.PID()))
	return func() { worker.Stop(syscall.SIGTERM) }
}

func (e bench) farWorker(slots int, roundTrip time.Duration) (stop func()) {
	proxy, url := shared.ProxyPostgres(e.b, e.database)
	proxy.Delay(roundTrip)
	return e.worker(slots, url)
}

// gain is how fast a sum over the units grows, a second, once the workers have warmed up.
func (e bench) gain(sum string, over time.Duration) float64 {
	time.Sleep(2 * time.Second)
	start := testenv.Value[time.Time](e.b, e.database, "SELECT now()")
	time.Sleep(over)
	return testenv.Value[float64](e.b, e.database, "SELECT coalesce("+sum+", 0) / extract(epoch FROM now() - $1)::float8 FROM units WHERE finished_at > $1", start)
}

func (e bench) seconds(command string) float64 {
	start := time.Now()
	e.run(e.b, command)
	return time.Since(start).Seconds()
}

// instantJob is the command for a job of 3,844 units, each of which is refuted at once.
func instantJob(b *testing.B) string {
	rows := slices.Concat([]string{"X" + strings.Repeat(".", 63), strings.Repeat(".", 64)},
		slices.Repeat([]string{"..." + strings.Repeat("X", 61)}, 4), slices.Repeat([]string{strings.Repeat(".", 64)}, 58))
	path := filepath.Join(b.TempDir(), "board.txt")
	testenv.Must(b, os.WriteFile(path, []byte(strings.Join(rows, "\n")), 0o600))
	return "submit --solutions --force --file " + path
}

// BenchmarkInstantUnits takes the builds in turn through one job on one slot, and reports medians.
func BenchmarkInstantUnits(b *testing.B) {
	const rounds, units = 5, 3844
	released, current, submit := newBench(b, newest().build(b)), newBench(b, testenv.Build(b)), instantJob(b)
	for b.Loop() {
		var rates, ratios []float64
		for range rounds {
			rate := func(e bench) float64 {
				defer e.worker(1, e.database)()
				return units / e.seconds(submit+" --wait")
			}
			then, now := rate(released), rate(current)
			rates, ratios = append(rates, now), append(ratios, now/then)
		}
		b.ReportMetric(slices.Sorted(slices.Values(rates))[rounds/2], "units/s")
		b.ReportMetric(slices.Sorted(slices.Values(ratios))[rounds/2], "times-released")
	}
}

// BenchmarkFarWorker reports what a far worker leaves of a near one's rate, which
// is measured before and after it, and how much of a slot it fills on real units.
func BenchmarkFarWorker(b *testing.B) {
	const nearUnits = "count(*) FILTER (WHERE worker_id = 1)"
	roundTrips := []time.Duration{20 * time.Millisecond, 80 * time.Millisecond}
	forEachBuild(b, func(b *testing.B, fresh func() bench) {
		e, submit := fresh(), instantJob(b)
		for range 40 {
			e.run(b, submit)
		}
		stopNear := e.worker(1, e.database)
		alone := e.gain(nearUnits, 3*time.Second)
		for _, roundTrip := range roundTrips {
			for _, slots := range []int{1, 4} {
				stopFar := e.farWorker(slots, roundTrip)
				beside := e.gain(nearUnits, 4*time.Second)
				stopFar()
				before := alone
				alone = e.gain(nearUnits, 3*time.Second)
				b.ReportMetric(2*beside/(before+alone), fmt.Sprintf("near-beside-%v-%dslots", roundTrip, slots))
			}
		}
		stopNear()

		for _, roundTrip := range roundTrips {
			e := fresh()
			stopNear, stopFar := e.worker(1, e.database), e.farWorker(1, roundTrip)
			e.run(b, "submit 22")
			e.gain(nearUnits, 30*time.Second)
			stopNear()
			stopFar()
			b.ReportMetric(testenv.Value[float64](b, e.database,
				"SELECT (sum(cpu_seconds) FILTER (WHERE worker_id = 2) / sum(cpu_seconds) FILTER (WHERE worker_id = 1))::float8 FROM units"),
				fmt.Sprintf("far/near-cpu-n22-%v", roundTrip))
		}
	})
}

// smallProblems writes so many different problems of one unit, and returns their folder and names.
func smallProblems(b *testing.B, count int) (folder string, names []string) {
	folder = b.TempDir()
	for i := range count {
		// The digits of i block one square in each of six rows.
		text := "letting n = 8\nletting blocks = ["
		for row := range 6 {
			text += fmt.Sprintf("[%d,%d],", row+1, i>>(3*row)&7+1)
		}
		names = append(names, strconv.FormatInt(int64(i), 36)+"p")
		testenv.Must(b, os.WriteFile(filepath.Join(folder, names[i]), []byte(text+"]\n"), 0o600))
	}
	return folder, names
}

// BenchmarkManyJobs reports how the cost of each command grows with the jobs that are queued.
func BenchmarkManyJobs(b *testing.B) {
	folder, names := smallProblems(b, 100_000)
	forEachBuild(b, func(b *testing.B, fresh func() bench) {
		for _, jobs := range []int{1000, 10_000, 100_000} {
			e := fresh()
			report := func(value float64, what string) { b.ReportMetric(value, fmt.Sprintf("%d-%s", jobs, what)) }
			withFiles := func(args ...string) (seconds float64, stdout string) {
				cmd, start := e.queens.Command(append(args, names[:jobs]...)...), time.Now()
				cmd.Dir = folder
				output, err := cmd.Output()
				if cmd.ProcessState.ExitCode() != 3 { // Results says that most are not computed yet.
					testenv.Must(b, err)
				}
				return time.Since(start).Seconds(), string(output)
			}
			submitted, ids := withFiles("submit", "--file")
			report(submitted, "submit-s")
			report(1000*max(e.seconds("status"), e.seconds("status"), e.seconds("status")), "status-ms")

			stop := e.worker(2, e.database)
			e.await(b, fmt.Sprintf("count(*) >= %d FROM units", min(jobs, 5000)*9/10))
			report(testenv.Value[float64](b, e.database, "SELECT count(*) / extract(epoch FROM max(finished_at) - min(finished_at))::float8 FROM units"), "jobs/s")
			report(1000*e.seconds("submit 8 --wait"), "small-job-ms")
			report(1000*e.seconds("status"), "busy-status-ms")
			stop()

			read, _ := withFiles("results", "--file")
			report(read, "results-s")
			report(e.seconds("delete "+ids), "delete-s")
		}
	})
}

// BenchmarkYielding times small jobs behind an endless one on one slot, and what kill -9 loses of a long unit.
func BenchmarkYielding(b *testing.B) {
	e := newBench(b, testenv.Build(b))
	for b.Loop() {
		stop := e.worker(1, e.database)
		endless := e.run(b, "submit 40 --queen 1,1 --priority low --force")
		for _, priority := range []string{"high", "low"} {
			var worst float64
			for round := range 5 {
				time.Sleep(2*time.Second + time.Duration(round)*200*time.Millisecond)
				worst = max(worst, e.seconds("submit 12 --force --wait --priority "+priority))
			}
			b.ReportMetric(worst, "behind-low-"+priority+"-worst-s")
		}

		// A place is as old as the last change to it.
		place, changed, oldest := "", time.Now(), time.Duration(0)
		for start := time.Now(); time.Since(start) < 20*time.Second; time.Sleep(50 * time.Millisecond) {
			if now := testenv.Value[string](b, e.database, "SELECT string_agg(place::text, '' ORDER BY unit) FROM leases"); now != place {
				place, changed, oldest = now, time.Now(), max(oldest, time.Since(changed))
			}
		}
		b.ReportMetric(max(oldest, time.Since(changed)).Seconds(), "longest-between-saves-s")
		e.run(b, "cancel "+endless)
		stop()
	}
}
