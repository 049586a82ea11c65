package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/app/local/servers"
)

// A Binary is the built queens command, and the environment to run it in.
type Binary struct {
	Path string
	Env  []string
}

// Program returns the path of a program that the tests need.
func Program(t testing.TB, name string) string {
	t.Helper()
	path := servers.Find(name)
	if path == "" {
		t.Fatalf("the tests need %s: make test installs it", name)
	}
	return path
}

// With returns the binary with more environment variables.
func (b Binary) With(variables ...string) Binary {
	return Binary{b.Path, slices.Concat(b.Env, variables)}
}

// Local is Unused with a copy of the shared cluster in the home.
func (b Binary) Local(t testing.TB) Binary {
	t.Helper()
	b, home := b.newHome(t)
	Must(t, CopyCluster(t.Context(), filepath.Join(home, "postgres")))
	return b
}

// Unused returns the binary with an empty home, which is stopped and deleted after the test.
func (b Binary) Unused(t testing.TB) Binary {
	t.Helper()
	b, _ = b.newHome(t)
	return b
}

func (b Binary) newHome(t testing.TB) (_ Binary, home string) {
	home, err := os.MkdirTemp("/tmp", "queens-home-")
	Must(t, err)
	b = b.With("QUEENS_HOME=" + home)
	t.Cleanup(func() {
		b.Run(t, "down")
		Must(t, os.RemoveAll(home))
	})
	return b, home
}

// Command returns a command that is not yet started.
func (b Binary) Command(args ...string) *exec.Cmd {
	cmd := exec.Command(b.Path, args...) //nolint:noctx // clean-ups run commands after the test's context has ended
	cmd.Env, cmd.Dir = b.Env, "/"
	return cmd
}

// Run runs a command that must succeed, and returns its standard output.
func (b Binary) Run(t testing.TB, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := b.Command(args...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("queens %s: %v: %s", strings.Join(args, " "), err, &stderr)
	}
	return string(stdout)
}

// Start starts a command, which is killed after the test. Its stderr goes to the file returned.
func (b Binary) Start(t testing.TB, args ...string) (process *servers.Process, log string) {
	t.Helper()
	return start(t, b.Command(args...))
}

// LogHas is the condition that a log has some text.
func LogHas(path, text string) func() bool {
	return func() bool {
		log, _ := os.ReadFile(path) // It may not be there yet.
		return strings.Contains(string(log), text)
	}
}

// Serve starts queens serve on a free port, and returns the link that it prints too.
func (b Binary) Serve(t testing.TB, args ...string) (process *servers.Process, link, log string) {
	t.Helper()
	cmd := b.Command(append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)
	stdout, err := cmd.StdoutPipe()
	Must(t, err)
	process, log = start(t, cmd)
	if _, err := fmt.Fscan(stdout, &link); err != nil {
		said, _ := os.ReadFile(log)
		t.Fatalf("queens serve printed no link: %s", said)
	}
	return process, link, log
}

func start(t testing.TB, cmd *exec.Cmd) (process *servers.Process, log string) {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	Must(t, err)
	defer file.Close()
	cmd.Stderr = file
	process, err = servers.Start(cmd, syscall.SIGKILL)
	Must(t, err)
	t.Cleanup(func() { process.Stop(syscall.SIGKILL) })
	return process, file.Name()
}
