package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/testenv"
)

// runningHome starts local mode with one result stored, and returns its folder.
func runningHome(t *testing.T, binary testenv.Binary) (queens testenv.Binary, home string) {
	t.Helper()
	queens = binary.Local(t)
	queens.Run(t, "submit", "8", "--wait")
	return queens, statusOf(t, queens).Servers.Home
}

// listenerAt returns the process behind one of a home's sockets.
func listenerAt(t *testing.T, home, socket string) *os.Process {
	t.Helper()
	process, err := servers.Listener(t.Context(), filepath.Join(home, "run", socket))
	testenv.Must(t, err)
	return process
}

const controlSocket, postgresSocket, redisSocket = "control.sock", "postgres/.s.PGSQL.5432", "redis.sock"

func TestLocalModeRecovers(t *testing.T) {
	t.Parallel()
	binary := testenv.Build(t)
	for name, test := range map[string]func(*testing.T, testenv.Binary){
		"FromPostgresVariables":         ignoresPostgresVariables,
		"FromStaleLockFiles":            survivesStaleLockFiles,
		"FromAFrozenBackgroundProcess":  survivesAFrozenBackgroundProcess,
		"FromAStartThatHangs":           stopsAStartThatHangs,
		"FromServersThatDie":            waitsForARestart,
		"FromAPostgresThatWasLeftAlone": replacesAnOrphan,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, binary)
		})
	}
}

func ignoresPostgresVariables(t *testing.T, binary testenv.Binary) {
	queens, _ := runningHome(t, binary.With("PGCHANNELBINDING=require", "PGSERVICE=missing", "PGREQUIREAUTH=password",
		"PGTARGETSESSIONATTRS=standby", "PGOPTIONS=-c default_transaction_read_only=on", "PGTZ=Nowhere"))
	queens.Start(t, "worker")
	testenv.Eventually(t, "both workers are live", func() bool { return len(statusOf(t, queens).Workers) == 2 })

	database := statusOf(t, queens).Servers.Database
	said, _ := binary.With("PGTZ=Nowhere").Command("results", "--database-url", database).CombinedOutput()
	requireOutput(t, string(said), "Nowhere")
}

func survivesStaleLockFiles(t *testing.T, binary testenv.Binary) {
	queens, home := runningHome(t, binary)
	pidFile := filepath.Join(home, "postgres", "postmaster.pid")
	written, err := os.ReadFile(pidFile)
	testenv.Must(t, err)
	info, err := os.Stat(pidFile)
	testenv.Must(t, err)
	owner := info.Sys().(*syscall.Stat_t)

	// Postgres takes a process for a rival only if it is of the same user.
	sleep := exec.CommandContext(t.Context(), "sleep", "3600")
	sleep.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: owner.Uid, Gid: owner.Gid, NoSetGroups: true}}
	stranger, err := servers.Start(sleep, syscall.SIGKILL)
	testenv.Must(t, err)
	defer stranger.Stop(syscall.SIGKILL)

	_, rest, _ := strings.Cut(string(written), "\n")
	for _, stale := range []string{"", "\x00\x00\x00", fmt.Sprint(stranger.PID(), "\n", rest)} {
		queens.Run(t, "down")
		for _, lock := range []string{pidFile, filepath.Join(home, "run", postgresSocket+".lock")} {
			testenv.Must(t, os.WriteFile(lock, []byte(stale), 0o600))
			testenv.Must(t, os.Chown(lock, int(owner.Uid), int(owner.Gid)))
		}
		requireOutput(t, queens.Run(t, "results", "8"), "92")
	}
	select {
	case <-stranger.Exited():
		t.Error("the process that has the stale pid was ended")
	default:
	}
}

func survivesAFrozenBackgroundProcess(t *testing.T, binary testenv.Binary) {
	queens, home := runningHome(t, binary)
	daemon := listenerAt(t, home, controlSocket)
	testenv.Must(t, daemon.Signal(syscall.SIGSTOP))
	requireOutput(t, queens.Run(t, "submit", "9", "--wait"), "352")

	testenv.Must(t, listenerAt(t, home, postgresSocket).Signal(syscall.SIGSTOP))
	testenv.Must(t, daemon.Signal(syscall.SIGSTOP))
	queens.Run(t, "down")
	for _, socket := range []string{controlSocket, postgresSocket, redisSocket} {
		if _, err := servers.Listener(t.Context(), filepath.Join(home, "run", socket)); err == nil {
			t.Errorf("%s is still served", socket)
		}
	}
}

func stopsAStartThatHangs(t *testing.T, binary testenv.Binary) {
	mute := filepath.Join(t.TempDir(), "redis-server")
	// Another process writes the script, since a file that a forking test holds open cannot be run.
	script := "#!/bin/sh\ntouch \"$0.started\"\nexec sleep 3600\n"
	testenv.Must(t, exec.CommandContext(t.Context(), "sh", "-c", `printf %s "$1" >"$0" && chmod +x "$0"`, mute, script).Run())
	queens := binary.With("QUEENS_REDIS_SERVER=" + mute).Local(t)
	up, _ := queens.Start(t, "up")
	testenv.Eventually(t, "the mute server runs", func() bool {
		_, err := os.Stat(mute + ".started")
		return err == nil
	})
	queens.Run(t, "down")
	if code := up.ExitCode(); code != 1 {
		t.Errorf("up has the exit code %d", code)
	}
}

func waitsForARestart(t *testing.T, binary testenv.Binary) {
	queens, home := runningHome(t, binary)
	testenv.Must(t, listenerAt(t, home, postgresSocket).Kill())
	requireOutput(t, queens.Run(t, "results", "8"), "92")

	testenv.Must(t, listenerAt(t, home, redisSocket).Kill())
	if said, err := queens.Command("submit", "9").CombinedOutput(); err != nil || strings.Contains(string(said), "Redis") {
		t.Errorf("%v: %s", err, said)
	}
}

func replacesAnOrphan(t *testing.T, binary testenv.Binary) {
	queens, home := runningHome(t, binary)
	queens.Run(t, "down")
	server := servers.Postgres{Data: filepath.Join(home, "postgres"), Sockets: filepath.Join(home, "run", "postgres"), Log: filepath.Join(home, "orphan.log")}
	orphan, err := server.Start(t.Context())
	testenv.Must(t, err)
	defer orphan.Stop(syscall.SIGQUIT)
	orphan.Signal(syscall.SIGSTOP)
	requireOutput(t, queens.Run(t, "results", "8"), "92")
	if code := orphan.ExitCode(); code != 0 {
		t.Errorf("the orphan has the exit code %d", code)
	}
}
