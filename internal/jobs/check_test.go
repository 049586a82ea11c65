package jobs

import (
	"errors"
	"math"
	"math/big"
	"testing"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

// checked is a count of 77 units, which independent code rechecks in a moment.
func checked(percent float64) Request {
	p, _ := board(13).With(solver.Constraints{Queens: []solver.Square{{Row: 2, Column: 6}}})
	return Request{Spec: solver.Spec{Problem: p, Method: solver.Bitmask}, DoubleCheck: percent, Seed: new(int64(0)), Force: true}
}

// workOn starts a worker of one slot on each host.
func (r *rig) workOn(hosts ...string) {
	for _, host := range hosts {
		worker, _ := r.work(1)
		r.exec("UPDATE workers SET host = $2 WHERE id = $1", worker.roles.ID(), host)
	}
}

func (r *rig) phantomOn(host string) store.WorkerID {
	id := r.phantom(4)
	r.exec("UPDATE workers SET host = $2 WHERE id = $1", id, host)
	return id
}

// takeCheck claims a worker's next check, if it has one.
func (r *rig) takeCheck(worker store.WorkerID) (state.Lease, bool) {
	r.t.Helper()
	check, taken, err := r.db.TakeCheck(r.t.Context(), worker, time.Hour)
	r.must(err)
	if !taken {
		return state.Lease{}, false
	}
	lease, claimed, err := r.db.Claim(r.t.Context(), check.Ticket, worker, time.Hour)
	r.must(err)
	lease.Check = &check
	return lease, claimed
}

func (r *rig) mustTakeCheck(worker store.WorkerID) state.Lease {
	r.t.Helper()
	lease, taken := r.takeCheck(worker)
	if !taken {
		r.t.Fatalf("worker %d has no check", worker)
	}
	return lease
}

func (r *rig) wrongBy(l state.Lease, excess int64) state.Result {
	result := r.solved(l)
	result.Count.Add(result.Count, big.NewInt(excess))
	return result
}

// requireBooksBalance counts again what a job keeps count of.
func (r *rig) requireBooksBalance(id store.JobID) {
	r.t.Helper()
	if r.number(`SELECT count(*) FROM jobs j, LATERAL (
			SELECT count(*) AS done, coalesce(sum(value), 0) AS sum, count(*) FILTER (WHERE is_imported(worker_id)) AS imported,
			       count(*) FILTER (WHERE is_imported(worker_id) AND recomputed_by IS NULL) AS only,
			       count(*) FILTER (WHERE EXISTS (SELECT FROM repeats r WHERE (r.job_id, r.unit, r.value) = (u.job_id, u.unit, u.value) AND NOT outvoted)) AS checked
			FROM units u WHERE job_id = j.id) u
		WHERE id = $1 AND (units_done, subtotal, units_imported, units_imported_only, units_checked, checks_due)
		                = (done, sum, imported, u.only, checked, (SELECT count(*) FROM due_checks WHERE job_id = j.id))`, id) != 1 {
		r.t.Errorf("the counts of job %d are not those of its rows: %+v", id, r.job(id))
	}
}

func TestAFullDoubleCheckOutvotesAFaultyWorker(t *testing.T) {
	r := newRig(t)
	testenv.Corrupt(t, r.config.DatabaseURL, "8 * (worker = 2 AND unit % 5 = 0)::integer")
	r.workOn("a", "b", "c")
	var job store.Job
	for len(job.Outvoted) == 0 { // The faulty worker may have got none of the units that it spoils.
		job = r.exact(r.submit(checked(100)))
	}
	if len(job.Outvoted) != 1 || job.Outvoted[0].Worker.Host != "b" || job.UnitsChecked != job.Units || job.ChecksDue != 0 {
		t.Errorf("outvoted %+v, and %d of %d units checked", job.Outvoted, job.UnitsChecked, job.Units)
	}
	decided := r.evidence(job.ID).Decided
	for _, c := range decided {
		if c.ByWorker.ID != 2 || new(big.Int).Sub(c.Other, c.Value).Int64() != 8 {
			t.Errorf("on record: %+v", c)
		}
	}
	if votes := r.number("SELECT count(*) FROM repeats WHERE job_id = $1 AND code IS NOT NULL", job.ID); int64(len(decided)) != job.Outvoted[0].Units || votes < int64(len(decided)) || job.Doubt != store.NoDoubt {
		t.Errorf("%d votes took %d independent computations: %+v", len(decided), votes, job)
	}
	if shared := r.number("SELECT count(*) FROM units JOIN repeats USING (job_id, unit, worker_id) WHERE repeats.code IS NULL AND NOT outvoted"); shared != 0 {
		t.Errorf("%d units were solved twice by one worker", shared)
	}
	r.requireBooksBalance(job.ID)
}

func TestADrawnWrongUnitHasAllUnitsOfItsWorkerRecomputed(t *testing.T) {
	r := newRig(t)
	faulty := r.phantomOn("faulty")
	id := r.submit(checked(10))
	drawn := int64(0)
	for units := r.job(id).Units; r.job(id).UnitsDone < units/2; {
		for _, l := range r.claimAll(faulty) {
			r.commit(l, r.wrongBy(l, l.Unit%2))
			drawn += l.Unit % 2 * r.number("SELECT count(*) FROM due_checks WHERE unit = $1", l.Unit)
		}
	}
	if drawn == 0 {
		t.Fatal("no wrong unit was drawn")
	}
	r.workOn("a", "b")
	r.must(r.db.Retire(t.Context(), faulty))
	job := r.exact(id)
	unchecked := r.number("SELECT count(*) FROM units WHERE worker_id = $1 AND NOT checked", faulty)
	if len(job.Outvoted) != 1 || job.Outvoted[0].Worker.ID != faulty || job.Outvoted[0].Units < job.Units/4 || unchecked != 0 || job.UnitsChecked == job.Units {
		t.Errorf("outvoted %+v, with %d of its units unchecked, and %d checked in all", job.Outvoted, unchecked, job.UnitsChecked)
	}
	r.requireBooksBalance(id)
}

func TestTheSeedDrawsExactlyThePercentage(t *testing.T) {
	r := newRig(t)
	const drawn = "SELECT count(*) FROM generate_series(0, $1::bigint - 1) unit WHERE is_drawn(unit, $1, $2, 1) AND is_drawn(unit, $1, $2, $3)"
	for _, units := range []int64{1, 7, 207, 5628} {
		for _, percent := range []float64{0.01, 2.5, 10, 75, 100} {
			if got, want := r.number(drawn, units, percent, 1), int64(math.Ceil(float64(units)*percent/100)); got != want {
				t.Errorf("%v%% of %d units are %d, want %d", percent, units, got, want)
			}
		}
	}
	if both := r.number(drawn, 5628, 10, 2); both < 20 || both > 120 {
		t.Errorf("two seeds share %d of 563 units", both)
	}
}

func TestACheckGoesToAnotherHostOrElseAnotherWorker(t *testing.T) {
	r := newRig(t)
	first, neighbour, far := r.phantomOn("a"), r.phantomOn("a"), r.phantomOn("b")
	id := r.submit(Request{Spec: solver.Spec{Problem: board(10)}, DoubleCheck: 100})
	unit := r.claimAll(first)[0]
	if r.commit(unit, r.solved(unit)); r.job(id).State != store.Running {
		t.Fatal("the job did not wait for its check")
	}
	if testenv.Value[bool](t, r.config.DatabaseURL, "SELECT finish_job($1, 724, 1, 724, '{}')", id) {
		t.Fatal("the job was finished before its check")
	}
	for live := []store.WorkerID{far, neighbour, first}; len(live) > 0; live = live[1:] {
		for _, other := range live[1:] {
			if _, taken := r.takeCheck(other); taken {
				t.Fatalf("worker %d took the check of worker %d", other, live[0])
			}
		}
		check := r.mustTakeCheck(live[0])
		if _, twice := r.takeCheck(live[0]); twice || !check.Check.Fast {
			t.Fatalf("taken twice: %t, by the second evaluator: %t", twice, !check.Check.Fast)
		}
		if len(live) == 1 {
			r.commit(check, r.solved(check))
			r.commit(check, r.solved(check))
		}
		r.must(r.db.Retire(t.Context(), live[0]))
		if offered := r.claimAll(first); len(offered) != 0 {
			t.Fatalf("a check was offered: %+v", offered)
		}
	}
	if job := r.exact(id); job.UnitsChecked != 1 || r.number("SELECT count(*) FROM repeats") != 1 {
		t.Errorf("%d units are checked", job.UnitsChecked)
	}
}

func TestOnlyIndependentCodeDecidesAVote(t *testing.T) {
	r := newRig(t)
	first, second := r.phantomOn("a"), r.phantomOn("b")
	id := r.submit(Request{Spec: solver.Spec{Problem: board(10)}, DoubleCheck: 100})
	unit := r.claimAll(first)[0]
	r.commit(unit, r.wrongBy(unit, 8))
	check := r.mustTakeCheck(second)
	if receipt := r.commit(check, r.solved(check)); !receipt.Conflict || receipt.Ended {
		t.Fatalf("%+v", receipt)
	}
	third := r.mustTakeCheck(first)
	r.commit(third, r.solved(third))
	r.commit(unit, r.wrongBy(unit, 8)) // A commit that is repeated reopens nothing.
	if job := r.exact(id); third.Check.Fast || job.Outvoted[0].Worker.ID != first {
		t.Errorf("by the second evaluator: %t, outvoted: %+v", !third.Check.Fast, job.Outvoted)
	}
	r.requireBooksBalance(id)
}

func TestAUnitOnWhichNoTwoAgreeFailsItsJob(t *testing.T) {
	r := newRig(t)
	worker := r.phantom(1)
	id := r.submit(Request{Spec: solver.Spec{Problem: board(10)}, DoubleCheck: 100})
	l, votes := r.claimAll(worker)[0], int64(1)
	for ; !r.commit(l, r.wrongBy(l, votes)).Ended; votes++ {
		l = r.mustTakeCheck(worker)
	}
	if job := r.job(id); job.Failure != store.FailedConflict || votes != 7 {
		t.Errorf("after %d votes it is %s: %s", votes, job.State, job.Error)
	}
}

func TestJoiningAJobWithADoubleCheckChecksItsUnits(t *testing.T) {
	r := newRig(t)
	faulty := r.phantom(4)
	plain := checked(0)
	id := r.submit(plain)
	leases := r.claimAll(faulty)
	for _, l := range leases[1:] {
		r.commit(l, r.wrongBy(l, 2))
	}
	join := checked(100)
	join.Force = false
	if joined := r.submit(join); joined != id {
		t.Fatalf("job %d was made", joined)
	}
	r.workOn("a", "b")
	r.must(r.db.Retire(t.Context(), faulty))
	if job := r.exact(id); len(job.Outvoted) != 1 || job.Outvoted[0].Units != int64(len(leases)-1) {
		t.Errorf("outvoted %+v", job.Outvoted)
	}
	r.requireBooksBalance(id)

	r.exec("UPDATE jobs SET double_check = 10")
	if join.DoubleCheck = 50; r.submit(join) == id {
		t.Error("a finished job that was checked less was reused")
	}
	if join.DoubleCheck = 0; r.job(r.submit(join)).DoubleCheck == 0 {
		t.Error("a checked job was not reused")
	}
}

func TestChecksGetTheirSlotFromAnEndlessJobButNotFromAHigherOne(t *testing.T) {
	r := newRig(t)
	first := r.phantom(1)
	request := Request{Spec: solver.Spec{Problem: board(10)}, DoubleCheck: 100}
	id := r.submit(request)
	unit := r.claimAll(first)[0]
	r.commit(unit, r.solved(unit))
	other := endless()
	other.Priority = store.High
	blocker := r.submit(other)
	if _, taken := r.takeCheck(first); taken {
		t.Fatal("a check went before the offers of a higher priority")
	}
	r.must(r.db.Retire(t.Context(), first))
	r.work(1)
	r.until(blocker, "the endless job has the slot", func(j store.Job) bool { return j.UnitsRunning == 1 })
	r.exec("UPDATE jobs SET priority = 'low' WHERE id = $1", blocker)
	r.exact(id)
}

func TestAFundamentalCountIsCheckedWithItsTotal(t *testing.T) {
	r := newRig(t)
	r.work(2)
	job := r.exact(r.submit(Request{Spec: solver.Spec{Problem: board(12), Goal: solver.Fundamental}, DoubleCheck: 100}))
	if total := r.job(job.TotalJob); job.UnitsChecked != job.Units || total.UnitsChecked != total.Units {
		t.Errorf("%d and %d units are checked", job.UnitsChecked, total.UnitsChecked)
	}
	for _, bad := range []Request{{Spec: solver.Spec{Problem: board(8), Goal: solver.All}, DoubleCheck: 1}, checked(101), checked(math.NaN())} {
		if _, err := NewOrder(bad); !errors.Is(err, solver.ErrInvalid) {
			t.Errorf("%v percent of %s: %v", bad.DoubleCheck, bad.Spec.Goal, err)
		}
	}
}
