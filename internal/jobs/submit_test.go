package jobs

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

func TestTwoWorkersShareAJobAndRecordHowItRan(t *testing.T) {
	r := newRig(t)
	r.work(1)
	r.work(1)
	job := r.exact(r.submit(slowly()))
	if workers := r.number("SELECT count(DISTINCT worker_id) FROM units"); workers != 2 {
		t.Errorf("%d workers took part", workers)
	}
	if job.CPUSeconds <= 0 || len(job.Builds) != 1 || !job.StartedAt.Before(job.FinishedAt) || job.Spec.Version != solver.PlanVersion {
		t.Errorf("incomplete record: %+v", job)
	}
	if n := r.number("SELECT count FROM results WHERE n = 17 AND plain AND goal = 'count' AND method = 'bitmask'"); n != 95815104 {
		t.Errorf("the view has %d", n)
	}
}

func TestSubmitReusesWhatAnswersTheRequest(t *testing.T) {
	r := newRig(t)
	first := r.submit(count(9))
	byBitmask, forced, urgent := count(9), count(9), count(9)
	byBitmask.Spec.Method, forced.Force, urgent.Priority = solver.Bitmask, true, store.High
	if again := r.submit(urgent); again != first || r.job(first).Priority != store.High {
		t.Errorf("a running job was not reused and raised: %d, %+v", again, r.job(first))
	}
	other, again := r.submit(byBitmask), r.submit(forced)
	if other == first || again == first || again == other {
		t.Errorf("jobs %d, %d and %d are not distinct", first, other, again)
	}
	r.work(1)
	r.exact(first)
	r.exact(again)
	set := r.exact(r.submit(ask(board(7), solver.All)))
	if r.submit(byBitmask) != other || r.submit(count(9)) != again || r.submit(count(7)) != set.ID {
		t.Error("a stored result was not reused")
	}
}

// submitAtOnce lets many clients open a new database and submit the same request, which must give them all its first job.
func submitAtOnce(t *testing.T, config Config, many int, request Request) {
	var clients sync.WaitGroup
	for range many {
		clients.Go(func() {
			client, err := Open(t.Context(), config)
			if err != nil {
				t.Error(err)
				return
			}
			defer client.Close()
			if submitted, err := client.Submit(t.Context(), request); err != nil || submitted[0].Job != 1 {
				t.Errorf("got %v, %v", submitted, err)
			}
		})
	}
	clients.Wait()
}

func TestFiftyClientsOnANewDatabaseMakeOneJob(t *testing.T) {
	t.Parallel()
	s := testenv.Own(t) // fifty pools would crowd out the other tests
	config := Config{DatabaseURL: s.EmptyDatabase(t), RedisURL: s.RedisURL()}
	submitAtOnce(t, config, 50, count(12))
	if jobs := testenv.Value[int](t, config.DatabaseURL, "SELECT count(*) FROM jobs"); jobs != 1 {
		t.Errorf("%d jobs", jobs)
	}
}

func TestAThousandSmallJobsFinish(t *testing.T) {
	t.Parallel()
	embedded, err := servers.StartEmbeddedRedis(t.Context())
	testenv.Must(t, err)
	for name, redisURL := range map[string]string{"real": shared.RedisURL(), "embedded": embedded} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rigOn(t, shared.NewDatabase(t), redisURL)
			r.work(4)
			requests, ids := make([]Request, 1000), make([]store.JobID, 1000)
			for i := range requests {
				requests[i] = count(1 + i%7)
				requests[i].Force = true
			}
			submitted, err := r.Submit(t.Context(), requests...)
			r.must(err)
			for i, s := range submitted {
				ids[i] = s.Job
			}
			ended, err := r.Wait(t.Context(), nil, ids...)
			r.must(err)
			for _, job := range ended {
				if job.Published() != store.Matches {
					t.Fatalf("%+v", job)
				}
			}
			if done := r.number("SELECT count(*) FROM result_history"); done != 1000 {
				t.Errorf("%d results", done)
			}
		})
	}
}

func TestOneBadRequestStoresNothing(t *testing.T) {
	r := newRig(t)
	rushed, tooMany := count(8), ask(board(19), solver.All)
	rushed.Priority = "urgent"
	for _, bad := range []Request{count(31), rushed, tooMany, ask(board(30), solver.All), {}} {
		if _, err := r.Submit(t.Context(), count(8), bad); !errors.Is(err, solver.ErrInvalid) {
			t.Errorf("%+v: got %v", bad.Spec.Goal, err)
		}
	}
	if rows := r.number("SELECT (SELECT count(*) FROM jobs) + (SELECT count(*) FROM problems)"); rows != 0 {
		t.Errorf("%d rows were stored", rows)
	}
}

func TestAHugeJobQueuesOnlyAWindow(t *testing.T) {
	r := newRig(t)
	r.phantom(3)
	job := r.job(r.submit(count(30)))
	r.start(t.Context())
	queued := r.redis().LLen(t.Context(), "asynq:{"+r.queue.Name()+"}:pending").Val()
	if leases := r.number("SELECT count(*) FROM leases"); job.Units < 1e6 || leases != 6 || queued != 6 || job.Answer.Count != nil {
		t.Errorf("%d units, %d leases, %d tasks", job.Units, leases, queued)
	}
}

