package jobs

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

// awaitHealth waits until /healthz fails with a cause, or for "ok" until it passes.
func (r *rig) awaitHealth(w *Worker, text string) {
	r.t.Helper()
	testenv.Eventually(r.t, "the health is "+text, func() bool {
		response := get(w, r.t, "/healthz")
		return strings.Contains(response.Body.String(), text) && (response.Code == http.StatusOK) == (text == "ok")
	})
}

// awaitRefusal waits until the health, the metrics and a job's status all say that a server refuses work.
func (r *rig) awaitRefusal(w *Worker, id store.JobID, server, cause string) {
	r.t.Helper()
	r.awaitHealth(w, cause)
	r.until(id, "the job says "+cause, func(j store.Job) bool {
		return j.Obstacle.Kind == store.ServerError && strings.Contains(j.Obstacle.Cause, cause) && j.Rate == 0
	})
	if metrics := get(w, r.t, "/metrics").Body.String(); !strings.Contains(metrics, `queens_server_up{server="`+server+`"} 0`) {
		r.t.Errorf("%s is said to be up:\n%s", server, metrics)
	}
}

func TestWorkAndWaitingGoOnWhenOpenConnectionsFallSilent(t *testing.T) {
	t.Parallel()
	direct := rigOn(t, shared.NewDatabase(t), shared.RedisURL())
	toPostgres, databaseURL := shared.ProxyPostgres(t, direct.config.DatabaseURL)
	toRedis, redisURL := shared.ProxyRedis(t)
	r := rigOn(t, databaseURL, redisURL)
	r.work(1)
	id := r.submit(slowly())
	silence := sync.OnceFunc(func() { toPostgres.Silence(); toRedis.Silence() })
	_, err := r.Wait(t.Context(), func(jobs []store.Job) {
		if jobs[0].UnitsDone > 0 {
			silence()
		}
	}, id)
	r.must(err)
	direct.exact(id)
	if !r.logged.has("no answer from Postgres") || r.logged.has("unit failed") {
		t.Error("the silence went unnoticed, or was held against a unit")
	}
}

func TestAFullDiskShowsEverywhereAndCostsNoAttempt(t *testing.T) {
	r := newRig(t)
	r.timing.Patience = 200 * time.Millisecond
	disk := testenv.NewDisk(t, r.config.DatabaseURL)
	worker, _ := r.work(1)
	id := r.submit(slowly())
	r.until(id, "it is under way", func(j store.Job) bool { return j.UnitsDone > 0 })
	disk.Fill(t)
	r.awaitRefusal(worker, id, "Postgres", "No space left on device")
	r.await("min(expires_at) < (SELECT live_until FROM workers) - interval '1 second' FROM leases") // It is no longer renewed.
	r.exec("UPDATE jobs SET moved_at = now()")                                                      // Units may be solved all the while.
	if job := r.job(id); job.Rate != 0 || job.Obstacle.Kind != store.ServerError {
		t.Errorf("it is said to move: %+v", job)
	}
	if logged := r.logged.count("Postgres refuses work"); logged != 1 {
		t.Errorf("it was logged %d times", logged)
	}
	disk.Free(t)
	r.exact(id)
	r.awaitHealth(worker, "ok")
	if r.logged.has("unit failed") {
		t.Error("it was held against a unit")
	}
}

func TestACommitThatAlwaysTimesOutFailsItsJobWithTheServersError(t *testing.T) {
	r := newRig(t)
	r.timing.Patience = 200 * time.Millisecond
	r.exec(`CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(60); RETURN NEW; END';
		CREATE TRIGGER dawdle BEFORE INSERT ON units FOR EACH ROW EXECUTE FUNCTION dawdle()`)
	id := r.submit(count(6))
	impatient := rigOn(t, r.config.DatabaseURL+"&statement_timeout=1000", r.config.RedisURL)
	impatient.timing = r.timing
	worker, _ := impatient.work(1)
	impatient.awaitHealth(worker, "statement timeout")
	if job := r.ended(id); !strings.Contains(job.Error, "failed 3 times: ERROR: canceling statement due to statement timeout") {
		t.Fatalf("%s: %s", job.State, job.Error)
	}
	r.exec("DROP FUNCTION dawdle CASCADE")
	r.must(r.resume(id, 0))
	r.exact(id)
}

// documentedACL is the rule that docs/deployment.md gives.
var documentedACL = []any{"~asynq:*", "&asynq:cancel", "+@all", "-@dangerous", "+info"}

