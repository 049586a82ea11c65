package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

type status struct {
	Servers struct{ Database, Home string }
	Jobs    []struct {
		State        string
		UnitsRunning int `json:"units_running"`
	}
	Workers []struct {
		PID   int
		Build string
	}
}

func statusOf(t testing.TB, queens testenv.Binary) (s status) {
	t.Helper()
	testenv.Must(t, json.Unmarshal([]byte(queens.Run(t, "status", "--json")), &s))
	return s
}

func requireOutput(t testing.TB, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Fatalf("%q lacks %q", got, want)
	}
}

func TestCommandsThatStartAtOnceShareOneSetOfServers(t *testing.T) {
	t.Parallel()
	queens := testenv.Build(t).Unused(t)
	var commands sync.WaitGroup
	for range 6 {
		commands.Go(func() {
			if output, err := queens.Command("submit", "11", "--wait").CombinedOutput(); err != nil || !strings.Contains(string(output), "2680") {
				t.Errorf("%v: %s", err, output)
			}
		})
	}
	commands.Wait()
	s := statusOf(t, queens)
	if len(s.Jobs) != 1 || len(s.Workers) != 1 {
		t.Errorf("%+v", s)
	}
	for _, private := range []string{"postgres", "run/postgres", "run/control.sock", "run/redis.sock"} {
		if info, err := os.Stat(filepath.Join(s.Servers.Home, private)); err != nil || info.Mode()&0o077 != 0 {
			t.Errorf("%s is open to others: %v, %v", private, info, err)
		}
	}
}

func TestAJobSurvivesDownACrashAndAnUpgrade(t *testing.T) {
	t.Parallel()
	queens := testenv.Build(t).Local(t)
	queens.Run(t, "submit", "17", "--method", "bitmask")
	queens.Run(t, "down")
	queens.Run(t, "up")

	waiting, log := queens.Start(t, "wait", "1")
	testenv.Eventually(t, "a unit runs", func() bool { return statusOf(t, queens).Jobs[0].UnitsRunning > 0 })
	waiting.Signal(syscall.SIGINT)
	if said, _ := os.ReadFile(log); waiting.ExitCode() != 130 {
		t.Errorf("Ctrl-C gave the exit code %d: %s", waiting.ExitCode(), said)
	}

	old := statusOf(t, queens).Workers[0]
	upgraded := testenv.Binary{Path: testenv.Build(t, "-ldflags=-s").Path, Env: queens.Env}
	current := statusOf(t, upgraded).Workers
	if len(current) != 1 || current[0].Build == old.Build {
		t.Fatalf("workers after the upgrade: %+v", current)
	}
	testenv.Must(t, syscall.Kill(current[0].PID, syscall.SIGKILL))
	requireOutput(t, upgraded.Run(t, "wait", "1"), "95815104  matches")
}

func TestAnAwkwardHomeWorks(t *testing.T) {
	t.Parallel()
	parent, err := os.MkdirTemp("/tmp", "queens-home-")
	testenv.Must(t, err)
	testenv.Must(t, os.Chmod(parent, 0o755))
	t.Cleanup(func() { testenv.Must(t, os.RemoveAll(parent)) })
	binary := testenv.Build(t)
	for _, name := range []string{"my 'data' é+%&=;?#", "a,b" + strings.Repeat("long", 30)} {
		queens := binary.With("QUEENS_HOME=" + filepath.Join(parent, name))
		t.Cleanup(func() { queens.Run(t, "down") })
		requireOutput(t, queens.Run(t, "submit", "8", "--wait"), "92  matches")
	}
}

func TestAnExtraWorkerEndsWhenTheEmbeddedRedisMoves(t *testing.T) {
	t.Parallel()
	queens := testenv.Build(t).With("QUEENS_REDIS_SERVER=embedded").Local(t)
	queens.Run(t, "up")
	worker, log := queens.Start(t, "worker")
	testenv.Eventually(t, "both workers are live", func() bool { return len(statusOf(t, queens).Workers) == 2 })
	queens.Run(t, "down")
	queens.Run(t, "up")
	code := worker.ExitCode()
	if said, _ := os.ReadFile(log); code != 1 || !strings.Contains(string(said), "start this worker again") {
		t.Errorf("exit code %d: %s", code, said)
	}
}
