package jobs

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

func (r *rig) verify(id store.JobID, units int64, seed int64) (store.Job, []store.Conflict) {
	r.t.Helper()
	job, err := r.Audit(r.t.Context(), id)
	r.must(err)
	verification, err := r.Verify(r.t.Context(), job, Sample{Units: units, Seed: &seed})
	r.must(err)
	job = r.ended(verification.Job)
	if job.State != store.Done {
		r.t.Fatalf("%s: %s", job.State, job.Error)
	}
	return job, r.evidence(id).Conflicts
}

func TestVerificationNamesAForgedUnitForEveryGoal(t *testing.T) {
	r := newRig(t)
	worker, _ := r.work(2)
	constrained := board(10, solver.Square{Row: 2, Column: 3})
	for _, request := range []Request{count(13), ask(constrained, solver.Count), ask(board(9), solver.Fundamental)} {
		id := r.ended(r.submit(request)).ID
		if _, conflicts := r.verify(id, math.MaxInt64, 0); len(conflicts) != 0 {
			t.Fatalf("sound units conflict: %+v", conflicts)
		}
		unit := r.job(id).Units - 1
		r.exec("UPDATE units SET value = value + 8 WHERE job_id = $1 AND unit = $2", id, unit)
		r.exec("UPDATE jobs SET result = result + CASE goal WHEN 'count' THEN 8 ELSE 1 END WHERE id = $1", id)
		by, conflicts := r.verify(id, math.MaxInt64, 0) // The first verification's value contradicts it too.
		if len(conflicts) != 2 || conflicts[1].Unit != unit || conflicts[1].Worker.ID != worker.roles.ID() || conflicts[1].FoundBy != by.ID || !r.job(id).Disputed {
			t.Errorf("%s: conflicts %+v", request.Spec.Goal, conflicts)
		}
	}
	r.awaitLog(`level=ERROR msg="two results for one unit differ"`)
}

func TestASampleIsRepeatable(t *testing.T) {
	r := newRig(t)
	r.work(2)
	id := r.ended(r.submit(Request{Spec: solver.Spec{Problem: board(10), Method: solver.Bitmask}})).ID
	drawn := func(seed int64) (units []int64) {
		by, conflicts := r.verify(id, 2, seed)
		r.must(r.store.Ledger(t.Context(), by.ID, false, func(u store.Unit) error { units = append(units, u.Number); return nil }))
		if len(conflicts) != 0 || len(units) != 2 {
			t.Fatalf("units %v, conflicts %v", units, conflicts)
		}
		return units
	}
	if first := drawn(1); !slices.Equal(first, drawn(1)) || slices.Equal(first, drawn(2)) && slices.Equal(first, drawn(3)) {
		t.Errorf("the seed does not decide the sample %v", first)
	}
}

func TestWhatDoesNotAddUpIsFoundDisputedAndRepaired(t *testing.T) {
	r := newRig(t)
	r.work(2)
	for _, c := range []struct {
		goal   solver.Goal
		damage string
	}{
		{solver.Count, "UPDATE jobs SET result = result + 1 WHERE id = $1"},
		{solver.Count, "UPDATE units SET value = value + 8 WHERE job_id = $1 AND unit = 1"},
		{solver.Count, "DELETE FROM units WHERE job_id = $1 AND unit = 0"},
		{solver.Count, "UPDATE units SET unit = 99 WHERE job_id = $1 AND unit = 0"},
		{solver.Count, "UPDATE jobs SET units = 1, units_done = 1, units_offered = 1 WHERE id = $1"},
		{solver.First, "UPDATE jobs SET solution[1] = solution[2] WHERE id = $1"},
		{solver.First, "UPDATE units SET solution[1] = solution[2] WHERE job_id = $1"},
		{solver.All, "DELETE FROM chunks WHERE job_id = $1 AND unit = 1"},
		{solver.All, "UPDATE chunks SET data = set_byte(data, 9, get_byte(data, 9) # 4) WHERE job_id = $1 AND unit = 2"},
		{solver.All, "DELETE FROM chunk_ranks WHERE job_id = $1 AND unit = 1"},
		{solver.All, "DELETE FROM chunk_ranks WHERE job_id = $1 AND unit = 0"},
		{solver.All, "UPDATE chunk_ranks SET first_rank = first_rank + 1 WHERE job_id = $1 AND unit = 1"},
	} {
		request := unpublished(c.goal)
		if c.goal == solver.All {
			request.Spec.Problem = board(11) // Its chunks are long enough to damage.
		}
		sound := r.ended(r.submit(request))
		_, err := r.Audit(t.Context(), sound.ID)
		r.must(err)
		r.exec(c.damage, sound.ID)
		if _, err := r.Audit(t.Context(), sound.ID); !errors.Is(err, store.ErrDisagreement) || !r.job(sound.ID).Disputed {
			t.Errorf("%s: got %v, and %+v", c.damage, err, r.job(sound.ID))
		}
		job, findings := r.repair(sound.ID), r.evidence(sound.ID).Findings
		if job.Answer.Count.Cmp(sound.Answer.Count) != 0 || !slices.Equal(job.Answer.Solution, sound.Answer.Solution) || len(findings) != 1 || !findings[0].Settled {
			t.Errorf("%s: repaired to %+v, with %+v", c.damage, job, findings)
		}
		if c.goal == solver.All {
			r.requireWholeSet(job)
		}
	}
}

