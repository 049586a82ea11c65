package upgrade

import (
	"cmp"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

func TestTheManualRestoresAReleasesDumpOverANewerLocalHome(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		folder, home := t.TempDir(), installation{queens: testenv.Build(t).Local(t)}
		home.run(t, "submit 17 --label newer")
		var status struct{ Servers struct{ Database string } }
		testenv.Must(t, json.Unmarshal([]byte(home.run(t, "status --json")), &status))
		home.database = status.Servers.Database
		shell := func(example string, variables ...string) error {
			cmd := home.queens.With(variables...).With("PATH=" + filepath.Dir(home.queens.Path) + ":" + os.Getenv("PATH"))
			cmd.Path = "/bin/sh"
			steps := cmd.Command("-c", testenv.Example(t, "../../docs/deployment.md", example))
			steps.Dir, steps.Stderr = folder, t.Output()
			return steps.Run()
		}

		testenv.Must(t, os.WriteFile(filepath.Join(folder, "queens.dump"), []byte("no dump"), 0o600))
		if shell("DROP SCHEMA", "URL="+home.database) == nil || !testenv.Value[bool](t, home.database, "SELECT count(*) = 1 FROM labels") {
			t.Error("a damaged dump has passed, or changed something")
		}
		testenv.Must(t, shell("pg_dump", "QUEENS_DATABASE_URL="+r.restored(t)))
		testenv.Must(t, shell("DROP SCHEMA", "URL="+home.database))
		install(testenv.Build(t), home.database).requireAnswers(t, r.storedFile()) // So no worker starts.
	})
}

func TestAnUpgradeWaitsForABackupAndHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	current := install(testenv.Build(t), newest().restored(t))
	testenv.Exec(t, current.database, `UPDATE jobs SET state = 'paused' WHERE state = 'running'`)
	backup := exec.CommandContext(t.Context(), "pg_dump", current.database)
	unread, err := backup.StdoutPipe() // The dump stands still once that is full.
	testenv.Must(t, err)
	testenv.Must(t, backup.Start())
	_, err = unread.Read(make([]byte, 1))
	testenv.Must(t, err)

	current.queens.With("PGOPTIONS=-c idle_in_transaction_session_timeout=1").Start(t, "worker", "--concurrency", "1")
	current.await(t, "count(*) > 0 FROM pg_locks WHERE NOT granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())")
	current.await(t, "(SELECT count(*) FROM workers) > 0 AND (SELECT count(*) FROM results) > 0 AND max(version_id) = 17 FROM queens_migrations")
	_, err = io.Copy(io.Discard, unread)
	testenv.Must(t, cmp.Or(err, backup.Wait()))
	current.await(t, "count(*) = 1 FROM workers WHERE live_until > now()")
}

func TestEachLabelThatAReleaseStoredIsASubmission(t *testing.T) {
	t.Parallel()
	current := install(testenv.Build(t), newest().restored(t))
	testenv.Exec(t, current.database, "DELETE FROM labels; INSERT INTO labels VALUES (1, 'kept'), (1, 'gone'), (8, 'gone'), (8, 'too')")
	current.run(t, "submit 12 --label later")
	current.run(t, "delete --label later")
	current.run(t, "delete --label gone --label too")
	current.run(t, "delete --label gone")
	if got := testenv.Value[string](t, current.database, "SELECT string_agg(job_id || labels::text, ' ') FROM job_list WHERE job_id IN (1, 8)"); got != "1{kept}" {
		t.Errorf("these are left: %s", got)
	}
}
