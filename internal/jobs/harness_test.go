package jobs

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/jobs/worker"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

var shared *testenv.Servers

func TestMain(m *testing.M) { testenv.Main(m, &shared) }

// brisk keeps tests short. Its term is long all the same: tests expire leases themselves.
var brisk = worker.Timing{
	Beat: 200 * time.Millisecond, Term: time.Minute, Save: 30 * time.Millisecond, Patience: time.Minute,
	Grace: 500 * time.Millisecond, Lost: 500 * time.Millisecond, Drain: 5 * time.Second, Post: time.Minute,
}

// A rig is a client on a database of its own.
type rig struct {
	*Client
	t      testing.TB
	config Config
	logged *syncBuffer
	timing worker.Timing // of the workers that it starts
}

type syncBuffer struct {
	sync.Mutex
	buffer bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.buffer.Write(p)
}

func (b *syncBuffer) count(text string) int {
	b.Lock()
	defer b.Unlock()
	return strings.Count(b.buffer.String(), text)
}

func (b *syncBuffer) has(text string) bool { return b.count(text) > 0 }

func newRig(t *testing.T) *rig {
	t.Parallel()
	return rigOn(t, shared.NewDatabase(t), shared.RedisURL())
}

func rigOn(t testing.TB, databaseURL, redisURL string) *rig {
	r := &rig{t: t, logged: &syncBuffer{}, timing: brisk}
	r.config = Config{databaseURL, redisURL, slog.New(slog.NewTextHandler(r.logged, nil))}
	var err error
	r.Client, err = Open(t.Context(), r.config)
	r.must(err)
	t.Cleanup(r.Close)
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	testenv.Must(r.t, err)
}

// work starts a worker, which runs until stop is called or the test ends.
func (r *rig) work(slots int) (w *Worker, stop func()) {
	w, err := r.newWorker(r.t.Context(), slots, r.timing)
	r.must(err)
	return w, r.run(w)
}

func (r *rig) run(w *Worker) (stop func()) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(r.t.Context()))
	ended := make(chan error, 1)
	go func() { ended <- w.Run(ctx) }()
	stop = sync.OnceFunc(func() { cancel(); r.must(<-ended) })
	r.t.Cleanup(stop)
	return stop
}

func board(n int, blocked ...solver.Square) solver.Problem {
	p, err := solver.Plain(n)
	if err == nil {
		p, err = p.With(solver.Constraints{Blocked: blocked})
	}
	if err != nil {
		panic(err)
	}
	return p
}

func count(n int) Request { return Request{Spec: solver.Spec{Problem: board(n)}} }

func ask(p solver.Problem, goal solver.Goal) Request {
	return Request{Spec: solver.Spec{Problem: p, Goal: goal}}
}

// slowly is a count of a hundred units that take a moment each, even in lanes.
func slowly() Request { return Request{Spec: solver.Spec{Problem: board(17), Method: solver.Bitmask}} }

// endless is a count whose every unit would take years.
func endless() Request { return ask(board(40, solver.Square{Row: 1, Column: 1}), solver.Count) }

func (r *rig) submit(request Request) store.JobID {
	r.t.Helper()
	submitted, err := r.Submit(r.t.Context(), request)
	r.must(err)
	return submitted[0].Job
}

func (r *rig) resume(id store.JobID, more time.Duration) error {
	return r.Resume(r.t.Context(), []store.JobID{id}, more)
}

func (r *rig) job(id store.JobID) store.Job {
	r.t.Helper()
	job, err := r.store.Job(r.t.Context(), id)
	r.must(err)
	return job
}

func (r *rig) until(id store.JobID, what string, holds func(store.Job) bool) (job store.Job) {
	r.t.Helper()
	testenv.Eventually(r.t, what, func() bool { job = r.job(id); return holds(job) })
	return job
}

func (r *rig) ended(id store.JobID) store.Job {
	r.t.Helper()
	return r.until(id, "the job ends", func(j store.Job) bool { return j.State.Ended() })
}