func TestADisagreeingRecountDisputesTheProblemUntilOneIsDeleted(t *testing.T) {
	r := newRig(t)
	r.work(1)
	p := board(8, solver.Square{Row: 1, Column: 1})
	wrong := r.ended(r.submit(ask(p, solver.Count))).ID
	r.exec("UPDATE jobs SET result = result + 1")
	set := r.ended(r.submit(ask(p, solver.All)))
	if !set.Disputed || !r.job(wrong).Disputed {
		t.Error("the set's size was not checked against the count")
	}
	r.awaitLog(`level=ERROR msg="problem is disputed`)
	r.must(r.control(r.Delete, wrong))
	if r.job(set.ID).Disputed {
		t.Error("still disputed")
	}
}

func (r *rig) verifySample(id store.JobID, s Sample) (Verification, store.Job) {
	r.t.Helper()
	job, err := r.Audit(r.t.Context(), id)
	r.must(err)
	verification, err := r.Verify(r.t.Context(), job, s)
	r.must(err)
	return verification, r.ended(verification.Job)
}

func TestTheFinishedUnitsOfAPausedJobAreVerifiedByWorker(t *testing.T) {
	r := newRig(t)
	sound, faulty := r.phantom(2), r.phantom(2)
	id := r.submit(checked(0))
	leases := r.claimAll(sound)
	for i, l := range leases[1:] { // Unit 0 stays unfinished.
		l.Worker = []store.WorkerID{sound, faulty}[i%2]
		r.commit(l, r.wrongBy(l, int64(i%2)))
	}
	r.must(errors.Join(r.control(r.Pause, id), r.db.Retire(t.Context(), sound), r.db.Retire(t.Context(), faulty)))
	r.work(2)
	if made, by := r.verifySample(id, Sample{Units: 3, Worker: sound}); made.Units != 3 || made.Among != 4 || by.State != store.Done || by.UnitsDiffering != 0 {
		t.Errorf("%+v gave %+v", made, by)
	}
	made, by := r.verifySample(id, Sample{Units: math.MaxInt64, Way: solver.Way{Fast: true}})
	if made.Units != 7 || by.UnitsDiffering != 3 || r.job(id).State != store.Paused || r.job(id).UnitsChecked != 4 {
		t.Errorf("%+v gave %+v", made, by)
	}
	r.must(r.control(r.Delete, by.ID))
	if left := r.number("SELECT count(*) FROM repeats JOIN units USING (job_id, unit) WHERE repeats.value <> units.value"); left != 3 || !r.job(id).Disputed {
		t.Errorf("%d values outlast their verification", left)
	}
	r.requireBooksBalance(id)

	if _, err := r.Verify(t.Context(), r.job(id), Sample{Units: 1, Worker: 99}); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("an unknown worker: %v", err)
	}
	r.exec("UPDATE units SET value = value + 1 WHERE job_id = $1", id)
	if _, err := r.Audit(t.Context(), id); !errors.Is(err, store.ErrDisagreement) {
		t.Errorf("changed units: %v", err)
	}
}

func TestAFastVerificationRunsOnAnotherWorkerForEveryGoal(t *testing.T) {
	r := newRig(t)
	r.workOn("a", "a")
	for _, request := range []Request{checked(0), ask(board(20), solver.First), ask(board(9), solver.All), ask(board(9), solver.Fundamental)} {
		job := r.ended(r.submit(request))
		_, by := r.verifySample(job.ID, Sample{Units: math.MaxInt64, Way: solver.Way{Fast: true}})
		own := r.number("SELECT count(*) FROM units a JOIN units b USING (unit, worker_id) WHERE a.job_id = $1 AND b.job_id = $2", job.ID, by.ID)
		if by.State != store.Done || by.UnitsDone != job.Units || by.UnitsDiffering != 0 || by.ChecksDue != 0 || own != 0 {
			t.Errorf("%s: %d units on their own worker: %+v", job.Spec.Goal, own, by)
		}
	}
}
