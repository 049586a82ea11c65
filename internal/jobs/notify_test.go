package jobs

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

const secret = "whsec_c2lnbmVkIGJ5IHRoZSB0ZXN0cyBvZiBxdWVlbnM="

// A receiver checks each signature, and keeps a line for each event that it takes.
type receiver struct {
	hook   Webhook
	status atomic.Int64 // that it answers with, or 0 to hang
	posts  atomic.Int64

	sync.Mutex
	taken map[string]string // by id
}

func newReceiver(t *testing.T, kinds ...string) *receiver {
	r := &receiver{taken: map[string]string{}}
	r.status.Store(http.StatusNoContent)
	verifier, err := standardwebhooks.NewWebhook(secret)
	testenv.Must(t, err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		var event struct {
			Type string
			Data struct {
				Sweep, Outcome string
				Job            struct {
					Job              int
					Count, Published string
					Labels           []string
				}
			}
		}
		body, _ := io.ReadAll(request.Body)
		if err := errors.Join(verifier.Verify(body, request.Header), json.Unmarshal(body, &event)); err != nil {
			t.Errorf("%v: %s", err, body)
		}
		status := int(r.status.Load())
		if r.posts.Add(1); status == 0 {
			<-request.Context().Done()
			return
		}
		r.Lock()
		defer r.Unlock()
		if about := fmt.Sprint(event.Data.Job); status == http.StatusNoContent {
			if event.Data.Sweep != "" {
				about = event.Data.Sweep + " " + event.Data.Outcome
			}
			r.taken[request.Header.Get("webhook-id")] = event.Type + " " + about
		}
		w.Header().Set("Location", "/elsewhere")
		if status == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "7200")
		}
		w.WriteHeader(status)
	}))
	t.Cleanup(server.Close)
	r.hook = Webhook{URL: server.URL + "/hidden-path", Secret: secret, Events: kinds}
	return r
}

func (r *rig) notify(to *receiver) (stop func()) {
	worker, err := r.newWorker(r.t.Context(), 2, r.timing)
	r.must(err)
	r.must(worker.Notify(r.t.Context(), to.hook))
	return r.run(worker)
}

// gets waits until no event is left, and requires those that have come since the last call.
func (r *rig) gets(from *receiver, want ...string) {
	r.t.Helper()
	testenv.Eventually(r.t, "all events are posted", func() bool { return r.number("SELECT count(*) FROM events") == 0 })
	from.Lock()
	defer from.Unlock()
	if got := slices.Sorted(maps.Values(from.taken)); !slices.Equal(got, want) {
		r.t.Errorf("got the events %q, want %q", got, want)
	}
	clear(from.taken)
}

func TestEachEndOfAJobIsPosted(t *testing.T) {
	r, to := newRig(t), newReceiver(t)
	r.must(r.control(r.Cancel, r.submit(count(7))))
	if r.number("SELECT count(*) FROM events") != 0 {
		t.Error("an event was written although nobody had asked for any")
	}
	r.notify(to)
	submitted, err := r.Submit(t.Context(), Request{Spec: count(8).Spec, Labels: []string{"a"}})
	r.must(err)
	r.ended(submitted[0].Job)
	limited := endless()
	limited.Timeout = 1000
	r.ended(r.submit(limited))
	r.must(r.control(r.Delete, 2, r.submit(endless())))
	r.gets(to, "job.cancelled {4  new []}", "job.done {2 92 matches [a]}", "job.failed {3  new []}")
}

func TestADisputeIsPostedWhenItStartsAndListedWhileItLasts(t *testing.T) {
	r, to := newRig(t), newReceiver(t, "problem", "sweep.ended")
	r.notify(to)
	_, err := r.AddSweep(t.Context(), store.Sweep{Name: "nightly", Sizes: []int{6, 7, 8}, Cron: "@yearly"})
	r.must(err)
	sweep := func() {
		run, err := r.RunSweep(t.Context(), "nightly")
		r.must(err)
		_, err = r.Wait(t.Context(), nil, run.Jobs...)
		r.must(err)
	}
	listed := func(want ...int) {
		t.Helper()
		jobs, err := r.Store().Disputes(t.Context(), 10)
		if r.must(err); len(jobs) != len(want) || len(want) > 0 && jobs[0].Spec.Problem.Size() != want[0] {
			t.Errorf("%d disputes are listed, want those of %v", len(jobs), want)
		}
	}
	sweep()
	r.gets(to, "sweep.ended nightly agreed")
	r.exec("UPDATE jobs SET result = 93 WHERE id = 3")
	sweep()
	sweep()
	r.gets(to, "problem.disputed {3 93 disagrees []}", "sweep.ended nightly disputed", "sweep.ended nightly disputed")
	listed(8)
	for size, want := range map[int]int{7: 0, 8: 1} {
		board, _ := solver.Plain(size)
		if jobs, err := r.Store().Disputes(t.Context(), 0, board); err != nil || len(jobs) != want {
			t.Errorf("among n=%d, %d disputes are listed: %v", size, len(jobs), err)
		}
	}
	r.must(r.control(r.Delete, 3))
	listed()

	r.exec("UPDATE units SET value = value + 8 WHERE job_id = 2")
	verification, err := r.Verify(t.Context(), r.job(2), Sample{Units: 10})
	r.must(err)
	r.ended(verification.Job)
	r.gets(to, "problem.disputed {2 40 matches []}")
	listed(7)
	r.must(r.control(r.Delete, verification.Job))
	listed(7) // What a verification has found outlives it.
	r.repair(2)
	listed()
}

