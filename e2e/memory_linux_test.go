package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

func TestALimitOnMemoryIsForeseen(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	limited := testenv.Binary{Path: "/bin/sh", Env: c.queens.Env}
	under := func(args ...string) []string {
		return append([]string{"-c", `ulimit -v 2200000 && exec "$0" "$@"`, c.queens.Path}, args...)
	}
	requireOutput(t, limited.Run(t, under("solve", "17")...), "95815104")
	c.queens.Run(t, "submit", "28")
	for _, args := range [][]string{{"solve", "28", "--part", "500/1000", "--ledger", filepath.Join(t.TempDir(), "part.csv")}, {"estimate", "28"}, {"worker"}} {
		process, log := limited.Start(t, under(args...)...)
		code := process.ExitCode()
		if said, _ := os.ReadFile(log); code != 1 || !testenv.LogHas(log, "n=28 may need 1024 MiB, and the limit on virtual memory (ulimit -v) leaves")() {
			t.Errorf("%s exits %d: %.1000s", args, code, said)
		}
	}
	if !c.holds(t, "count(worker_id) + sum(failures + losses) = 0 FROM leases")() {
		t.Error("the worker's unit was not handed back for free")
	}
}
