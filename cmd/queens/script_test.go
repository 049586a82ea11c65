package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/testenv"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"queens": main}) }

// TestScripts runs each file of testdata as a new user would, in local mode.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup:               newHome,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "unread": unread, "sql": sql, "database": database, "corrupt": corrupt},
	})
}

func newHome(env *testscript.Env) error {
	folder, err := os.MkdirTemp("/tmp", "queens-home-")
	for _, kept := range []string{"HOME", "XDG_DATA_HOME", "QUEENS_POSTGRES_BIN"} {
		env.Setenv(kept, os.Getenv(kept))
	}
	env.Setenv("QUEENS_HOME", folder)
	env.Defer(func() {
		_, err := local.Home{Folder: folder}.Stop(context.Background())
		if err = errors.Join(err, os.RemoveAll(folder)); err != nil {
			env.T().Fatal(err)
		}
	})
	return err
}

// exits runs queens and requires an exit code. Bad usage must give just one line,
// unless the code is written 2+, for input that is bad only in part.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec("queens", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	want, inPart := strings.CutSuffix(args[0], "+")
	if strconv.Itoa(code) != want {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
	if code == exitUsage && !inPart && (strings.Count(ts.ReadFile("stderr"), "\n") != 1 || ts.ReadFile("stdout") != "") {
		ts.Fatalf("want one line on stderr, and nothing on stdout")
	}
}

// unread runs queens with a closed pipe as its stdout, and requires an exit code.
func unread(ts *testscript.TestScript, _ bool, args []string) {
	reader, writer, err := os.Pipe()
	ts.Check(err)
	defer writer.Close()
	ts.Check(reader.Close())
	cmd := exec.CommandContext(context.Background(), "queens", args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = ts.MkAbs("."), writer, ts.Stderr()
	cmd.Env = []string{"PATH=" + ts.Getenv("PATH"), "QUEENS_HOME=" + ts.Getenv("QUEENS_HOME")}
	if err := cmd.Run(); strconv.Itoa(cmd.ProcessState.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want the exit code %s", err, args[0])
	}
}

// database gives the home a copy of the shared cluster, which spares the first command initdb and the migrations.
func database(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(testenv.CopyCluster(context.Background(), ts.Getenv("QUEENS_HOME")+"/postgres"))
}

// corrupt makes the workers faulty, by an expression as testenv.Corrupt takes it.
func corrupt(ts *testscript.TestScript, _ bool, args []string) {
	sql(ts, false, []string{testenv.CorruptSQL(args[0])})
}

// sql runs a statement in the local database, prints its rows, and sets $DATABASE.
func sql(ts *testscript.TestScript, _ bool, args []string) {
	url := "postgres://queens@/postgres?host=" + ts.Getenv("QUEENS_HOME") + "/run/postgres&port=5432"
	ts.Setenv("DATABASE", url)
	ctx := context.Background()
	connection, err := testenv.Connect(ctx, url)
	ts.Check(err)
	defer connection.Close(ctx)
	results, err := connection.PgConn().Exec(ctx, args[0]).ReadAll()
	ts.Check(err)
	for _, row := range results[len(results)-1].Rows {
		fmt.Fprintf(ts.Stdout(), "%s\n", row)
	}
}
