package jobs

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

func within(request Request, limit time.Duration) Request {
	request.Timeout = limit
	return request
}

func TestAJobFailsAtItsTimeLimitAndCanBeGrantedMore(t *testing.T) {
	r := newRig(t)
	r.work(2)
	request := within(endless(), 100*time.Millisecond)
	job := r.ended(r.submit(request))
	if job.Failure != store.FailedTimeout || job.CPUSeconds < 0.1 || job.CPULimit != 0.1 || job.Answer.Count != nil || job.Spec.Version != solver.PlanVersion {
		t.Fatalf("%+v", job)
	}
	if _, timedOut, err := r.store.Results(t.Context(), request.Spec.Problem); err != nil || len(timedOut) != 1 {
		t.Errorf("timed out: %v, %v", timedOut, err)
	}
	if err := r.resume(job.ID, 0); !errors.Is(err, solver.ErrInvalid) {
		t.Errorf("resuming with no time left: %v", err)
	}
	r.must(r.resume(job.ID, 100*time.Millisecond))
	if again := r.ended(job.ID); again.Failure != store.FailedTimeout || again.CPUSeconds < job.CPUSeconds+0.1 {
		t.Errorf("after %v s and 0.1 more: %+v", job.CPUSeconds, again)
	}
}

func TestTilesAndFundamentalCountsHeedATimeLimit(t *testing.T) {
	r := newRig(t)
	r.work(1)
	job := r.ended(r.submit(within(ask(board(18), solver.Fundamental), time.Millisecond)))
	if total := r.job(job.TotalJob); job.Failure != store.FailedTimeout || total.Failure != store.FailedTimeout || total.UnitsDone == total.Units {
		t.Fatalf("%+v builds on %+v", job, total)
	}
	r.must(r.resume(job.ID, time.Hour))
	r.exact(job.ID)
	if _, timedOut, err := r.store.Results(t.Context()); err != nil || len(timedOut) != 0 || r.number("SELECT max(plan_version) FROM results") != solver.PlanVersion {
		t.Errorf("a trace of the limit is left: %v, %v", timedOut, err)
	}
}

func TestResultsAndTimeoutsAreTheSameForFewProblemsManyAndAll(t *testing.T) {
	r := newRig(t)
	r.work(1)
	late := r.ended(r.submit(within(endless(), time.Millisecond)))
	for _, request := range []Request{ask(board(8), solver.Count), ask(board(6), solver.First), ask(board(8), solver.First)} {
		r.ended(r.submit(request))
	}
	few := []solver.Problem{late.Spec.Problem, board(8), board(7), board(6)}
	wanted, _, err := r.store.Results(t.Context(), few...)
	if err != nil || len(wanted) != 2 || wanted[0].Problem != board(6) || len(wanted[1].Jobs) != 2 {
		t.Fatalf("%+v, %v", wanted, err)
	}
	for _, problems := range [][]solver.Problem{few, slices.Repeat(few, 200), nil} {
		results, timedOut, err := r.store.Results(t.Context(), problems...)
		if err != nil || !reflect.DeepEqual(results, wanted) || len(timedOut) != 1 || timedOut[0].ID != late.ID {
			t.Errorf("%d problems gave %+v and %+v, %v", len(problems), results, timedOut, err)
		}
	}
}

func TestJoiningAJobNeverLowersWhatASubmissionMayTake(t *testing.T) {
	r := newRig(t)
	limited := r.submit(within(endless(), time.Minute))
	for _, c := range []struct {
		limit time.Duration
		want  float64
	}{{time.Second, 60}, {time.Hour, 3600}, {0, 0}} {
		if id := r.submit(within(endless(), c.limit)); id != limited || r.job(id).CPULimit != c.want {
			t.Errorf("joined with %v: %+v", c.limit, r.job(id))
		}
	}
	if r.submit(within(endless(), time.Second)) == limited {
		t.Error("a submission with a limit joined a job that has none")
	}
}

func TestJoiningASetRaisesItsLimitEvenForUnitsUnderWay(t *testing.T) {
	r := newRig(t)
	request := ask(board(9, solver.Square{Row: 1, Column: 1}), solver.All)
	request.MaxSolutions = 5
	id := r.submit(request)
	lease := r.claimAll(r.phantom(1))[0]
	request.MaxSolutions = 0
	if r.submit(request) != id {
		t.Fatal("the job was not joined")
	}
	_, err := r.db.HandBack(t.Context(), lease, state.Report{}, state.ErrSetTooLarge, false)
	r.must(err)
	r.work(1)
	if job := r.ended(id); job.State != store.Done || job.Answer.Count.Int64() != 324 {
		t.Errorf("%+v", job)
	}
}

func TestAJobThatTimedOutDuringItsChecksResumesOnlyWithMoreTime(t *testing.T) {
	r := newRig(t)
	request := within(count(10), time.Minute)
	request.DoubleCheck = 100
	id := r.submit(request)
	lease := r.claimAll(r.phantom(1))[0]
	result := r.solved(lease)
	result.CPU = time.Minute
	r.commit(lease, result)
	if job := r.job(id); job.Failure != store.FailedTimeout || job.UnitsDone != job.Units || job.ChecksDue != 1 {
		t.Fatalf("%+v", job)
	}
	if err := r.resume(id, 0); !errors.Is(err, solver.ErrInvalid) || r.job(id).State != store.Failed {
		t.Errorf("resuming with no time left: %v", err)
	}
	r.exec("UPDATE workers SET live_until = now()")
	r.must(r.resume(id, time.Minute))
	r.work(1)
	r.exact(id)
}