func TestARedisThatRefusesWritesShowsEverywhereAndIsNotHammered(t *testing.T) {
	t.Parallel()
	s := testenv.Own(t)
	admin := testenv.Redis(t, s.RedisURL())
	do := func(command ...any) { testenv.Must(t, admin.Do(t.Context(), command...).Err()) }
	allow := append([]any{"ACL", "SETUSER", "queens", "on", ">secret", "resetkeys"}, documentedACL...)
	do(allow...)
	r := rigOn(t, s.NewDatabase(t), strings.Replace(s.RedisURL(), "://", "://queens:secret@", 1))
	worker, _ := r.work(1)
	for size, c := range map[int]struct {
		cause        string
		refuse, mend []any
	}{
		8:  {"OOM", []any{"CONFIG", "SET", "maxmemory", "1"}, []any{"CONFIG", "SET", "maxmemory", "0"}},
		9:  {"READONLY", []any{"REPLICAOF", "127.0.0.1", "1"}, []any{"REPLICAOF", "NO", "ONE"}},
		10: {"NOPERM", []any{"ACL", "SETUSER", "queens", "resetkeys", "~other:*"}, allow},
		11: {"can't run this command", []any{"ACL", "SETUSER", "queens", "-rpoplpush"}, allow},
	} {
		start := time.Now()
		do("CONFIG", "RESETSTAT")
		do(c.refuse...)
		id := r.submit(count(size))
		r.awaitRefusal(worker, id, "Redis", c.cause)
		if _, err := r.NewWorker(t.Context(), 1); err == nil {
			t.Errorf("%s: a new worker started", c.cause)
		}
		// Pacing sets an upper bound for any length of time. A worker that spins makes thousands of calls a second.
		stats := admin.InfoMap(t.Context(), "stats").Val()["Stats"]
		if refused, _ := strconv.ParseFloat(stats["total_error_replies"], 64); refused < 1 || refused > 50+100*time.Since(start).Seconds() {
			t.Errorf("%s: %v calls were refused in %v", c.cause, refused, time.Since(start))
		}
		do(c.mend...)
		r.exact(id)
		r.awaitHealth(worker, "ok")
	}
}

func TestEverythingWorksThroughPgBouncerUnderRepeatableRead(t *testing.T) {
	t.Parallel()
	direct := shared.EmptyDatabase(t)
	testenv.Exec(t, direct, `DO $$ BEGIN
		EXECUTE format('ALTER DATABASE %I SET default_transaction_isolation = ''repeatable read''', current_database()); END $$`)
	config := Config{DatabaseURL: shared.PgBouncer(t, direct), RedisURL: shared.RedisURL()}
	submitAtOnce(t, config, 6, slowly())

	r := rigOn(t, config.DatabaseURL, config.RedisURL)
	r.work(2)
	r.work(2)
	r.must(r.control(r.Pause, 1))
	r.must(r.resume(1, 0))
	r.exact(1)
	r.addSweep("@daily", "")
	run, err := r.RunSweep(t.Context(), "check")
	r.must(err)
	r.verify(r.exact(run.Jobs[0]).ID, 1, 1)
	set := r.exact(r.submit(ask(board(10), solver.All)))
	r.must(r.control(r.Delete, set.ID))
	if locks := testenv.Value[int](t, direct, "SELECT count(*) FROM pg_locks l JOIN pg_database d ON d.oid = l.database WHERE locktype = 'advisory' AND datname = current_database()"); locks != 0 {
		t.Errorf("%d advisory locks were left behind", locks)
	}
	if r.logged.has("SQLSTATE") {
		t.Error("the server refused something")
	}
}

func TestStatusSaysWhyAJobWaits(t *testing.T) {
	r := newRig(t)
	job := r.job(r.submit(within(ask(board(9), solver.Fundamental), time.Hour)))
	obstacles := []store.Obstacle{job.Obstacle, r.job(job.TotalJob).Obstacle}
	if want := []store.Obstacle{{Kind: store.AwaitsTotal, Job: job.TotalJob}, {Kind: store.NoWorker}}; !slices.Equal(obstacles, want) {
		t.Errorf("got %+v", obstacles)
	}
}

func TestCountersStartAtZero(t *testing.T) {
	r := newRig(t)
	worker, _ := r.work(1)
	metrics := get(worker, t, "/metrics").Body.String()
	for _, counter := range []string{
		`recovered_total{lost="lease"}`, `recovered_total{lost="task"}`, `tasks_total{outcome="yielded"}`,
		`server_errors_total{server="Postgres"}`, `server_errors_total{server="Redis"}`, "disagreements_total",
	} {
		if !strings.Contains(metrics, "\nqueens_"+counter+" 0\n") {
			t.Errorf("%s is not 0", counter)
		}
	}
}

func TestASumThatIsAlwaysRefusedFailsItsJobWithTheServersError(t *testing.T) {
	r := newRig(t)
	r.timing.Patience = 200 * time.Millisecond
	r.exec(`CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'too slow' USING ERRCODE = 'query_canceled'; END $$;
		CREATE TRIGGER refuse BEFORE UPDATE ON jobs FOR EACH ROW WHEN (NEW.state = 'done') EXECUTE FUNCTION refuse()`)
	r.work(1)
	job := r.ended(r.submit(count(6)))
	if !strings.Contains(job.Error, "could not be added up: ERROR: too slow") {
		t.Fatalf("%s: %s", job.State, job.Error)
	}
	r.exec("DROP FUNCTION refuse CASCADE")
	r.must(r.resume(job.ID, 0))
	r.exact(job.ID)
}

func TestARoleWithOnlyTheTablesGrantsCanWork(t *testing.T) {
	owner := newRig(t)
	owner.exec("CREATE ROLE writer; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO writer")
	r := rigOn(t, owner.config.DatabaseURL+"&role=writer", owner.config.RedisURL)
	r.work(1)
	r.must(r.control(r.Delete, r.exact(r.submit(ask(board(9), solver.All))).ID))
}