// exact waits for a job, and requires the published answer, or else that of Solve, from units that add up.
func (r *rig) exact(id store.JobID) store.Job {
	r.t.Helper()
	job := r.ended(id)
	want := solver.Published(job.Spec.Problem, job.Spec.Goal)
	if want == nil {
		answer, err := solver.Solve(r.t.Context(), job.Spec, solver.Options{Threads: 1})
		r.must(err)
		want = answer.Count
	}
	if job.State != store.Done || job.Answer.Count.Cmp(want) != 0 || job.Disputed {
		r.t.Fatalf("job %d is %s with %v, disputed: %t, %s", id, job.State, job.Answer.Count, job.Disputed, job.Error)
	}
	_, err := r.Audit(r.t.Context(), id)
	r.must(err)
	return job
}

func (r *rig) exec(sql string, args ...any) {
	r.t.Helper()
	testenv.Exec(r.t, r.config.DatabaseURL, sql, args...)
}

func (r *rig) number(sql string, args ...any) (n int64) {
	r.t.Helper()
	r.must(r.pool.QueryRow(r.t.Context(), sql, args...).Scan(&n))
	return n
}

type change func(context.Context, Target) (Reach, error)

func (r *rig) control(apply change, ids ...store.JobID) error {
	_, err := apply(r.t.Context(), Target{IDs: ids})
	return err
}

// phantom registers a worker that does only what a test makes it do.
func (r *rig) phantom(slots int) store.WorkerID {
	id, err := r.db.Register(r.t.Context(), store.Worker{Host: "phantom", PlanVersion: solver.PlanVersion, Slots: slots}, time.Hour)
	r.must(err)
	return id
}

// claimAll fills the window, and claims every offer in order.
func (r *rig) claimAll(worker store.WorkerID) (leases []state.Lease) {
	r.t.Helper()
	_, err := r.db.Offer(r.t.Context(), 0)
	r.must(err)
	var tickets []state.Ticket
	r.must(r.pool.QueryRow(r.t.Context(), `SELECT ARRAY(SELECT ticket::text FROM leases
		WHERE ticket IS NOT NULL AND worker_id IS NULL ORDER BY offered_at, unit)`).Scan(&tickets))
	for _, ticket := range tickets {
		lease, claimed, err := r.db.Claim(r.t.Context(), ticket, worker, time.Hour)
		r.must(err)
		if claimed {
			leases = append(leases, lease)
		}
	}
	return leases
}

// solved computes a lease's true result.
func (r *rig) solved(l state.Lease) state.Result {
	plan, err := solver.NewPlan(l.Spec)
	r.must(err)
	step := solver.Step{Unit: l.PlanUnit}
	if l.Check != nil {
		step.Code = plan.RecheckCode(l.PlanUnit, l.Check.Way)
	}
	answer, _, err := plan.Advance(r.t.Context(), step)
	r.must(err)
	return state.Result{Answer: answer, Code: step.Code}
}

func (r *rig) evidence(id store.JobID) store.Evidence {
	r.t.Helper()
	evidence, err := r.store.Evidence(r.t.Context(), id)
	r.must(err)
	return evidence
}

func (r *rig) commit(l state.Lease, result state.Result) state.Receipt {
	r.t.Helper()
	receipt, err := r.db.Commit(r.t.Context(), l, result, false)
	r.must(err)
	if receipt.Complete {
		receipt.Ended, err = r.db.Settle(r.t.Context(), l.Job)
		r.must(err)
	}
	return receipt
}

func (r *rig) awaitLog(text string) {
	r.t.Helper()
	testenv.Eventually(r.t, "the log has "+text, func() bool { return r.logged.has(text) })
}

// redis connects to Redis behind the product's back.
func (r *rig) redis() *redis.Client { return testenv.Redis(r.t, r.config.RedisURL) }

func (r *rig) handBack(l state.Lease) {
	r.t.Helper()
	_, err := r.db.HandBack(r.t.Context(), l, state.Report{}, nil, false)
	r.must(err)
}
