//go:build compat

package compat

import (
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

// mixed returns the released and the current build on one database, with the current
// schema. The current one submits in plan version 1, which both know.
func mixed(t *testing.T) (released, current installation) {
	database := shared.NewDatabase(t)
	released, current = install(buildReleased(t), database), install(testenv.Build(t), database)
	current.queens.Run(t, "migrate")
	current.submitFlags = []string{"--plan-version", "1"}
	return released, current
}

func (i installation) run(t testing.TB, command string) string {
	t.Helper()
	words := strings.Fields(command)
	if words[0] == "submit" {
		words = append(words, i.submitFlags...)
	}
	return strings.TrimSpace(i.queens.Run(t, words...))
}

func (i installation) await(t testing.TB, condition string) {
	t.Helper()
	testenv.Eventually(t, condition, func() bool { return testenv.Value[bool](t, i.database, "SELECT "+condition) })
}

// everyGoal submits a job of each kind, and returns their ids.
func (i installation) everyGoal(t *testing.T) (ids []string) {
	for _, problem := range []string{"18", "14 --method bitmask", "14 --queen 1,3", "12 --fundamental", "30 --first", "12 --solutions", "13 --queen 2,2 --solutions"} {
		ids = append(ids, i.run(t, "submit --force "+problem))
	}
	return ids
}

func TestEitherWorkerAloneSolvesTheOthersJobs(t *testing.T) {
	t.Parallel()
	for _, worker := range []string{"released", "current"} {
		t.Run(worker, func(t *testing.T) {
			working, asking := mixed(t)
			if worker == "current" {
				working, asking = asking, working
			}
			working.queens.Start(t, "worker", "--concurrency", "2")
			ids := asking.everyGoal(t)
			asking.run(t, "wait "+strings.Join(ids, " "))
			for _, id := range ids {
				asking.run(t, "verify --sample 1 "+id)
			}
		})
	}
}

func TestReleasedAndCurrentWorkersAndClientsShareADatabase(t *testing.T) {
	t.Parallel()
	released, current := mixed(t)
	released.queens.Start(t, "worker", "--concurrency", "1")
	current.queens.Start(t, "worker", "--concurrency", "1")
	current.await(t, "count(*) = 2 FROM workers")

	for _, pair := range [][2]installation{{released, current}, {current, released}} {
		first, second := pair[0], pair[1]
		ids := strings.Join(first.everyGoal(t), " ")
		second.run(t, "wait "+ids)

		long := first.run(t, "submit 19 --force")
		second.run(t, "pause "+long)
		first.run(t, "resume "+long)
		first.run(t, "wait "+long)
		if builds := testenv.Value[int](t, first.database, "SELECT cardinality(builds) FROM jobs WHERE id = "+long); builds != 2 {
			t.Errorf("%d builds worked on job %s", builds, long)
		}

		endless := first.run(t, "submit 40 --block 1,1")
		first.await(t, "count(worker_id) = 2 FROM leases WHERE job_id = "+endless)
		second.run(t, "cancel "+endless)
		second.run(t, "delete "+endless)

		first.run(t, "sweep add check 8..9 --cron @yearly")
		second.run(t, "sweep run check --wait")
		first.run(t, "sweep remove check")
	}
	for _, command := range []string{"results --json", "results --format csv", "ledger 1", "ledger 2 --json", "solutions 12 --sample 50", "submit 18 --json"} {
		then := released.ask(t, command)
		if err := current.ask(t, command).keeps(then); err != nil || then.exitCode != 0 {
			t.Errorf("%s exits %d: %v", command, then.exitCode, err)
		}
	}
}

func TestALocalHomeOfTheReleasedBuildOpens(t *testing.T) {
	t.Parallel()
	released := installation{queens: buildReleased(t).Local(t)}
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

func TestAReleasedWorkerLeavesAJobWithATimeLimitAlone(t *testing.T) {
	t.Parallel()
	released, current := mixed(t)
	released.queens.Start(t, "worker", "--concurrency", "2")
	current.await(t, "count(*) = 1 FROM workers")
	limited := current.run(t, "submit 13 --method bitmask --timeout 1h")
	released.run(t, "pause "+limited)
	released.run(t, "resume "+limited)
	current.run(t, "submit 14 --method bitmask --wait")
	if status := current.run(t, "status --json "+limited); !strings.Contains(status, `"newer_build"`) || !strings.Contains(status, `"units_done": "0"`) {
		t.Fatalf("the job was taken, or does not say why it waits: %s", status)
	}

	current.queens.Start(t, "worker", "--concurrency", "1")
	if result := released.run(t, "wait --json "+limited); !strings.Contains(result, `"73712"`) || !strings.Contains(result, `"plan_version": 1,`) {
		t.Errorf("the released client reads %s", result)
	}
	released.run(t, "verify "+limited)
	current.await(t, "count(*) = 0 FROM units WHERE worker_id = 1 AND job_id = "+limited)
}

func TestAReleasedWorkerLeavesPlanVersion2AloneAndItsClientReadsTheResults(t *testing.T) {
	t.Parallel()
	released, current := mixed(t)
	current.submitFlags = nil
	released.queens.Start(t, "worker", "--concurrency", "2")
	count, set := current.run(t, "submit 18"), current.run(t, "submit 9 --solutions")
	released.run(t, "submit 14 --wait")
	if status := current.run(t, "status --json "+count); !strings.Contains(status, `"newer_build"`) || !strings.Contains(status, `"units_done": "0"`) {
		t.Fatalf("the job was taken, or does not say why it waits: %s", status)
	}

	current.queens.Start(t, "worker", "--concurrency", "1")
	if result := released.run(t, "wait "+count+" "+set); !strings.Contains(result, "666090624  matches") {
		t.Errorf("the released client reads %s", result)
	}
	if lines := strings.Count(released.run(t, "solutions 9"), "\n") + 1; lines != 352 {
		t.Errorf("the released client reads %d solutions", lines)
	}
	current.await(t, "count(*) = 0 FROM units WHERE worker_id = 1 AND job_id <= "+set)
}

func TestAReleasedWorkerFinishesUnitsThatHaveSavedPlaces(t *testing.T) {
	t.Parallel()
	released, current := mixed(t)
	worker, _ := current.queens.With("QUEENS_KERNEL=portable").Start(t, "worker", "--concurrency", "1") // Its units outlast the limit.
	set := current.run(t, "submit 15 --solutions --timeout 1ms")
	current.await(t, "state = 'failed' FROM jobs")
	worker.Stop(syscall.SIGTERM)
	current.run(t, "resume --timeout 1h "+set)
	current.run(t, "submit 15 --solutions") // Joining it without a limit lifts the limit.
	current.await(t, "count(place) > 0 FROM leases")

	released.queens.Start(t, "worker", "--concurrency", "1")
	if result := current.run(t, "wait "+set); !strings.Contains(result, "2279184  matches") {
		t.Errorf("got %s", result)
	}
	current.run(t, "verify --sample 0 "+set)
}

func TestAReleasedWorkerGoesOnThroughTheMigration(t *testing.T) {
	t.Parallel()
	database := shared.NewDatabase(t)
	released, current := install(buildReleased(t), database), install(testenv.Build(t), database)
	ids := strings.Join(released.everyGoal(t), " ")
	released.queens.Start(t, "worker", "--concurrency", "2")
	released.await(t, "count(*) > 0 FROM units")
	current.run(t, "migrate")
	current.run(t, "wait "+ids)
	current.await(t, "count(*) = 1 FROM workers")
}

func TestAReleasedWorkerSkipsImportedUnitsAndLeavesChecksAlone(t *testing.T) {
	t.Parallel()
	released, current := mixed(t)
	part := filepath.Join(t.TempDir(), "part.csv")
	current.run(t, "solve 14 --method bitmask --plan-version 1 --part 2/3 --ledger "+part)
	imported, checked := current.run(t, "import "+part), current.run(t, "submit 13 --double-check 100")
	released.queens.Start(t, "worker", "--concurrency", "2")
	if result := released.run(t, "wait "+imported); !strings.Contains(result, "365596  matches") {
		t.Errorf("the released client reads %s", result)
	}
	current.await(t, "count(*) = 5 AND bool_and(job_id = "+imported+") FROM units WHERE NOT is_imported(worker_id)")
	if lines := strings.Count(released.run(t, "ledger "+imported), "\n"); lines != 7 {
		t.Errorf("the released client exports %d units", lines)
	}

	current.queens.Start(t, "worker", "--concurrency", "1")
	if result := released.run(t, "wait --json "+checked); !strings.Contains(result, `"73712"`) || !strings.Contains(result, `"plan_version": 1,`) {
		t.Errorf("the released client reads %s", result)
	}
	current.await(t, "units_checked = units FROM jobs WHERE id = "+checked)
}
