package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// builds has a folder for each variant of the command that this package's tests have built.
var builds = struct {
	sync.Mutex
	folders map[string]string
}{folders: map[string]string{}}

// Build builds the command, with some flags of go build. The user's own settings are kept away from it.
func Build(t testing.TB, flags ...string) Binary {
	t.Helper()
	return BuildVariant(t, strings.Join(flags, " "), func() []string { return flags })
}

// BuildVariant is Build for flags that take work to find. Each name is built once, and TestMain must call RemoveBuilds.
func BuildVariant(t testing.TB, name string, flags func() []string) Binary {
	t.Helper()
	builds.Lock()
	defer builds.Unlock()
	if builds.folders[name] == "" {
		folder, err := os.MkdirTemp("", "queens-build-")
		Must(t, err)
		builds.folders[name] = folder
	}
	built := filepath.Join(builds.folders[name], "queens")
	if _, missing := os.Stat(built); missing != nil {
		args := slices.Concat([]string{"build"}, flags(), []string{"-o", built, "github.com/queens/queens/cmd/queens"})
		build := exec.CommandContext(t.Context(), "go", args...)
		build.Env = append(os.Environ(), "GOFLAGS=-ldflags=-w "+os.Getenv("GOFLAGS")) // Debugging data takes half of the linking.
		if output, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	own := filepath.Join(t.TempDir(), "queens")
	Must(t, os.Link(built, own))
	return Binary{own, slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "QUEENS_") && !strings.HasPrefix(v, "QUEENS_POSTGRES_BIN=")
	})}
}

// RemoveBuilds is for when all tests have ended.
func RemoveBuilds() {
	for _, folder := range builds.folders {
		_ = os.RemoveAll(folder) // It is only temporary.
	}
}
