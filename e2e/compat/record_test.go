//go:build compat && record

package compat

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/queens/queens/internal/testenv"
)

// stopHalfway pauses each job in the commit that takes it to half of its units.
// A search for a first solution may end early, so it is paused after two.
const stopHalfway = `
	CREATE FUNCTION stop_halfway() RETURNS trigger LANGUAGE plpgsql AS $$
	BEGIN
		IF NEW.units_done >= (CASE WHEN NEW.goal = 'first' THEN 2 ELSE NEW.units / 2 END) THEN
			NEW.state := 'paused';
		END IF;
		RETURN NEW;
	END $$;
	CREATE TRIGGER stop_halfway BEFORE UPDATE OF units_done ON jobs FOR EACH ROW WHEN (NEW.id <> 20) EXECUTE FUNCTION stop_halfway()`

// TestRecord makes the test data with the released build. That data is frozen
// once committed: a later release gets files of its own.
func TestRecord(t *testing.T) {
	queens := buildReleased(t)
	made := install(queens, shared.NewDatabase(t))
	storeEveryKindOfThing(t, made)
	testenv.Exec(t, made.database, "UPDATE workers SET host = 'example', live_until = now(); UPDATE leases SET expires_at = now() WHERE worker_id IS NOT NULL")
	dump, err := exec.CommandContext(t.Context(), "pg_dump", "--rows-per-insert=1000", "--no-owner", "--no-privileges", made.database).Output()
	testenv.Must(t, err)
	// Comments and psql's own commands are left out, so that any client can load it.
	dump = regexp.MustCompile(`(?m)^(--|\\|$).*\n`).ReplaceAll(dump, nil)
	testenv.Must(t, os.WriteFile(dumpFile, dump, 0o644))

	released := install(queens, restored(t))
	released.record(t, storedFile, nil, viewsQuery,
		"results --json", "results --format csv", "results 1..9 --format bfile", "results 8 --fundamental --format bfile",
		"results --job 3 --json", "results 9 --queen 1,1 --json", "results --job 17", "solutions 9 --format jsonl --sample 20 --seed 7",
		"solutions 9 --offset 340 --format csv", "solutions 9 --fundamental --count", "solutions --job 6", "solutions 10",
		"ledger 1", "ledger 1 --json", "ledger 3", "ledger 4", "ledger 5", "ledger 6 --json", "ledger 7", "ledger 11", "ledger 17", "ledger 18",
		"ledger 21", "ledger 22", "ledger 23", "ledger 24", "verify 5 --sample 0 --json", "verify 8 --sample 0 --json",
		"sweep list --json", "sweep history yearly --json", "submit 8 --json", "submit 18 --json", "wait 15 --json")
	jobs, err := json.MarshalIndent(released.finish(t), "", " ")
	testenv.Must(t, err)
	released.record(t, finishedFile, append(jobs, '\n'),
		"solutions 10 --sample 30 --seed 1", "solutions 10 --heatmap", "solutions --job 24 --sample 30", "results 19 --fundamental --format bfile")
}

func (i installation) record(t *testing.T, path string, comment []byte, commands ...string) {
	archive := &txtar.Archive{Comment: comment}
	for _, command := range commands {
		got := i.ask(t, command)
		archive.Files = append(archive.Files, txtar.File{Name: fmt.Sprint(got.exitCode, " ", command), Data: []byte(got.stdout)})
	}
	testenv.Must(t, os.WriteFile(path, txtar.Format(archive), 0o644))
}

func storeEveryKindOfThing(t *testing.T, i installation) {
	run := func(commands ...string) {
		for _, command := range commands {
			i.queens.Run(t, strings.Fields(command)...)
		}
	}
	await := func(condition string) {
		testenv.Eventually(t, condition, func() bool { return testenv.Value[bool](t, i.database, "SELECT "+condition) })
	}
	run("migrate")
	worker, _ := i.queens.Start(t, "worker", "--concurrency", "1")
	run("submit 12 --wait", "submit 8 --fundamental --wait", "submit 20 --first --wait", "submit 9 --solutions --wait") // jobs 1 to 5

	folder := t.TempDir()
	testenv.Must(t, os.WriteFile(filepath.Join(folder, "nauck.param"), []byte("letting n = 8\nletting init = [[3, 3], [4, 1]]\n"), 0o644))
	constrained := i.queens.Command("submit", "--file", "nauck.param", "--solutions", "--wait") // job 6
	constrained.Dir = folder
	testenv.Must(t, constrained.Run())
	run("verify 1 --sample 2", "submit 9 --queen 1,1 --wait") // jobs 7 and 8

	// A forged unit makes a dispute: job 9 recounts it, and job 10 rechecks it.
	testenv.Exec(t, i.database, "UPDATE units SET value = value + 1 WHERE job_id = 8; UPDATE jobs SET result = result + 1 WHERE id = 8")
	i.ask(t, "submit 9 --queen 1,1 --force --wait")
	i.ask(t, "verify 8 --all")

	i.queens.Run(t, "sweep", "add", "yearly", "6", "--cron", "0 3 1 1 *", "--zone", "Europe/Berlin")
	for range 4 { // jobs 11 to 14, of which the first loses its units
		run("sweep run yearly --wait")
	}
	run("sweep pause yearly")
	i.ask(t, "submit 10 --block 1,1 --solutions --max-solutions 5 --wait") // job 15 fails
	run("submit 40 --block 1,1", "cancel 16")

	testenv.Exec(t, i.database, stopHalfway)
	run("submit 18", "submit 13 --method bitmask --priority high", "submit 13 --queen 1,2 --priority low", "submit 19 --fundamental",
		"submit 13 --queen 1,1 --queen 2,3 --queen 3,13 --first", "submit 10 --solutions", "submit 13 --queen 1,1 --queen 2,5 --solutions") // jobs 17 to 24
	i.queens.Start(t, "verify", "5", "--all") // job 25
	await("count(*) = 8 FROM jobs WHERE state = 'paused'")
	run("submit 11 --method bitmask") // job 26
	await("count(*) = 9 FROM jobs WHERE state = 'paused'")
	testenv.Exec(t, i.database, "DROP FUNCTION stop_halfway CASCADE")

	// A worker dies with a unit in hand.
	run("resume 17")
	await("count(worker_id) > 0 FROM leases WHERE job_id = 17")
	worker.Stop(syscall.SIGKILL)
	run("resume 18 19 21 22 23 24 25")
	await("count(*) = 9 FROM jobs WHERE id > 16 AND units_done BETWEEN 1 AND units - 1")
}
