//go:build released && record

package upgrade

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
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
		IF NEW.state = 'running' AND NEW.units_done >= (CASE WHEN NEW.goal = 'first' THEN 2 ELSE NEW.units / 2 END) THEN
			NEW.state := 'paused';
		END IF;
		RETURN NEW;
	END $$;
	CREATE TRIGGER stop_halfway BEFORE UPDATE OF units_done ON jobs FOR EACH ROW WHEN (NEW.id NOT IN (20, 27, 30, 31)) EXECUTE FUNCTION stop_halfway()`

// TestRecord makes the test data with the newest release. That data is frozen
// once committed: a later release gets files of its own.
func TestRecord(t *testing.T) {
	r := newest()
	queens := r.build(t).With("QUEENS_USER=example")
	made := install(queens, shared.EmptyDatabase(t))
	storeEveryKindOfThing(t, made, r)
	testenv.Exec(t, made.database, "UPDATE workers SET host = 'example', live_until = now(); UPDATE leases SET expires_at = now() WHERE worker_id IS NOT NULL")
	dump, err := exec.CommandContext(t.Context(), "pg_dump", "--rows-per-insert=1000", "--no-owner", "--no-privileges", made.database).Output()
	testenv.Must(t, err)
	// Comments and psql's own commands are left out, so that any client can load it.
	dump = regexp.MustCompile(`(?m)^(--|\\|$).*\n`).ReplaceAll(dump, nil)
	testenv.Must(t, os.WriteFile(r.dumpFile(), dump, 0o644))

	released := install(queens, r.restored(t))
	released.record(t, r.storedFile(), nil,
		"SELECT json_agg(r ORDER BY view, job_id)::text FROM (SELECT 1 AS view, * FROM results UNION ALL SELECT 2, * FROM result_history) r",
		"SELECT json_agg(j ORDER BY job_id)::text FROM job_list j",
		"results --json", "results --format csv", "results 1..9 --format bfile", "results 8 --fundamental --format bfile",
		"results --job 3 --json", "results 9 --queen 1,1 --json", "results --job 17", "solutions 9 --format jsonl --sample 20 --seed 7",
		"solutions 9 --offset 340 --format csv", "solutions 9 --fundamental --count", "solutions --job 6", "solutions 10",
		"ledger 1", "ledger 1 --json", "ledger 3", "ledger 4", "ledger 5", "ledger 6 --json", "ledger 7", "ledger 11", "ledger 17", "ledger 18",
		"ledger 21", "ledger 22", "ledger 23", "ledger 24", "verify 5 --sample 0 --json", "verify 8 --sample 0 --json",
		"sweep list --json", "sweep history yearly --json", "submit 8 --json", "submit 18 --json", "wait 15 --json",
		"results --job 27 --json", "ledger 27 --repeats", "ledger 28", "ledger 32 --repeats --json", "ledger 34", "ledger 35 --repeats", "wait 36 --json")
	jobs, err := json.MarshalIndent(released.finish(t, r), "", " ")
	testenv.Must(t, err)
	released.record(t, r.finishedFile(), append(jobs, '\n'),
		"solutions 10 --sample 30 --seed 1", "solutions 10 --heatmap", "solutions --job 24 --sample 30", "results 19 --fundamental --format bfile",
		"solutions --job 31 --sample 30")
}

func (i installation) record(t *testing.T, path string, comment []byte, commands ...string) {
	archive := &txtar.Archive{Comment: comment}
	for _, command := range commands {
		got := i.ask(t, command)
		archive.Files = append(archive.Files, txtar.File{Name: fmt.Sprint(got.exitCode, " ", command), Data: []byte(got.stdout)})
	}
	testenv.Must(t, os.WriteFile(path, txtar.Format(archive), 0o644))
}

// writeLedgers returns a folder of ledgers, and records those of a count in two parts.
func writeLedgers(t *testing.T, i installation, r release) (folder string) {
	folder = t.TempDir()
	host, err := os.Hostname()
	testenv.Must(t, err)
	write := func(name, problem string, change func(string) string) txtar.File {
		path := filepath.Join(folder, name)
		i.run(t, "solve "+problem+" --threads 1 --ledger "+path)
		text, err := os.ReadFile(path)
		testenv.Must(t, err)
		text = []byte(change(regexp.MustCompile(`([,"])`+regexp.QuoteMeta(host)+`([,"])`).ReplaceAllString(string(text), "${1}example$2")))
		testenv.Must(t, os.WriteFile(path, text, 0o600))
		return txtar.File{Name: name, Data: text}
	}
	same := func(text string) string { return text }
	firstLines := func(text string) string { return strings.Join(strings.SplitAfter(text, "\n")[:3], "") }
	// A 1 goes before the value of the first unit.
	spoil := func(text string) string {
		return regexp.MustCompile(`(?m)^(0,13,2,0,"[^"]*",)`).ReplaceAllString(text, "${1}1")
	}
	write("spoiled.csv", "13 --queen 2,6", spoil)
	write("other.csv", "13 --queen 2,5", spoil)
	write("sound.csv", "13 --queen 2,5", same)
	parts := []txtar.File{write("half.csv", "15 --method bitmask --part 1/2", same), write("begun.jsonl", "15 --method bitmask --part 2/2", firstLines)}
	testenv.Must(t, os.WriteFile(r.ledgersFile(), txtar.Format(&txtar.Archive{Files: parts}), 0o644))
	return folder
}

