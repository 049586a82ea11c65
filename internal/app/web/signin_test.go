package web

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

// host gives the servers of a test one name for their cookies, as a proxy in front does.
const host = "Host: queens.test"

func (r rig) signIn(token string) (cookie string) {
	set, _, _ := strings.Cut(r.as("").send("POST /login", "token="+token, host).header.Get("Set-Cookie"), ";")
	return "Cookie: " + set
}

func (r rig) admits(cookie string) bool {
	return r.as("").send("GET /submit", "", cookie, host).status == 200
}

func TestASignInEndsAtSignOutAndWithItsTokenButOutlivesRestartsAndOutages(t *testing.T) {
	t.Parallel()
	const newToken = "the-token-that-is-new"
	servers := testenv.Own(t)
	r := rigOn(t, servers, servers.NewDatabase(t))
	both := rigOn(t, servers, r.database, func(s *Server) { s.Keys.Tokens = []string{newToken, writeToken} })
	kept, ended, endedInOutage := r.signIn(writeToken), r.signIn(writeToken), r.signIn(writeToken)
	both.expect("POST /api/v1/jobs", `{"n": 8}`, 200)
	both.as(newToken).expect("POST /api/v1/jobs", `{"n": 8}`, 200)
	if r.as("").send("POST /logout", "", ended, host); r.admits(ended) || !r.admits(kept) || !both.admits(kept) {
		t.Error("signing out has not ended just that sign-in")
	}
	testenv.Eventually(t, "the other server knows", func() bool { return !both.admits(ended) })

	servers.CrashPostgres()
	if r.as("").send("POST /logout", "", endedInOutage, host); r.admits(ended) || r.admits(endedInOutage) || !r.admits(kept) || !r.admits(r.signIn(readToken)) {
		t.Error("sign-ins need Postgres")
	}
	testenv.Must(t, servers.StartPostgres(t.Context()))
	testenv.Eventually(t, "the other server knows", func() bool { return !both.admits(endedInOutage) })
	if restarted := rigOn(t, servers, r.database); restarted.admits(ended) || restarted.admits(endedInOutage) || !restarted.admits(kept) {
		t.Error("a restart has changed which sign-ins hold")
	}
	if rigOn(t, servers, r.database, func(s *Server) { s.Keys.Tokens = []string{newToken} }).admits(kept) {
		t.Error("a sign-in has outlived its token")
	}
}

func TestACookieOpensOnlyThePagesAndTheirDownloads(t *testing.T) {
	r := newRig(t)
	r.expect("POST /api/v1/jobs", `{"n": 8}`, 200)
	cookie := r.signIn(writeToken)
	for route, want := range map[string]int{"GET /jobs/1": 200, "GET /api/v1/jobs/1/ledger": 200, "GET /api/v1/jobs/1": 401, "DELETE /api/v1/jobs/1": 401} {
		if got := r.as("").send(route, "", cookie, host).status; got != want {
			t.Errorf("%s gave %d", route, got)
		}
	}
}

func TestWrongTokensAreSlowedAndLoggedLikeWritesAndLockNobodyOut(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	testenv.Must(t, err)
	t.Cleanup(func() { _ = file.Close() })
	logged := func() string { text, _ := os.ReadFile(file.Name()); return string(text) }
	r := newRig(t, func(s *Server) { s.Log = slog.New(slog.NewTextHandler(file, nil)) })
	guessing, giveUp := context.WithCancel(t.Context())
	var guesses sync.WaitGroup
	defer guesses.Wait()
	defer giveUp()
	for range 60 {
		guesses.Go(func() { _, _ = r.as("a-guess").try(guessing, "GET /api/v1/jobs", nil) }) // The log tells how it went.
	}
	testenv.Eventually(t, "each is logged", func() bool { return strings.Count(logged(), "refused a token") == 60 })
	r.expect("POST /api/v1/jobs", `{"n": 8}`, 200)
	r.expect("POST /jobs/1", "action=cancel", 303)
	testenv.Eventually(t, "the writes are logged", func() bool {
		return strings.Contains(logged(), `path=/api/v1/jobs action="" status=200`) && strings.Contains(logged(), "path=/jobs/1 action=cancel status=303")
	})
	if log := logged(); !strings.Contains(log, "delay=5s") || !strings.Contains(log, "delay=0s") || strings.Contains(log, "a-guess") || strings.Contains(log, writeToken) {
		t.Error(log)
	}
}

func TestMetricsTellWhatWaitsAndWhatIsWrong(t *testing.T) {
	r := newRig(t)
	r.expect("POST /sweeps", "name=a&sizes=5&cron=@yearly", 303)
	r.expect("POST /sweeps/a", "action=run", 303)
	r.expect("POST /api/v1/jobs", `{"n": 7}`, 200)
	testenv.Exec(t, r.database, "UPDATE jobs SET created_at = now() - interval '900 seconds'; UPDATE sweep_runs SET tick = to_timestamp(1000)")
	units := testenv.Value[string](t, r.database, "SELECT sum(units)::text FROM jobs")
	const lastGood = `queens_sweep_last_good_run_timestamp_seconds{sweep="a"} `
	reader := r.as(readToken)
	reader.expect("GET /metrics", "", 200, `queens_jobs{state="queued"} 2`, `queens_jobs{state="running"} 0`, "queens_workers 0\n",
		"queens_units_waiting "+units+"\n", "queens_oldest_waiting_job_seconds 9", lastGood+"0\n")
	r.work()
	r.expect("GET /api/v1/jobs/1?wait=2m", "", 200)
	r.expect("GET /api/v1/jobs/2?wait=2m", "", 200)
	reader.expect("GET /metrics", "", 200, `queens_jobs{state="done"} 2`, "queens_workers 1\n", "queens_units_waiting 0\n",
		"queens_oldest_waiting_job_seconds 0\n", "queens_disputes 0\n", lastGood+"1000\n")
	testenv.Exec(t, r.database, "UPDATE jobs SET result = 11 WHERE id = 1")
	reader.expect("GET /metrics", "", 200, "queens_disputes 1\n", lastGood+"0\n")
}
