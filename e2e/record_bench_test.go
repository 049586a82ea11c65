package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

// inventLedger writes the last units of n=30 with their true definitions, and with values of a likely size from a hundred hosts.
func inventLedger(b *testing.B, name string, layout ledgerfile.Layout, rows int64) string {
	board, _ := solver.Plain(30)
	plan, err := solver.NewPlan(solver.Spec{Problem: board})
	testenv.Must(b, err)
	file, err := os.Create(filepath.Join(b.TempDir(), name))
	testenv.Must(b, err)
	defer file.Close()
	out, random := ledgerfile.NewWriter(file, layout), rand.New(rand.NewPCG(1, 1))
	testenv.Must(b, out.WriteHeader())
	for unit := plan.Units() - rows; unit < plan.Units(); unit++ {
		testenv.Must(b, out.Write(ledgerfile.Line{
			N: 30, PlanVersion: solver.PlanVersion, Goal: solver.Count, Method: solver.ColorSplit, Unit: unit, Definition: plan.Describe(unit),
			Value: ledgerfile.Digits(strconv.FormatInt(random.Int64N(3e13), 10)), CPUSeconds: 30, FinishedAt: time.Now().UTC().Truncate(time.Microsecond),
			Origin: ledgerfile.Origin{Host: fmt.Sprint("node", random.IntN(100)), Build: "devel-00000000", Kernel: "avx2"},
		}))
	}
	testenv.Must(b, out.Flush())
	return file.Name()
}

// measured runs a command that must exit with a code, and returns its seconds and its peak memory in MB.
func measured(b *testing.B, queens testenv.Binary, exitCode int, args ...string) (seconds, megabytes float64) {
	cmd, start := queens.Command(args...), time.Now()
	if said, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != exitCode {
		b.Fatalf("%v: %s", cmd.ProcessState, said)
	}
	megabytes = float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1e6
	if runtime.GOOS == "linux" {
		megabytes *= 1024
	}
	return time.Since(start).Seconds(), megabytes
}

func BenchmarkLedgers(b *testing.B) {
	for _, rows := range []int64{1_000_000, 10_000_000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			c, ledger := newCluster(b), inventLedger(b, "q30.csv", ledgerfile.CSV, rows)
			for b.Loop() {
				seconds, megabytes := measured(b, c.queens, 3, "audit", ledger)
				b.ReportMetric(seconds, "audit-s")
				b.ReportMetric(megabytes, "audit-MB")
				seconds, megabytes = measured(b, c.queens, 0, "import", ledger)
				b.ReportMetric(float64(rows)/seconds, "imported/s")
				b.ReportMetric(megabytes, "import-MB")
				if !c.holds(b, "units_done = $1 FROM jobs", rows)() {
					b.Fatal("not all were imported")
				}
			}
		})
	}
	b.Run("again", func(b *testing.B) {
		const rows = 1_000_000
		c, first, second := newCluster(b), inventLedger(b, "a.csv", ledgerfile.CSV, rows), inventLedger(b, "b.jsonl", ledgerfile.JSONL, rows)
		c.queens.Run(b, "import", first)
		for b.Loop() {
			seconds, _ := measured(b, c.queens, 0, "import", first)
			b.ReportMetric(rows/seconds, "known/s")
			seconds, _ = measured(b, c.queens, 0, "import", second)
			b.ReportMetric(rows/seconds, "repeats/s")
			seconds, _ = measured(b, c.queens, 3, "audit", second)
			b.ReportMetric(rows/seconds, "jsonl-audited/s")
		}
	})
}

// BenchmarkDoubleCheck counts n=20 on three workers, plainly and with a full double check in turn. In the checked jobs, one worker spoils a unit in twenty.
func BenchmarkDoubleCheck(b *testing.B) {
	const rounds = 3
	start := func(faulty bool) cluster {
		c := newCluster(b)
		c.queens.Run(b, "migrate")
		if faulty {
			testenv.Corrupt(b, c.database, "8 * (worker = 2 AND unit % 20 = 0)::integer")
		}
		for range 3 {
			c.queens.Start(b, "worker", "--concurrency", "1")
		}
		testenv.Eventually(b, "all are live", c.holds(b, "count(*) = 3 FROM workers"))
		testenv.Exec(b, c.database, "UPDATE workers SET host = 'host ' || id")
		return c
	}
	plain, checked := start(false), start(true)
	for b.Loop() {
		for range rounds {
			requireOutput(b, plain.queens.Run(b, strings.Fields("submit 20 --force --wait")...), "39029188884")
			requireOutput(b, checked.queens.Run(b, strings.Fields("submit 20 --force --wait --double-check 100")...), "39029188884")
		}
		value := func(c cluster, sql string) float64 { return testenv.Value[float64](b, c.database, sql) }
		const cpu = "SELECT sum(cpu_seconds) FROM jobs"
		b.ReportMetric(value(checked, cpu)/value(plain, cpu), "cpu-ratio")
		b.ReportMetric(value(checked, "SELECT ("+cpu+") / sum(cpu_seconds) FROM units"), "cpu-ratio-within")
		b.ReportMetric(value(checked, "SELECT count(*)::float8 FROM repeats WHERE outvoted")/rounds, "outvoted/job")
	}
}