func storeEveryKindOfThing(t *testing.T, i installation, r release) {
	folder := writeLedgers(t, i, r)
	testenv.Must(t, os.WriteFile(filepath.Join(folder, "nauck.param"), []byte("letting n = 8\nletting init = [[3, 3], [4, 1]]\n"), 0o644))
	run := func(commands ...string) {
		for _, command := range commands {
			cmd := i.queens.Command(strings.Fields(command)...)
			cmd.Dir = folder
			if said, err := cmd.CombinedOutput(); err != nil {
				t.Fatalf("%s: %v: %s", command, err, said)
			}
		}
	}
	await := func(condition string) { i.await(t, condition) }
	run("migrate")
	refusing := httptest.NewServer(http.NotFoundHandler())
	defer refusing.Close()
	worker, _ := withWebhook(i.queens, refusing.URL).Start(t, "worker", "--concurrency", "1")
	run("submit 12 --wait", "submit 8 --fundamental --wait", "submit 20 --first --wait", "submit 9 --solutions --wait") // jobs 1 to 5
	run("submit --file nauck.param --solutions --wait --label 1850")                                                    // job 6
	run("verify 1 --sample 2", "submit 9 --queen 1,1 --wait")                                                           // jobs 7 and 8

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
	run("import spoiled.csv --double-check 100", "wait 27") // A vote decides.
	await("count(*) = 1 FROM suspects")
	i.queens.Start(t, "verify", "27", "--all", "--fast") // job 28
	await("count(*) = 10 FROM jobs WHERE state = 'paused'")
	run("submit 14 --queen 1,3 --timeout 1h --label limited")                                                                     // job 29
	i.ask(t, "submit 16 --method bitmask --timeout 60ms --wait")                                                                  // job 30
	i.ask(t, "submit 16 --queen 1,5 --solutions --timeout 10ms --wait")                                                           // job 31
	run("submit 14 --method bitmask --double-check 50", "submit 13 --queen 1,4 --plan-version 1 --timeout 1h --double-check 100") // jobs 32 and 33
	await("count(*) = 13 FROM jobs WHERE state = 'paused'")
	for _, job := range []string{"30", "31"} {
		for !testenv.Value[bool](t, i.database, "SELECT count(place) > 0 FROM leases WHERE job_id = "+job) {
			run("resume " + job + " --timeout 1ms")
			i.ask(t, "wait "+job)
		}
	}
	testenv.Exec(t, i.database, "DROP FUNCTION stop_halfway CASCADE")

	// No worker may touch these imports.
	worker.Stop(syscall.SIGTERM)
	run("import half.csv", "import other.csv sound.csv --double-check 10", "pause 34 35") // jobs 34 and 35
	await("count(*) = 1 FROM conflicts WHERE job_id = 35")
	worker, _ = withWebhook(i.queens, refusing.URL).Start(t, "worker", "--concurrency", "1")
	i.ask(t, "submit 40 --queen 1,1 --timeout 200ms --wait") // job 36

	// A worker dies with a unit in hand.
	run("resume 17")
	await("count(worker_id) > 0 FROM leases WHERE job_id = 17")
	worker.Stop(syscall.SIGKILL)
	run("resume 18 19 21 22 23 24 25 28 29 32 33 34 35", "resume 30 31 --timeout 1h")
	await("count(*) = 17 FROM jobs WHERE state IN ('running', 'paused')")
}