func TestARunThatIsCancelledAtOnceIsPostedOnce(t *testing.T) {
	r, to := newRig(t), newReceiver(t, "sweep")
	r.notify(to)()
	_, err := r.AddSweep(t.Context(), store.Sweep{Name: "nightly", Sizes: []int{6, 7, 8}, Cron: "@yearly"})
	r.must(err)
	run, err := r.RunSweep(t.Context(), "nightly")
	r.must(errors.Join(err, r.control(r.Cancel, run.Jobs...)))
	r.notify(to)
	r.gets(to, "sweep.ended nightly cancelled")
}

func TestAReceiverThatHangsOrRefusesDelaysNoJobAndMissesNothing(t *testing.T) {
	r, to := newRig(t), newReceiver(t, "job.done")
	to.status.Store(0)
	stop := r.notify(to)
	r.exact(r.submit(count(6)))
	testenv.Eventually(t, "a post hangs", func() bool { return to.posts.Load() > 0 })
	r.exact(r.submit(count(7)))
	stop()
	r.exec("UPDATE events SET due_at = now()")

	to.status.Store(http.StatusFound)
	r.notify(to)
	r.awaitLog("the receiver answered 302")
	testenv.Eventually(t, "both are put off", func() bool { return to.posts.Load() >= 3 })
	to.status.Store(http.StatusNoContent)
	r.gets(to, "job.done {1 4 matches []}", "job.done {2 40 matches []}")
	if r.logged.has("hidden-path") {
		t.Error("the log has the webhook's URL")
	}
}

func TestAReceiverThatAsksForTimeOrIsGoneIsLeftAlone(t *testing.T) {
	r, to := newRig(t), newReceiver(t, "job.done")
	for i, status := range []int64{http.StatusTooManyRequests, http.StatusGone} {
		to.status.Store(status)
		stop := r.notify(to)
		r.exact(r.submit(count(4 + i)))
		r.awaitLog(fmt.Sprint("the receiver answered ", status))
		posts := to.posts.Load()
		r.exact(r.submit(count(6 + i))) // Its event is due for as long as the next job takes.
		r.exact(r.submit(Request{Spec: count(17).Spec, Force: true}))
		if stop(); to.posts.Load() != posts {
			t.Errorf("it got posts after answering %d", status)
		}
		if putOff := r.number("SELECT count(*) FROM events WHERE due_at > now() + interval '110 minutes'"); putOff != 1 {
			t.Errorf("%d events are put off for as long as it asked", putOff)
		}
	}
}

func TestAnyWorkerGivesUpOnOldEvents(t *testing.T) {
	r := newRig(t)
	r.exec(`INSERT INTO events (kind, data, created_at) VALUES ('job.done', '{}', now() - interval '8 days'), ('job.done', '{}', now() - interval '6 days')`)
	r.work(1)
	r.awaitLog("gave up on events")
	if left := r.number("SELECT count(*) FROM events"); left != 1 {
		t.Errorf("%d events are left", left)
	}
}

func TestABadWebhookIsRefusedWithoutShowingIt(t *testing.T) {
	t.Parallel()
	for cause, hook := range map[string]Webhook{
		"must start with http": {URL: "ftp://localhost/hidden", Secret: secret},
		"needs a secret":       {URL: "http://localhost/hidden"},
		"in base64":            {URL: "http://localhost/hidden", Secret: "hidden!"},
		`kind of event "jo"`:   {URL: "http://localhost/hidden", Secret: secret, Events: []string{"jo"}},
	} {
		if err := hook.Check(); !errors.Is(err, solver.ErrInvalid) || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "hidden") {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}
