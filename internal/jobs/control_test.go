package jobs

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

func TestPauseCancelAndDeleteFreeTheSlots(t *testing.T) {
	r := newRig(t)
	worker, _ := r.work(2)
	for _, stop := range []change{r.Pause, r.Cancel, r.Delete} {
		request := endless()
		request.Force = true
		id := r.submit(request)
		r.until(id, "both slots work", func(j store.Job) bool { return j.UnitsRunning == 2 })
		r.must(r.control(stop, id))
		testenv.Eventually(t, "the slots are free", func() bool {
			return strings.Contains(get(worker, t, "/metrics").Body.String(), "\nqueens_slots_busy 0\n")
		})
	}
	if charged := r.number("SELECT coalesce(sum(failures + losses), 0) FROM leases"); charged != 0 {
		t.Errorf("%d attempts were charged", charged)
	}
}

func TestResumeKeepsFinishedUnits(t *testing.T) {
	r := newRig(t)
	id := r.submit(slowly())
	leases := r.claimAll(r.phantom(2))
	for i, stop := range []change{r.Pause, r.Cancel} {
		r.commit(leases[i], r.solved(leases[i]))
		r.must(r.control(stop, id))
		r.handBack(leases[2+i])
		if offers, err := r.db.Offer(t.Context(), 0); err != nil || len(offers) > 0 {
			t.Errorf("a stopped job got the offers %v, %v", offers, err)
		}
		r.must(r.resume(id, 0))
	}
	r.work(2)
	r.exact(id)
	if kept := r.number("SELECT count(*) FROM units WHERE worker_id = $1", leases[0].Worker); kept != 2 {
		t.Errorf("%d units were kept", kept)
	}
}

func TestResumeSumsAJobWhoseLastUnitCameLate(t *testing.T) {
	r := newRig(t)
	id := r.submit(count(6))
	leases := r.claimAll(r.phantom(9))
	r.must(r.control(r.Cancel, id))
	for _, lease := range leases {
		r.commit(lease, r.solved(lease))
	}
	if job := r.job(id); job.State != store.Cancelled || job.Answer.Count != nil {
		t.Errorf("%+v", job)
	}
	r.must(r.resume(id, 0))
	r.exact(id)
}

func TestRefusedControlChangesNothing(t *testing.T) {
	r := newRig(t)
	_, stop := r.work(1)
	done := r.exact(r.submit(count(6))).ID
	stop()
	open := r.submit(count(7))
	for name, c := range map[string]struct{ got, want error }{
		"pause a finished job":  {r.control(r.Pause, open, done), solver.ErrInvalid},
		"cancel a finished job": {r.control(r.Cancel, open, done), solver.ErrInvalid},
		"resume a finished job": {r.resume(done, 0), solver.ErrInvalid},
		"delete an unknown job": {r.control(r.Delete, 99, done, open), store.ErrNotFound},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("%s: got %v", name, c.got)
		}
	}
	if r.job(open).State != store.Queued || r.job(done).State != store.Done {
		t.Error("a refused command changed a job")
	}
}

// serve plays a worker of one slot, and returns the jobs in the order of their units.
func (r *rig) serve(worker store.WorkerID, units int, cost map[store.JobID]time.Duration) (order []store.JobID) {
	for queue := r.claimAll(worker); len(order) < units && len(queue) > 0; queue = append(queue[1:], r.claimAll(worker)...) {
		result := r.solved(queue[0])
		result.CPU = cost[queue[0].Job]
		r.commit(queue[0], result)
		order = append(order, queue[0].Job)
	}
	return order
}

func TestASmallJobWaitsForTwoUnitsOfALargeOne(t *testing.T) {
	r := newRig(t)
	worker, large := r.phantom(1), r.submit(slowly())
	r.exec("UPDATE shares SET served = 1e6, turn = turn_at(1e6)") // It has run for weeks
	small := r.job(r.submit(Request{Spec: solver.Spec{Problem: board(12), Method: solver.Bitmask}}))
	order := r.serve(worker, 2+int(small.Units), map[store.JobID]time.Duration{large: 10 * time.Second, small.ID: time.Millisecond})
	if r.job(small.ID).State != store.Done {
		t.Errorf("units ran in the order %v", order)
	}
}

func TestJobsShareCPUTimeWithinAPriorityOnly(t *testing.T) {
	r := newRig(t)
	worker := r.phantom(1)
	requests := []Request{slowly(), slowly(), slowly()}
	requests[0].Priority, requests[1].Force, requests[2].Force = store.Low, true, true
	_, err := r.Submit(t.Context(), requests...)
	r.must(err)
	r.serve(worker, 24, map[store.JobID]time.Duration{2: 3 * time.Second, 3: time.Second})
	if low, slow, quick := r.job(1).UnitsDone, r.job(2).UnitsDone, r.job(3).UnitsDone; low != 0 || slow < 5 || slow > 7 {
		t.Errorf("the low job got %d units, the slow one %d and the quick one %d", low, slow, quick)
	}
}
