//go:build compat

package compat

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

const (
	releasedCommit = "78ec989"
	module         = "github.com/queens/queens"
	apidiff        = "golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5"
	root           = "../.."
)

// runIn runs a program that must succeed in a folder, and returns its standard output.
func runIn(t testing.TB, folder, program string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = folder, &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v: %s", cmd, err, &stderr)
	}
	return string(stdout)
}

// releasedSource returns a folder with the released commit, from the git history.
func releasedSource(t testing.TB) string {
	folder, archive := t.TempDir(), filepath.Join(t.TempDir(), "released.tar")
	runIn(t, root, "git", "archive", "--output", archive, releasedCommit)
	runIn(t, folder, "tar", "-xf", archive)
	return folder
}

func buildReleased(t testing.TB) testenv.Binary {
	return testenv.BuildVariant(t, releasedCommit, func() []string { return []string{"-C", releasedSource(t)} })
}

func TestReleasedFormatsAreUntouched(t *testing.T) {
	t.Parallel()
	source := releasedSource(t)
	frozen, err := filepath.Glob(filepath.Join(source, "migrations", "*.sql"))
	if err != nil || len(frozen) == 0 {
		t.Fatalf("no released migrations: %v", err)
	}
	for _, path := range append(frozen, filepath.Join(source, "solver", "testdata", "plans-v1.txt")) {
		name := strings.TrimPrefix(path, source)
		released, err := os.ReadFile(path)
		testenv.Must(t, err)
		if current, err := os.ReadFile(root + name); err != nil || !bytes.Equal(current, released) {
			t.Errorf("%s is released, and must stay as it is: %v", name[1:], err)
		}
	}
}

func TestTheGoAPIHasOnlyGrown(t *testing.T) {
	t.Parallel()
	source, exports := releasedSource(t), filepath.Join(t.TempDir(), "exports")
	for _, name := range []string{"solver", "jobs", "store"} {
		runIn(t, source, "go", "run", apidiff, "-w", exports, module+"/"+name)
		changes := runIn(t, root, "go", "run", apidiff, "-incompatible", exports, module+"/"+name)
		// That constant is documented as the newest version, so it is meant to rise.
		risen := fmt.Sprintf("- PlanVersion: value changed from 1 to %d", solver.PlanVersion)
		if changes = strings.TrimSpace(strings.Replace(changes, risen, "", 1)); changes != "" {
			t.Errorf("package %s:\n%s", name, changes)
		}
	}
}

func TestEveryReleasedCommandAndFlagIsThere(t *testing.T) {
	t.Parallel()
	released, current := buildReleased(t), testenv.Build(t)
	// Cobra's completion lists a command's subcommands, or its flags.
	completions := func(queens testenv.Binary, command, prefix string) string {
		return queens.Run(t, append(strings.Fields("__completeNoDesc "+command), prefix)...)
	}
	words, flags := regexp.MustCompile(`(?m)^[a-z]+$`), regexp.MustCompile(`(?m)^--.*$`)
	checked := 0
	for commands := []string{""}; len(commands) > 0; commands = commands[1:] {
		for _, flag := range flags.FindAllString(completions(released, commands[0], "--"), -1) {
			checked++
			if !strings.Contains(completions(current, commands[0], flag), flag+"\n") {
				t.Errorf("queens%s has lost %s", commands[0], flag)
			}
		}
		for _, word := range words.FindAllString(completions(released, commands[0], ""), -1) {
			if !strings.Contains(completions(current, commands[0], word), word+"\n") {
				t.Errorf("queens%s has lost the command %s", commands[0], word)
			} else if word != "help" {
				commands = append(commands, commands[0]+" "+word)
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d flags were found", checked)
	}
}

func TestCommandsWithoutAServerAnswerAsReleased(t *testing.T) {
	t.Parallel()
	released, current := buildReleased(t), testenv.Build(t)
	for _, command := range []string{
		"solve 13", "solve 12 --fundamental --json", "solve 64 --first", "solve 33 --queen 5,5 --block 1,1 --first --json",
		"solve 6 --list --format csv", "solve 3 --first --json", "solve 31", "solve 40 --block 1,1 --timeout 10ms", "check 4 --json --complete",
	} {
		if err := ask(t, current, command).keeps(ask(t, released, command)); err != nil {
			t.Errorf("%s: %v", command, err)
		}
	}
}
