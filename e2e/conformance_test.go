package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

// An instance is a published problem, as arguments of solve, and its verdict.
type instance struct {
	args        []string
	satisfiable bool
}

// instances reads a verdicts.tsv: a header, then the file, maybe a number of diagonals, and the verdict.
func instances(t testing.TB, family string) (found []instance) {
	folder := os.Getenv("QUEENS_INSTANCES")
	if folder == "" {
		t.Skip("set QUEENS_INSTANCES to a folder of CSPLib instances; see docs/development.md")
	}
	verdicts, err := os.ReadFile(filepath.Join(folder, family, "verdicts.tsv"))
	testenv.Must(t, err)
	for _, line := range strings.Split(strings.TrimSpace(string(verdicts)), "\n")[1:] {
		fields := strings.Fields(line)
		path, err := filepath.Abs(filepath.Join(folder, family, fields[0]))
		testenv.Must(t, err)
		args := []string{"solve", "--first", "--threads", "1", "--file", path}
		if len(fields) == 3 {
			args = append(args, "--diagonals", fields[1])
		}
		found = append(found, instance{args, fields[len(fields)-1] == "satisfiable"})
	}
	if len(found) == 0 {
		t.Fatalf("no verdicts for %s", family)
	}
	return found
}

func decide(t testing.TB, queens testenv.Binary, all []instance) {
	for _, i := range all {
		if solution := queens.Run(t, i.args...); (solution != "") != i.satisfiable {
			t.Errorf("%v gave %q", i.args, solution)
		}
	}
}

func TestPublishedVerdicts(t *testing.T) {
	t.Parallel()
	all := append(instances(t, "blocked"), instances(t, "diagonals")...)
	decide(t, testenv.Build(t), all)
	t.Logf("%d verdicts", len(all))
}

func BenchmarkBlockedInstances(b *testing.B) {
	all, queens := instances(b, "blocked"), testenv.Build(b)
	for b.Loop() {
		decide(b, queens, all)
	}
}
