package jobs

import (
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

func get(w *Worker, t testing.TB, path string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	w.Handler().ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
	return response
}

func TestADuplicateCountsOnceAndADifferentOneIsAnAlarm(t *testing.T) {
	r := newRig(t)
	id := r.submit(slowly())
	lease := r.claimAll(r.phantom(1))[0]
	result := r.solved(lease)
	if first, second := r.commit(lease, result), r.commit(lease, result); !first.Counted || second.Counted || second.Conflict || second.Ended || r.job(id).UnitsDone != 1 {
		t.Errorf("receipts %+v and %+v", first, second)
	}
	wrong := state.Result{Answer: solver.Answer{Count: new(big.Int).Add(result.Count, big.NewInt(2))}}
	if receipt := r.commit(lease, wrong); !receipt.Conflict || !r.job(id).Disputed || r.job(id).ChecksDue != 1 {
		t.Errorf("receipt %+v, job %+v", receipt, r.job(id))
	}
	conflicts := r.evidence(id).Conflicts
	if len(conflicts) != 1 || conflicts[0].Value.Cmp(result.Count) != 0 || conflicts[0].Other.Cmp(wrong.Count) != 0 {
		t.Errorf("conflicts %+v", conflicts)
	}
}

func TestExpiredLeasesAreTakenOverAndLateResultsAccepted(t *testing.T) {
	r := newRig(t)
	id := r.submit(count(12))
	leases := r.claimAll(r.phantom(1))
	r.exec("UPDATE leases SET expires_at = now()")
	if losses, err := r.db.Reap(t.Context()); err != nil || len(losses) != len(leases) {
		t.Fatalf("reaped %v, %v", losses, err)
	}
	if !r.commit(leases[0], r.solved(leases[0])).Counted {
		t.Error("a late result was refused")
	}
	r.claimAll(r.phantom(1))
	r.exec("UPDATE leases SET expires_at = now()")
	r.work(1)
	r.exact(id)
	if !r.logged.has("took back a unit") {
		t.Error("the worker did not say what it did")
	}
}

func TestAUnitThatKeepsBeingLostFailsItsJob(t *testing.T) {
	r := newRig(t)
	id, worker := r.submit(count(5)), r.phantom(1)
	for loss := range state.MaxLosses {
		if job := r.job(id); job.State.Ended() {
			t.Fatalf("%s after %d losses", job.State, loss)
		}
		r.claimAll(worker)
		r.exec("UPDATE leases SET expires_at = now(); UPDATE workers SET live_until = now()")
		_, err := r.db.Reap(t.Context())
		r.must(err)
	}
	if job := r.job(id); !strings.Contains(job.Error, "lost its worker 10 times") {
		t.Errorf("%s: %s", job.State, job.Error)
	}
}

func TestAPanickingUnitFailsOnlyItsJobWhichCanBeResumed(t *testing.T) {
	r := newRig(t)
	broken, sound := r.submit(count(11)), r.submit(count(12))
	r.exec("UPDATE jobs SET units = units + 1 WHERE id = $1", broken) // the plan has no such unit
	worker, _ := r.work(1)
	job := r.ended(broken)
	if job.State != store.Failed || !strings.Contains(job.Error, "failed 3 times: panic: solver: no unit") || job.Answer.Count != nil {
		t.Errorf("%s: %s", job.State, job.Error)
	}
	r.exact(sound)

	r.exec(`WITH gone AS (DELETE FROM leases WHERE job_id = $1 AND unit = $2)
		UPDATE jobs SET units = $2, units_offered = $2 WHERE id = $1`, broken, job.Units-1)
	r.must(r.resume(broken, 0))
	r.exact(broken)
	if metrics := get(worker, t, "/metrics").Body.String(); !strings.Contains(metrics, `queens_tasks_total{outcome="failed"} 3`) ||
		!strings.Contains(metrics, `queens_tasks_total{outcome="surplus"} 0`) {
		t.Errorf("finished units were solved again, or failures miscounted:\n%s", metrics)
	}
}

func TestStoppingHandsUnitsBackAtNoCost(t *testing.T) {
	r := newRig(t)
	id := r.submit(endless())
	_, stop := r.work(2)
	r.until(id, "both slots work", func(j store.Job) bool { return j.UnitsRunning == 2 })
	stop()
	workers, err := r.store.Workers(t.Context())
	if held := r.number("SELECT count(*) FROM leases WHERE worker_id IS NOT NULL OR failures + losses > 0"); err != nil || held+int64(len(workers)) != 0 {
		t.Errorf("%d leases held or charged, workers %v, %v", held, workers, err)
	}
}

func TestWorkOutlivesRedis(t *testing.T) {
	t.Parallel()
	s := testenv.Own(t)
	r := rigOn(t, s.NewDatabase(t), s.RedisURL())
	worker, _ := r.work(1)
	id := r.submit(slowly())
	r.until(id, "some units are done", func(j store.Job) bool { return j.UnitsDone > 3 })
	r.must(r.redis().FlushAll(t.Context()).Err())
	r.until(id, "more units are done", func(j store.Job) bool { return j.UnitsDone > 10 })

	s.CrashRedis()
	testenv.Eventually(t, "the worker is unhealthy", func() bool { return get(worker, t, "/healthz").Code == http.StatusServiceUnavailable })
	during := r.submit(count(10))
	if !r.logged.has("starts once the queue is back") {
		t.Error("no notice of the outage")
	}
	r.must(s.StartRedis(t.Context()))
	r.exact(id)
	r.exact(during)
	if code := get(worker, t, "/healthz").Code; code != http.StatusOK {
		t.Errorf("health is %d", code)
	}
}
