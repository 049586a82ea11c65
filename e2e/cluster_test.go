package e2e

import (
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

func TestMain(m *testing.M) {
	defer testenv.RemoveBuilds()
	m.Run()
}

// A cluster is servers of its own, and the command set up for them.
type cluster struct {
	*testenv.Servers
	queens   testenv.Binary
	database string
}

func newCluster(t testing.TB) cluster {
	c := cluster{Servers: testenv.Own(t)}
	c.database = c.NewDatabase(t)
	c.queens = testenv.Build(t).With("QUEENS_DATABASE_URL="+c.database, "QUEENS_REDIS_URL="+c.RedisURL())
	return c
}

func (c cluster) holds(t testing.TB, condition string, args ...any) func() bool {
	return func() bool { return testenv.Value[bool](t, c.database, "SELECT "+condition, args...) }
}

func TestACommandWhoseAnswerIsLostAsksAgainAndActsOnce(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	proxy, proxied := c.ProxyPostgres(t, c.database)
	for _, command := range []string{"submit 8 --force --timeout 1h", "resume 1 --timeout 1h", "sweep add a 9 --cron @yearly", "sweep run a", "submit 10", "delete 3"} {
		proxy.LoseNextCommit()
		c.queens.With("QUEENS_DATABASE_URL="+proxied).Run(t, strings.Fields(command)...)
	}
	if left := testenv.Value[string](t, c.database, "SELECT string_agg(concat_ws(' ', id, cpu_limit), ', ' ORDER BY id) FROM jobs"); left != "1 7200, 2" {
		t.Errorf("these jobs and limits are left: %s", left)
	}
}

func TestAWorkerServesHealthAndStopsOnSIGTERM(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.queens.Run(t, "submit", "40", "--block", "1,1")
	worker, log := c.queens.Start(t, "worker", "--concurrency", "1", "--listen", "127.0.0.1:0", "--log-format", "json")
	testenv.Eventually(t, "it holds a unit", c.holds(t, "count(worker_id) = 1 FROM leases"))

	logged, err := os.ReadFile(log)
	testenv.Must(t, err)
	address := regexp.MustCompile(`"address":"(127\.0\.0\.1:\d+)"`).FindSubmatch(logged)
	if address == nil {
		t.Fatalf("no address in %s", logged)
	}
	for path, want := range map[string]string{"/healthz": "ok", "/metrics": "queens_slots_busy 1"} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+string(address[1])+path, nil)
		testenv.Must(t, err)
		response, err := http.DefaultClient.Do(request)
		testenv.Must(t, err)
		body, _ := io.ReadAll(response.Body)
		testenv.Must(t, response.Body.Close())
		requireOutput(t, string(body), want)
	}

	worker.Signal(syscall.SIGTERM)
	if code := worker.ExitCode(); code != 0 || !c.holds(t, "count(worker_id) + sum(failures + losses) = 0 FROM leases")() {
		t.Errorf("exit code %d, or its unit was not handed back for free", code)
	}

	c.CrashRedis()
	late, log := c.queens.Start(t, "worker")
	code := late.ExitCode()
	if said, _ := os.ReadFile(log); code != 1 || !regexp.MustCompile(`\Aqueens: cannot reach Redis .*\n\z`).Match(said) {
		t.Errorf("without Redis: exit code %d, %s", code, said)
	}
}