func TestSumsPast64BitsAreExact(t *testing.T) {
	r := newRig(t)
	worker, id := r.phantom(50), r.submit(Request{Spec: solver.Spec{Problem: board(8), Method: solver.Bitmask}})
	huge, _ := new(big.Int).SetString("18446744073709550000", 10)
	for _, lease := range r.claimAll(worker) {
		r.commit(lease, state.Result{Answer: solver.Answer{Count: huge}})
	}
	if job := r.job(id); job.Answer.Count.String() != "73786976294838200000" || job.Published() != store.Disagrees {
		t.Errorf("got %v, %s", job.Answer.Count, job.Published())
	}
}

func TestFundamentalCountsBuildOnTheTotal(t *testing.T) {
	r := newRig(t)
	waiting := r.job(r.submit(ask(board(10), solver.Fundamental)))
	r.must(r.control(r.Cancel, waiting.TotalJob))
	if job := r.job(waiting.ID); job.State != store.Failed || !strings.Contains(job.Error, "was cancelled") {
		t.Errorf("without its total the job is %s: %s", job.State, job.Error)
	}
	r.must(r.resume(waiting.ID, 0))
	r.work(2)
	r.exact(waiting.ID)

	total := r.exact(r.submit(count(12)))
	if job := r.exact(r.submit(ask(board(12), solver.Fundamental))); job.TotalJob != total.ID {
		t.Errorf("built on job %d, not on the stored %d", job.TotalJob, total.ID)
	}
	if err := r.control(r.Delete, total.ID); !errors.Is(err, solver.ErrInvalid) {
		t.Errorf("a total was deleted from under its fundamental count: %v", err)
	}
	r.must(r.control(r.Delete, total.ID, total.ID+1))
}

func TestFirstIsTheLowestUnitsSolutionWhateverFinishesFirst(t *testing.T) {
	r := newRig(t)
	request := ask(board(30), solver.First)
	want, err := solver.Solve(t.Context(), request.Spec, solver.Options{})
	r.must(err)
	worker, id := r.phantom(3), r.submit(request)
	leases := r.claimAll(worker)
	r.commit(leases[3], r.solved(leases[3]))
	if job := r.job(id); job.State.Ended() || job.Answer.Solution != nil || job.UnitsRunning != 3 {
		t.Errorf("after unit 3: %+v", job)
	}
	for _, i := range []int{5, 1, 0, 2} {
		r.commit(leases[i], r.solved(leases[i]))
	}
	job, err := r.Audit(t.Context(), id)
	if err != nil || job.Answer.Solution.String() != want.Solution.String() || job.Units != 1 {
		t.Errorf("got %v from %d units, %v, want %v", job.Answer.Solution, job.Units, err, want.Solution)
	}
}

func TestAFundamentalCountIsReusedOnlyWithTheMethodAndVersionOfItsTotal(t *testing.T) {
	r := newRig(t)
	by := func(method solver.Method) Request {
		return Request{Spec: solver.Spec{Problem: board(9), Goal: solver.Fundamental, Method: method}}
	}
	r.submit(Request{Spec: solver.Spec{Problem: board(9), Version: 1}})
	split, bitmask := r.submit(by(solver.Auto)), r.submit(by(solver.Bitmask))
	newest := by(solver.ColorSplit)
	newest.ExactVersion = true
	if exact := r.submit(newest); exact == split || r.job(r.job(exact).TotalJob).Spec.Version != solver.PlanVersion {
		t.Errorf("job %d builds on another plan version", exact)
	} else {
		r.must(r.control(r.Delete, exact))
	}
	require := func(when string) {
		if r.submit(by(solver.ColorSplit)) != split || r.submit(by(solver.Bitmask)) != bitmask || r.job(r.job(bitmask).TotalJob).Spec.Method != solver.Bitmask {
			t.Errorf("%s, a job of another method was reused", when)
		}
	}
	require("under way")
	r.work(1)
	r.exact(split)
	r.exact(bitmask)
	require("finished")
}

func TestEachRequestOfALongSubmissionGetsItsOwnJobInOrder(t *testing.T) {
	r := newRig(t)
	earlier := r.submit(count(9))
	var requests []Request
	for i := range 450 {
		requests = append(requests, ask(board(22, solver.Square{Row: 1 + i/22, Column: 1 + i%22}), solver.First))
		requests[i].Labels = []string{fmt.Sprint("l", i)}
	}
	requests[5], requests[6], requests[300], requests[301] = requests[4], count(9), ask(board(7), solver.Fundamental), requests[0]
	submitted, err := r.Submit(t.Context(), requests...)
	r.must(err)
	last := earlier
	for i, s := range submitted {
		job := r.job(s.Job)
		repeats := i == 5 || i == 6 || i == 301
		if job.Spec.Problem != requests[i].Spec.Problem || !slices.Equal(job.Labels, requests[i].Labels) || s.Reused != repeats || (s.Job > last) == repeats {
			t.Fatalf("request %d got %+v after job %d, with %v and the labels %v", i, s, last, job.Spec.Problem, job.Labels)
		}
		last = max(last, s.Job)
	}
}
