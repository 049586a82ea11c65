package jobs

import (
	"errors"
	"testing"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

func (r *rig) addSweep(cron, zone string) store.Sweep {
	r.t.Helper()
	sweep, err := r.AddSweep(r.t.Context(), store.Sweep{Name: "check", Sizes: []int{6, 7}, Cron: cron, Zone: zone})
	r.must(err)
	return sweep
}

func (r *rig) runs() []store.SweepRun {
	r.t.Helper()
	runs, err := r.store.SweepRuns(r.t.Context(), "check", store.RunQuery{Limit: 100})
	r.must(err)
	return runs
}

// fireAt fires the sweep as if the clock showed a time.
func (r *rig) fireAt(now time.Time) store.SweepRun {
	r.t.Helper()
	runs, err := r.db.FireSweeps(r.t.Context(), now)
	r.must(err)
	return runs["check"]
}

func TestThreeWorkersRecordEachTickOnce(t *testing.T) {
	r := newRig(t)
	for range 3 {
		r.work(1)
	}
	tick := r.addSweep("@every 2s", "").Next
	testenv.Eventually(t, "three ticks have passed", func() bool { return len(r.runs()) >= 3 })
	r.must(r.PauseSweep(t.Context(), "check"))
	started := int64(0)
	for _, run := range r.runs() {
		// A machine that stalls for a whole tick records it as missed.
		tick = tick.Add(time.Duration(run.Missed) * 2 * time.Second)
		if !run.Tick.Equal(tick) {
			t.Errorf("got the tick %v, want %v", run.Tick, tick)
		}
		tick, started = tick.Add(2*time.Second), started+int64(len(run.Jobs))
	}
	if jobs := r.number("SELECT count(*) FROM jobs"); jobs != started || jobs < 2 {
		t.Errorf("%d jobs for runs that started %d", jobs, started)
	}
}

func TestTicksAreSkippedWhileARunGoesAndMergedAfterDowntime(t *testing.T) {
	r := newRig(t)
	first := r.addSweep("@every 1h", "").Next
	if early := r.fireAt(first.Add(-time.Second)); !early.Tick.IsZero() {
		t.Errorf("fired early: %+v", early)
	}
	going := r.fireAt(first)
	r.fireAt(first)
	r.fireAt(first.Add(time.Hour))
	if _, err := r.RunSweep(t.Context(), "check"); !errors.Is(err, solver.ErrInvalid) {
		t.Errorf("a second run by hand: %v", err)
	}
	r.must(r.control(r.Cancel, going.Jobs...))
	r.fireAt(first.Add(7*time.Hour + time.Minute))

	runs := r.runs()
	if len(runs) != 3 || runs[0].Outcome != store.RunCancelled || runs[1].Outcome != store.RunSkipped || len(runs[1].Jobs) != 0 ||
		runs[2].Outcome != store.RunGoing || runs[2].Missed != 5 || !runs[2].Tick.Equal(first.Add(7*time.Hour)) {
		t.Errorf("%+v", runs)
	}
}

func TestASweepFiresOnceANightAcrossClockChanges(t *testing.T) {
	r := newRig(t)
	r.addSweep("30 2 * * *", "Europe/Berlin")
	for _, eve := range []time.Time{time.Date(2027, 3, 27, 1, 30, 0, 0, time.UTC), time.Date(2027, 10, 30, 0, 30, 0, 0, time.UTC)} {
		r.exec("UPDATE sweeps SET next_tick = $1", eve)
		fired := 0
		for now := eve; now.Before(eve.Add(60 * time.Hour)); now = now.Add(30 * time.Minute) {
			if run := r.fireAt(now); !run.Tick.IsZero() {
				fired += 1 + int(run.Missed)
			}
		}
		if fired != 3 {
			t.Errorf("%d ticks in the three nights from %v", fired, eve)
		}
	}
}

func TestOldRunsShrinkOnlyIfTheyAgreed(t *testing.T) {
	r := newRig(t)
	r.work(2)
	tick := r.addSweep("@every 1h", "").Next
	for i := range state.RunsKeptWhole + 1 {
		for _, id := range r.fireAt(tick.Add(time.Duration(i) * time.Hour)).Jobs {
			r.ended(id)
		}
		r.exec("UPDATE jobs SET result = 41 WHERE id = 2")
	}
	agreed, disputed := r.job(1), r.job(2)
	if !agreed.UnitsDropped || agreed.Published() != store.Matches || r.number("SELECT count(*) FROM units WHERE job_id = 1") != 0 {
		t.Errorf("the old job that agreed: %+v", agreed)
	}
	if disputed.UnitsDropped || r.job(3).UnitsDropped || r.runs()[1].Outcome != store.RunDisputed {
		t.Errorf("a disputed or recent job shrank, or the run is not disputed: %+v", r.runs())
	}
	if _, err := r.Audit(t.Context(), 1); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("audit: %v", err)
	}
	r.must(r.control(r.Delete, 2))
	r.must(r.RemoveSweep(t.Context(), "check"))
	if results := r.number("SELECT count(*) FROM result_history WHERE NOT disputed"); results != 7 {
		t.Errorf("%d results outlived the sweep", results)
	}
}

func TestWorkGoesOnWhileATickIsHeldUp(t *testing.T) {
	r := newRig(t)
	r.addSweep("@daily", "")
	r.exec("UPDATE sweeps SET next_tick = now()")
	id := r.submit(slowly())
	blocker, err := r.pool.Begin(t.Context())
	r.must(err)
	_, err = blocker.Exec(t.Context(), "SELECT FROM sweeps FOR UPDATE")
	r.must(err)
	r.must(r.redis().Del(t.Context(), "asynq:{"+r.queue.Name()+"}:pending").Err()) // only upkeep mends this
	r.work(1)
	r.exact(id)
	r.must(blocker.Rollback(t.Context()))
	testenv.Eventually(t, "the tick fires", func() bool { return len(r.runs()) > 0 })
}
