package e2e

import (
	"flag"
	"log/slog"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

var (
	faultCount = flag.Int("faults", 8, "how many faults TestFaults injects")
	faultSeed  = flag.Uint64("seed", 1, "the seed of TestFaults")
)

// A storm is a cluster that things keep happening to.
type storm struct {
	cluster
	t       testing.TB
	random  *rand.Rand
	redis   *redis.Client
	workers []*servers.Process
}

func newStorm(t testing.TB, workers int) *storm {
	s := &storm{cluster: newCluster(t), t: t, random: rand.New(rand.NewPCG(*faultSeed, 0))}
	s.redis = testenv.Redis(t, s.RedisURL())
	s.queens.Run(t, "migrate")
	for range workers {
		s.workers = append(s.workers, s.startWorker())
	}
	return s
}

func (s *storm) startWorker() *servers.Process {
	worker, _ := s.queens.Start(s.t, "worker", "--concurrency", "1")
	testenv.Eventually(s.t, "the worker is live", s.holds(s.t, "count(*) > 0 FROM workers WHERE pid = $1 AND live_until > now()", worker.PID()))
	return worker
}

// client connects anew, since the last connection may have died with Postgres.
func (s *storm) client() *jobs.Client {
	client, err := jobs.Open(s.t.Context(), jobs.Config{DatabaseURL: s.database, RedisURL: s.RedisURL(), Logger: slog.New(slog.DiscardHandler)})
	testenv.Must(s.t, err)
	return client
}

// submit adds a job of a random kind.
func (s *storm) submit() {
	kinds := []struct {
		n      int
		goal   solver.Goal
		method solver.Method
	}{
		{17, solver.Count, solver.ColorSplit}, {18, solver.Count, solver.ColorSplit}, {19, solver.Count, solver.ColorSplit},
		{14, solver.Count, solver.Bitmask}, {15, solver.Count, solver.Bitmask}, {14, solver.All, solver.Auto}, {20, solver.First, solver.Auto},
		{17, solver.Fundamental, solver.Auto},
	}
	kind := kinds[s.random.IntN(len(kinds))]
	board, _ := solver.Plain(kind.n)
	client := s.client()
	defer client.Close()
	_, err := client.Submit(s.t.Context(), jobs.Request{Spec: solver.Spec{Problem: board, Goal: kind.goal, Method: kind.method}, Force: true})
	testenv.Must(s.t, err)
}

// progress waits until some more units have been committed, and keeps work coming.
func (s *storm) progress() {
	wanted := testenv.Value[int](s.t, s.database, "SELECT count(*) FROM units") + 1 + s.random.IntN(12)
	testenv.Eventually(s.t, "units are committed", func() bool {
		if s.holds(s.t, "coalesce(sum(units - units_offered), 0) < 30 FROM jobs WHERE state = 'running'")() {
			s.submit()
		}
		return s.holds(s.t, "count(*) >= $1 FROM units", wanted)()
	})
}

func (s *storm) kill() {
	i := s.random.IntN(len(s.workers))
	s.workers[i].Stop(syscall.SIGKILL)
	s.workers[i] = s.startWorker()
}

func (s *storm) terminate() {
	i := s.random.IntN(len(s.workers))
	s.workers[i].Signal(syscall.SIGTERM)
	if s.workers[i].ExitCode() != 0 {
		s.t.Errorf("SIGTERM gave the exit code %d", s.workers[i].ExitCode())
	}
	s.workers[i] = s.startWorker()
}

// freeze stops a worker, now and then until its units have been taken from it.
func (s *storm) freeze() {
	worker := s.workers[s.random.IntN(len(s.workers))]
	worker.Signal(syscall.SIGSTOP)
	s.progress()
	if s.random.IntN(4) == 0 {
		testenv.Eventually(s.t, "its units are taken over", s.holdsNothing(worker))
	}
	worker.Signal(syscall.SIGCONT)
}

func (s *storm) holdsNothing(worker *servers.Process) func() bool {
	return s.holds(s.t, "count(*) = 0 FROM leases JOIN workers ON id = worker_id WHERE pid = $1", worker.PID())
}

func (s *storm) wipeRedis() { testenv.Must(s.t, s.redis.FlushAll(s.t.Context()).Err()) }

func (s *storm) restartRedis() {
	s.CrashRedis()
	s.submit()
	testenv.Must(s.t, s.StartRedis(s.t.Context()))
}

func (s *storm) restartPostgres() {
	s.CrashPostgres()
	testenv.Must(s.t, s.StartPostgres(s.t.Context()))
}

// redeliver enqueues every task once more, claimed or not.
func (s *storm) redeliver() {
	queue := testenv.Value[string](s.t, s.database, "SELECT 'queens-' || id || '-v' || $1::integer FROM installation", solver.PlanVersion)
	for _, ticket := range testenv.Value[[]string](s.t, s.database, "SELECT ARRAY(SELECT ticket::text FROM leases WHERE ticket IS NOT NULL)") {
		_, err := asynq.NewClientFromRedisClient(s.redis).Enqueue(asynq.NewTask("queens:unit", []byte(ticket)), asynq.Queue(queue))
		testenv.Must(s.t, err)
	}
}

// duplicate takes units from the workers that are solving them, so that they are solved twice at once.
func (s *storm) duplicate() {
	testenv.Exec(s.t, s.database, `UPDATE leases SET ticket = NULL, worker_id = NULL, expires_at = NULL
		WHERE ticket IN (SELECT ticket FROM leases FOR UPDATE SKIP LOCKED)`)
}

// TestFaults requires every job to end exact, whatever happens. The seed fixes
// the order of the faults; what they hit is up to the machine's timing.
func TestFaults(t *testing.T) {
	t.Parallel()
	s, start := newStorm(t, 3), time.Now()
	type fault struct {
		name   string
		inject func()
	}
	faults := []fault{
		{"kill -9", s.kill}, {"SIGTERM", s.terminate}, {"SIGSTOP", s.freeze}, {"FLUSHALL", s.wipeRedis}, {"Redis restart", s.restartRedis},
		{"Postgres restart", s.restartPostgres}, {"redelivery", s.redeliver}, {"double solving", s.duplicate},
	}
	order, injected := rand.New(rand.NewPCG(*faultSeed, 1)), map[string]int{}
	for i := range *faultCount {
		if i%len(faults) == 0 {
			order.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
		}
		s.progress()
		faults[i%len(faults)].inject()
		injected[faults[i%len(faults)].name]++
	}
	testenv.Eventually(t, "every job has ended", s.holds(t, "count(*) = 0 FROM jobs WHERE state = 'running'"))

	client := s.client()
	defer client.Close()
	all, err := client.Store().RecentJobs(t.Context(), 1<<30)
	testenv.Must(t, err)
	for _, job := range all {
		_, err := client.Audit(t.Context(), job.ID)
		if right := job.Published() == store.Matches || job.Answer.Solution != nil; err != nil || !right || job.Disputed {
			t.Errorf("job %d is %s with %v: %s, %v", job.ID, job.State, job.Answer.Count, job.Error, err)
		}
	}
	if !s.holds(t, "NOT EXISTS (TABLE leases) AND NOT EXISTS (TABLE conflicts)")() || len(all) == 0 {
		t.Error("leases or conflicts are left, or there were no jobs")
	}
	if slices.ContainsFunc(s.workers, ended) {
		t.Error("a worker ended by itself")
	}
	t.Logf("%d jobs and %d units were exact after %v with the faults %v",
		len(all), testenv.Value[int](t, s.database, "SELECT count(*) FROM units"), time.Since(start).Round(time.Second), injected)
}

func ended(p *servers.Process) bool {
	select {
	case <-p.Exited():
		return true
	default:
		return false
	}
}
