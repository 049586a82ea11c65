package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/hibiken/asynq"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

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
	queue := testenv.Value[string](s.t, s.database, "SELECT 'queens-' || id FROM installation")
	for _, offer := range testenv.Value[[]string](s.t, s.database,
		"SELECT ARRAY(SELECT to_json((ticket, job_id, unit, offered_at, false)::offer)::text FROM leases WHERE ticket IS NOT NULL AND NOT is_check)") {
		_, err := asynq.NewClientFromRedisClient(s.redis).Enqueue(asynq.NewTask("queens:unit", []byte(offer)), asynq.Queue(queue))
		testenv.Must(s.t, err)
	}
}

// duplicate takes units from the workers that are solving them, so that they are solved twice at once.
func (s *storm) duplicate() {
	testenv.Exec(s.t, s.database, `UPDATE leases SET ticket = NULL, worker_id = NULL, expires_at = NULL
		WHERE ticket IN (SELECT ticket FROM leases FOR UPDATE SKIP LOCKED)`)
}

// silence drops all that is sent on the workers' open connections, to one server or to both.
func (s *storm) silence() {
	for _, proxy := range [][]*testenv.Proxy{s.proxies[:1], s.proxies[1:], s.proxies}[s.random.IntN(3)] {
		proxy.Silence()
	}
}

// delay puts the workers far from a server while some units are committed.
func (s *storm) delay() {
	proxy := s.proxies[s.random.IntN(len(s.proxies))]
	proxy.Delay(time.Duration(20+s.random.IntN(60)) * time.Millisecond)
	s.progress()
	proxy.Delay(0)
}

// awaitTrouble waits until a worker says that a server refuses it.
func (s *storm) awaitTrouble(cause string) {
	testenv.Eventually(s.t, "a worker reports "+cause, s.holds(s.t, "count(*) > 0 FROM workers WHERE live_until > now() AND trouble LIKE '%' || $1 || '%'", cause))
}

func (s *storm) fillDisk() {
	s.submit() // So there is something to refuse.
	s.disk.Fill(s.t)
	s.awaitTrouble("No space left")
	s.disk.Free(s.t)
}

func (s *storm) refuseWrites() {
	limit := func(bytes string) { testenv.Must(s.t, s.redis.ConfigSet(s.t.Context(), "maxmemory", bytes).Err()) }
	limit("1")
	s.awaitTrouble("OOM")
	limit("0")
}

// interrupt stops the units of a set in their middle, again and again, by a time limit.
func (s *storm) interrupt() {
	board, _ := solver.Plain(14)
	id := s.request(jobs.Request{Spec: solver.Spec{Problem: board, Goal: solver.All}, Force: true, Priority: store.High, Timeout: time.Millisecond})
	client := s.client()
	defer client.Close()
	for _, more := range []time.Duration{5 * time.Millisecond, time.Hour} {
		ended, err := client.Wait(s.t.Context(), nil, id)
		testenv.Must(s.t, err)
		if ended[0].Failure == store.FailedTimeout {
			testenv.Must(s.t, client.Resume(s.t.Context(), []store.JobID{id}, more))
		}
	}
}

// yield lets the endless job take slots, which it must then give up to the work that follows.
func (s *storm) yield() {
	testenv.Exec(s.t, s.database, "UPDATE jobs SET priority = 'high' WHERE id = $1", s.endless)
	testenv.Eventually(s.t, "it has every slot", s.holds(s.t, "count(*) >= $2 FROM leases WHERE job_id = $1 AND worker_id IS NOT NULL", s.endless, len(s.workers)))
	testenv.Exec(s.t, s.database, "UPDATE jobs SET priority = 'low' WHERE id = $1", s.endless)
}

// TestFaults requires every job to end exact, whatever happens. The seed fixes
// the order of the faults; what they hit is up to the machine's timing.
func TestFaults(t *testing.T) {
	t.Parallel()
	s, start := newStorm(t, 3), time.Now()
	board, _ := solver.Plain(40)
	board, _ = board.With(solver.Constraints{Blocked: []solver.Square{{Row: 1, Column: 1}}})
	s.endless = s.request(jobs.Request{Spec: solver.Spec{Problem: board}, Priority: store.Low})
	type fault struct {
		name   string
		inject func()
	}
	faults := []fault{
		{"kill -9", s.kill}, {"SIGTERM", s.terminate}, {"SIGSTOP", s.freeze}, {"FLUSHALL", s.wipeRedis}, {"Redis restart", s.restartRedis},
		{"Postgres restart", s.restartPostgres}, {"redelivery", s.redeliver}, {"double solving", s.duplicate}, {"silence", s.silence},
		{"delay", s.delay}, {"full disk", s.fillDisk}, {"Redis full", s.refuseWrites}, {"time limit", s.interrupt}, {"yielding", s.yield},
	}
	order, injected := rand.New(rand.NewPCG(*faultSeed, 1)), map[string]int{}
	slowest := map[string]time.Duration{} // from a fault's end until more units are committed
	s.progress()
	for i := range *faultCount {
		if i%len(faults) == 0 {
			order.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
		}
		f := faults[i%len(faults)]
		f.inject()
		over := time.Now()
		s.progress()
		injected[f.name], slowest[f.name] = injected[f.name]+1, max(slowest[f.name], time.Since(over).Round(100*time.Millisecond))
	}
	s.queens.Run(t, "delete", fmt.Sprint(s.endless))
	testenv.Eventually(t, "every job has ended", s.holds(t, "count(*) = 0 FROM jobs WHERE state = 'running'"))

	client := s.client()
	defer client.Close()
	all, _, err := client.Store().RecentJobs(t.Context(), 1<<30, 0)
	testenv.Must(t, err)
	for _, job := range all {
		_, err := client.Audit(t.Context(), job.ID)
		if right := job.Published() == store.Matches || job.Answer.Solution != nil; err != nil || !right || job.Disputed {
			t.Errorf("job %d is %s with %v: %s, %v", job.ID, job.State, job.Answer.Count, job.Error, err)
		}
	}
	if !s.holds(t, "NOT EXISTS (TABLE leases) AND NOT EXISTS (SELECT FROM jobs WHERE contested)")() || len(all) == 0 {
		t.Error("leases are left, a job was contested, or there were no jobs")
	}
	if slices.ContainsFunc(s.workers, ended) {
		t.Error("a worker ended by itself")
	}
	t.Logf("%d jobs and %d units were exact after %v with the faults %v",
		len(all), testenv.Value[int](t, s.database, "SELECT count(*) FROM units"), time.Since(start).Round(time.Second), injected)
	t.Logf("work resumed at the latest after %v", slowest)
}
