package scripts

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestInstallServers runs the script on pretended machines. Their PATH has
// only the shell's plain tools and the stand-ins that a case puts in $WORK/bin.
func TestInstallServers(t *testing.T) {
	script, err := filepath.Abs("install-servers.sh")
	if err != nil {
		t.Fatal(err)
	}
	tools := t.TempDir()
	for _, name := range []string{"awk", "cat", "chmod", "cp", "env", "grep", "ln", "mkdir", "paste", "rm", "sed", "sh", "tr", "uname"} {
		path, err := exec.LookPath(name)
		if err == nil {
			err = os.Symlink(path, filepath.Join(tools, name))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Join(env.WorkDir, "bin")+":"+tools)
			env.Setenv("QUEENS_SYSROOT", env.WorkDir)
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "my data"))
			env.Setenv("SCRIPT", script)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"prints": prints},
	})
}

// prints makes a stand-in program that prints a text.
func prints(ts *testscript.TestScript, _ bool, args []string) {
	path := ts.MkAbs(args[0])
	ts.Check(os.MkdirAll(filepath.Dir(path), 0o755))
	ts.Check(os.WriteFile(path, []byte("#!/bin/sh\necho '"+args[1]+"'\n"), 0o755))
}
