//go:build released

package upgrade

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

// everything is a digest of all that a database holds.
func (i installation) everything(t *testing.T) string {
	return testenv.Value[string](t, i.database, `
		SELECT md5(string_agg(query_to_xml(format('SELECT t::text FROM %I t ORDER BY 1', tablename), true, false, '')::text, '' ORDER BY tablename))
		FROM pg_tables WHERE schemaname = 'public'`)
}

func awaitLog(t *testing.T, path, text string) {
	t.Helper()
	testenv.Eventually(t, "the log has "+text, testenv.LogHas(path, text))
}

func (i installation) requireRefusal(t *testing.T, command, cause string) {
	t.Helper()
	cmd := i.queens.Command(strings.Fields(command)...)
	if said, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(said), cause) {
		t.Errorf("%s exits %d: %s", command, cmd.ProcessState.ExitCode(), said)
	}
}

func (r release) besideCurrent(t *testing.T) (released, current installation) {
	database := shared.EmptyDatabase(t)
	released, current = install(r.build(t), database), install(testenv.Build(t), database)
	released.run(t, "migrate")
	return released, current
}

func TestTheSchemaIsUpgradedOnlyOnceOlderWorkersHaveStopped(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		released, current := r.besideCurrent(t)
		old, _ := released.queens.Start(t, "worker", "--concurrency", "1")
		released.run(t, "submit 8 --wait")
		named := fmt.Sprint("pid ", old.PID())
		current.requireRefusal(t, "migrate", named)
		current.requireRefusal(t, "submit 9", named)
		_, log := current.queens.Start(t, "worker", "--concurrency", "1")
		awaitLog(t, log, named)

		released.run(t, "submit 9 --wait")
		old.Stop(syscall.SIGTERM)
		awaitLog(t, log, "worker started")
		if got := current.run(t, "submit 8..10 --wait"); strings.Count(got, "matches") != 3 {
			t.Errorf("got %s", got)
		}
	})
}

func TestOlderBuildsFailAfterAnUpgradeAndWriteNothing(t *testing.T) {
	forEachRelease(t, func(t *testing.T, r release) {
		released, current := r.besideCurrent(t)
		released.run(t, "sweep add nightly 8 --cron @yearly")
		released.run(t, "submit 40 --block 1,1")
		frozen, log := released.queens.Start(t, "worker", "--concurrency", "1")
		// It is frozen between two transactions, since the first release holds locks in them.
		testenv.Eventually(t, "the worker is frozen with a unit in hand", func() bool {
			testenv.Must(t, syscall.Kill(frozen.PID(), syscall.SIGCONT))
			released.await(t, "count(worker_id) > 0 FROM leases")
			testenv.Must(t, syscall.Kill(frozen.PID(), syscall.SIGSTOP))
			return testenv.Value[bool](t, released.database,
				"SELECT count(*) = 0 FROM pg_stat_activity WHERE datname = current_database() AND state <> 'idle' AND pid <> pg_backend_pid()")
		})
		testenv.Exec(t, released.database, "UPDATE workers SET live_until = now()") // as it is a term later
		current.run(t, "migrate")

		before := current.everything(t)
		testenv.Must(t, syscall.Kill(frozen.PID(), syscall.SIGCONT))
		for _, command := range []string{"submit 9", "cancel 1", "delete 1", "sweep pause nightly", "worker", "migrate", "status", "results"} {
			released.requireRefusal(t, command, "this build of queens has an older one")
		}
		if r == newest() {
			<-frozen.Exited()
			awaitLog(t, log, "no longer knows this worker")
		} else {
			awaitLog(t, log, "SQLSTATE")
			frozen.Stop(syscall.SIGTERM)
		}
		if current.everything(t) != before {
			t.Error("an older build has changed the database")
		}
	})
}
