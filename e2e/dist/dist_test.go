//go:build dist

package dist

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

// shell runs a script in the folder dist, and requires some texts in what it prints.
func shell(t *testing.T, script string, texts ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
	cmd.Dir = "../../dist"
	said, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", script, err, said)
	}
	for _, text := range texts {
		if !strings.Contains(string(said), text) {
			t.Errorf("%s gives no %s: %s", script, text, said)
		}
	}
}

func TestEachPlatformHasItsArchiveAndChecksum(t *testing.T) {
	for _, platform := range []string{"linux_amd64", "linux_arm64", "darwin_amd64", "darwin_arm64"} {
		shell(t, "tar -tzf queens_*_"+platform+".tar.gz", "queens\n", "LICENSE", "completions/queens.bash", "completions/queens.zsh", "completions/queens.fish")
		shell(t, "sha256sum -c checksums.txt", platform+".tar.gz: OK")
	}
}

func TestTheArchiveWorksWithNoGoOrSaysHowToGetPostgres(t *testing.T) {
	folder := t.TempDir()
	shell(t, fmt.Sprintf("tar -xzf queens_*_%s_%s.tar.gz -C %s", runtime.GOOS, runtime.GOARCH, folder))
	unpacked := testenv.Binary{Path: filepath.Join(folder, "queens"), Env: []string{"PATH=" + folder, "HOME=" + os.Getenv("HOME")}}
	if got := unpacked.Unused(t).Run(t, "submit", "1..16", "--wait"); strings.Count(got, "matches") != 16 {
		t.Errorf("got %s", got)
	}
	cmd := unpacked.Unused(t).With("QUEENS_POSTGRES_BIN="+folder).Command("submit", "1..16", "--wait")
	if said, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 || strings.Count(string(said), "\n") != 1 || !strings.Contains(string(said), "install it with") {
		t.Errorf("with no Postgres: %s", said)
	}
}

func TestThePackageHasSoundUnitsAndKeepsItsSettingsPrivate(t *testing.T) {
	shell(t, fmt.Sprintf(`dpkg-deb --extract queens_*_linux_%s.deb %s; cd %[2]s
		stat -c '%%a %%n' etc/queens.env
		usr/bin/queens solve 8
		sed -i "s|^ExecStart=|&$PWD/usr/bin/|" lib/systemd/system/*
		systemd-analyze verify lib/systemd/system/queens-worker.service lib/systemd/system/queens-serve.service`, runtime.GOARCH, t.TempDir()),
		"600 etc/queens.env", "92")
}

func TestGoInstallsFromAGitURL(t *testing.T) {
	shell(t, fmt.Sprintf(`
		module=$(go list -m)
		git clone -q --bare .. %s/queens
		cd %[1]s
		export GOBIN=$PWD/bin GOPRIVATE=$module GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=url.file://$PWD/queens.insteadOf GIT_CONFIG_VALUE_0=https://$module GIT_ALLOW_PROTOCOL=file:https
		CGO_ENABLED=0 go install -trimpath "$module/cmd/queens@$(git -C queens rev-parse HEAD)"
		bin/queens solve 8`, t.TempDir()), "92")
}
