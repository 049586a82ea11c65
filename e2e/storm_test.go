package e2e

import (
	"flag"
	"log/slog"
	"math/rand/v2"
	"testing"

	"github.com/redis/go-redis/v9"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

var (
	faultCount = flag.Int("faults", 14, "how many faults TestFaults injects")
	faultSeed  = flag.Uint64("seed", 1, "the seed of TestFaults")
)

// A storm is a cluster that things keep happening to.
type storm struct {
	cluster
	t       testing.TB
	random  *rand.Rand
	redis   *redis.Client
	workers []*servers.Process
	disk    testenv.Disk
	// The workers reach the servers through these.
	proxies []*testenv.Proxy
	proxied testenv.Binary
	// endless is a job of low priority, whose units must yield to all the others.
	endless store.JobID
}

func newStorm(t testing.TB, workers int) *storm {
	s := &storm{cluster: newCluster(t), t: t, random: rand.New(rand.NewPCG(*faultSeed, 0))}
	s.redis = testenv.Redis(t, s.RedisURL())
	s.queens.Run(t, "migrate")
	s.disk = testenv.NewDisk(t, s.database)
	toPostgres, databaseURL := s.ProxyPostgres(t, s.database)
	toRedis, redisURL := s.ProxyRedis(t)
	s.proxies, s.proxied = []*testenv.Proxy{toPostgres, toRedis}, s.queens.With("QUEENS_DATABASE_URL="+databaseURL, "QUEENS_REDIS_URL="+redisURL)
	for range workers {
		s.workers = append(s.workers, s.startWorker())
	}
	return s
}

func (s *storm) startWorker() *servers.Process {
	worker, _ := s.proxied.Start(s.t, "worker", "--concurrency", "1")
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
	s.request(jobs.Request{Spec: solver.Spec{Problem: board, Goal: kind.goal, Method: kind.method}, Force: true})
}

func (s *storm) request(r jobs.Request) store.JobID {
	client := s.client()
	defer client.Close()
	submitted, err := client.Submit(s.t.Context(), r)
	testenv.Must(s.t, err)
	return submitted[0].Job
}

// progress waits until some more units have been committed, and keeps work coming.
func (s *storm) progress() {
	wanted := testenv.Value[int](s.t, s.database, "SELECT count(*) FROM units") + 1 + s.random.IntN(12)
	testenv.Eventually(s.t, "units are committed", func() bool {
		if s.holds(s.t, "coalesce(sum(units - units_offered), 0) < 30 FROM jobs WHERE state = 'running' AND priority <> 'low'")() {
			s.submit()
		}
		return s.holds(s.t, "count(*) >= $1 FROM units", wanted)()
	})
}

func ended(p *servers.Process) bool {
	select {
	case <-p.Exited():
		return true
	default:
		return false
	}
}
