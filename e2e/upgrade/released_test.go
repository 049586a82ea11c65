//go:build released

package upgrade

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

const root = "../.."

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

// source returns a folder with the released commit, from the git history.
func (r release) source(t testing.TB) string {
	folder, archive := t.TempDir(), filepath.Join(t.TempDir(), "released.tar")
	runIn(t, root, "git", "archive", "--output", archive, r.commit)
	runIn(t, folder, "tar", "-xf", archive)
	return folder
}

// build leaves the release's own packages unoptimised, which saves most of the time. Benchmarks need them optimised.
func (r release) build(t testing.TB) testenv.Binary {
	if _, timed := t.(*testing.B); timed {
		return testenv.BuildVariant(t, r.commit+" optimised", func() []string { return []string{"-C", r.source(t)} })
	}
	return testenv.BuildVariant(t, r.commit, func() []string { return []string{"-C", r.source(t), "-gcflags=-N -l -dwarf=false"} })
}

func TestReleasedFormatsAreUntouched(t *testing.T) {
	t.Parallel()
	source := newest().source(t)
	frozen, err := filepath.Glob(filepath.Join(source, "migrations", "*.sql"))
	if err != nil || len(frozen) == 0 {
		t.Fatalf("no released migrations: %v", err)
	}
	pinned, err := filepath.Glob(filepath.Join(source, "solver", "testdata", "*.txt"))
	testenv.Must(t, err)
	for _, path := range append(frozen, pinned...) {
		name := strings.TrimPrefix(path, source)
		released, err := os.ReadFile(path)
		testenv.Must(t, err)
		if current, err := os.ReadFile(root + name); err != nil || !bytes.Equal(current, released) {
			t.Errorf("%s is released, and must stay as it is: %v", name[1:], err)
		}
	}
}

func TestEveryReleasedCommandAndFlagIsThere(t *testing.T) {
	t.Parallel()
	released, current := newest().build(t), testenv.Build(t)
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
	released, current := newest().build(t), testenv.Build(t)
	for _, command := range []string{
		"solve 13", "solve 12 --fundamental --json", "solve 64 --first", "solve 33 --queen 5,5 --block 1,1 --first --json",
		"solve 6 --list --format csv", "solve 3 --first --json", "solve 31", "solve 40 --block 1,1 --timeout 10ms", "check 4 --json --complete",
	} {
		if err := ask(t, current, command).keeps(ask(t, released, command)); err != nil {
			t.Errorf("%s: %v", command, err)
		}
	}
}

func TestALocalHomeOfAReleaseOpens(t *testing.T) { forEachRelease(t, openLocalHome) }

func openLocalHome(t *testing.T, r release) {
	released := installation{queens: r.build(t).Unused(t)}
	current := installation{queens: testenv.Binary{Path: testenv.Build(t).Path, Env: released.queens.Env}}
	released.run(t, "submit 9 --solutions --wait")
	unfinished := released.run(t, "submit 19")
	results, solutions := released.ask(t, "results 9 --json"), released.ask(t, "solutions 9")

	// The released background process is still at work, and is replaced.
	if got := current.run(t, "wait "+unfinished); !strings.Contains(got, "4968057848  matches") {
		t.Errorf("the unfinished job gave %s", got)
	}
	for command, want := range map[string]answer{"results 9 --json": results, "solutions 9": solutions} {
		if err := current.ask(t, command).keeps(want); err != nil || want.stdout == "" {
			t.Errorf("%s: %v", command, err)
		}
	}
}
