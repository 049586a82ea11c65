package e2e

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

func linesIn(path string) int {
	text, _ := os.ReadFile(path) // It may not be there yet.
	return bytes.Count(text, []byte("\n"))
}

func TestPartsThatAreKilledAtRandomAddUpAndAreImported(t *testing.T) {
	t.Parallel()
	c, folder, random := newCluster(t), t.TempDir(), rand.New(rand.NewPCG(1, 1))
	var ledgers []string
	for part := 1; part <= 7; part++ {
		ledger := filepath.Join(folder, fmt.Sprint(part, ".csv"))
		solve := []string{"solve", "20", "--threads", "1", "--ledger", ledger, "--part", fmt.Sprint(part, "/7")}
		for range 2 {
			process, _ := c.queens.Start(t, solve...)
			wanted := linesIn(ledger) + 1 + random.IntN(8)
			testenv.Eventually(t, "it has solved some units", func() bool { return linesIn(ledger) >= wanted || ended(process) })
			process.Stop(syscall.SIGKILL)
			if info, err := os.Stat(ledger); err == nil && random.IntN(2) == 0 {
				testenv.Must(t, os.Truncate(ledger, info.Size()-1-random.Int64N(100))) // As if it had died in mid-write.
			}
		}
		if printed := c.queens.Run(t, solve...); printed != "" {
			t.Errorf("a part printed %q", printed)
		}
		ledgers = append(ledgers, ledger)
	}
	requireOutput(t, c.queens.Run(t, append([]string{"audit", "--json"}, ledgers...)...), `"total": "39029188884",`+"\n"+`  "lines": "207"`)

	c.queens.Start(t, "worker", "--concurrency", "1")
	testenv.Eventually(t, "the schema is there", c.holds(t, "to_regclass('staged_lines') IS NOT NULL"))
	testenv.Eventually(t, "the worker is live", c.holds(t, "count(*) = 1 FROM workers"))
	c.queens.Run(t, append([]string{"import"}, ledgers...)...)
	requireOutput(t, c.queens.Run(t, "results", "20", "--format", "bfile"), "20 39029188884")
	if !c.holds(t, "units_imported_only = 207 AND units_checked = 0 AND NOT EXISTS (TABLE leases) FROM jobs")() {
		t.Error("a unit was solved again")
	}
}

func TestALedgerHasOneWriterAndKeepsItsUnitsOnSIGTERM(t *testing.T) {
	t.Parallel()
	queens, ledger := testenv.Build(t), filepath.Join(t.TempDir(), "q.csv")
	solve := []string{"solve", "22", "--method", "bitmask", "--threads", "1", "--ledger", ledger}
	process, log := queens.Start(t, solve...)
	testenv.Eventually(t, "it has solved some units", func() bool { return linesIn(ledger) > 2 })
	second := queens.Command(solve...)
	if said, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != 2 || !strings.Contains(string(said), "another process is writing") {
		t.Errorf("a second writer: %s", said)
	}
	process.Signal(syscall.SIGTERM)
	if code := process.ExitCode(); code != 130 {
		t.Errorf("exit code %d", code)
	}
	said, err := os.ReadFile(log)
	testenv.Must(t, err)
	requireOutput(t, string(said), fmt.Sprintf("has %d of ", linesIn(ledger)-1))
}
