package e2e

import (
	"fmt"
	"io"
	"path/filepath"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

func TestAServiceLeavesAStandbyForThePrimaryAndFollowsAPromotion(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	standby := c.Standby(t)
	copied := cluster{database: fmt.Sprintf("postgres://queens@/test1?host=%s", standby.Sockets())}
	queens := c.queens.With(fmt.Sprintf("QUEENS_DATABASE_URL=postgres://queens@/test1?host=%s,%s&port=5432", c.Sockets(), standby.Sockets()))
	worker, _ := queens.Start(t, "worker", "--concurrency", "1")
	_, link, _ := queens.Serve(t)
	s := siteAt(link)
	solve := func(size int, where cluster, count int) {
		testenv.Eventually(t, "it takes a job", func() bool { return s.call(t, "POST api/v1/jobs", fmt.Sprintf(`{"n": %d}`, size), io.Discard) == 200 })
		testenv.Eventually(t, "the job is done", where.holds(t, "count(*) = 1 FROM results WHERE count = $1", count))
	}
	solve(8, copied, 92)

	c.CrashPostgres()
	testenv.Eventually(t, "the worker has met the standby", testenv.LogHas(filepath.Join(standby.Sockets(), "../postgres.log"), "in a read-only transaction"))
	testenv.Eventually(t, "the server has too", func() bool { return s.call(t, "GET api/v1/jobs", "", io.Discard) == 200 })
	s.expect(t, "POST api/v1/jobs", `{"n": 9}`, 503, "")
	c.StartPrimary(t)
	solve(9, copied, 352)

	c.CrashPostgres()
	testenv.Exec(t, copied.database, "SELECT pg_promote()")
	solve(10, copied, 724)
	if ended(worker) {
		t.Error("the worker has ended")
	}
}
