//go:build browser

package browser

import (
	"path/filepath"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

func TestAJobsPageShowsItsWorkersImportsAndVotes(t *testing.T) {
	t.Parallel()
	servers := testenv.Own(t)
	s := site{databaseURL: servers.NewDatabase(t)}
	s.queens = testenv.Build(t).With("QUEENS_DATABASE_URL="+s.databaseURL, "QUEENS_REDIS_URL="+servers.RedisURL())
	s.serve(t)
	ledger, b := filepath.Join(t.TempDir(), "part.csv"), newTab(t)
	s.run(t, "solve 14 --method bitmask --part 1/4 --ledger "+ledger)
	s.run(t, "import --double-check 100 "+ledger)
	b.open(s.link)
	b.open(s.root + "jobs/1")
	b.sees("#activity", `(?s)part.csv\s+imported.*came from ledgers`)
	b.sees("#ledger", "Unfinished")

	testenv.Corrupt(t, s.databaseURL, "8 * (worker = 2 AND code IS NULL)::integer")
	// The workers join one by one, and the job waits for them all.
	s.run(t, "pause 1")
	var lost func(syscall.Signal)
	for live := range 3 {
		worker, _ := s.queens.Start(t, "worker", "--concurrency", "1")
		testenv.Eventually(t, "it is live", func() bool { return s.count(t, "workers WHERE imported_from IS NULL") > live })
		lost = worker.Stop
	}
	testenv.Exec(t, s.databaseURL, "UPDATE workers SET host = 'host ' || id")
	s.run(t, "resume 1")
	b.sees("#result", "^365596$")
	b.sees("#activity", `(?s)host [34].*was outvoted`)
	b.look("job-voted", "")

	// These two faults cancel out, so that only a verification finds them.
	testenv.Exec(t, s.databaseURL, "CREATE OR REPLACE FUNCTION excess(worker bigint, unit bigint, code text) RETURNS numeric RETURN 0")
	s.run(t, "submit 9 --wait")
	testenv.Exec(t, s.databaseURL, "UPDATE units SET value = value + CASE unit WHEN 0 THEN 1 ELSE -1 END WHERE job_id = 2 AND unit IN (0, (SELECT max(unit) FROM units WHERE job_id = 2 AND value > 0))")
	b.open(s.root + "jobs/2")
	b.click("#controls summary")
	b.click("#verify")
	b.sees("#summary .badge", "differs")
	b.sees("#activity", `(?s)and \d with another value.*It got another value than job 2`)
	b.open(s.root + "jobs/2")
	b.sees("#activity", `Job 3 verifies 3 units: \d units? differing`)

	s.run(t, "submit 22")
	testenv.Eventually(t, "the last worker has finished a unit", func() bool { return s.count(t, "units WHERE job_id = 4 AND worker_id = 4") > 0 })
	lost(syscall.SIGKILL)
	testenv.Exec(t, s.databaseURL, "UPDATE workers SET live_until = now() WHERE id = 4")
	b.open(s.root + "jobs/4")
	b.sees("#activity", `worker 4, \w+\s+stopped or lost`)
}
