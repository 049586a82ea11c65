package jobs

import (
	"errors"
	"math"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

// repair waits for each round, and requires that the job's result then stands.
func (r *rig) repair(id store.JobID) store.Job {
	r.t.Helper()
	for {
		round, err := r.Repair(r.t.Context(), id)
		if r.must(err); round.Job.ID == 0 {
			break
		}
		if job := r.ended(round.Job.ID); job.State != store.Done {
			r.t.Fatalf("the repair of job %d is %s: %s", job.ID, job.State, job.Error)
		}
	}
	job := r.ended(id)
	if _, err := r.Audit(r.t.Context(), id); err != nil || job.Disputed {
		r.t.Fatalf("after its repair: %v, %+v", err, job)
	}
	return job
}

// unpublished asks about a board that has four solutions, and a unit for each.
func unpublished(goal solver.Goal) Request {
	p, _ := board(13).With(solver.Constraints{Queens: []solver.Square{{Row: 1, Column: 2}, {Row: 2, Column: 4}, {Row: 3, Column: 6}, {Row: 4, Column: 8}}})
	return Request{Spec: solver.Spec{Problem: p, Goal: goal, Method: solver.Bitmask}, Force: true}
}

func TestAFaultInTheCodeThatSolvesLosesToIndependentCodeInEveryUnit(t *testing.T) {
	r := newRig(t)
	testenv.Corrupt(t, r.config.DatabaseURL, "8 * (code IS NULL AND unit IN (1, 3))::integer")
	r.workOn("a", "b", "c")
	request := unpublished(solver.Count)
	request.DoubleCheck = 100
	id := r.ended(r.submit(request)).ID
	r.verifySample(id, Sample{Units: math.MaxInt64, Way: solver.Way{Fast: true}})
	if job := r.job(id); job.Disputed {
		t.Fatalf("the code that solves has noticed its own fault: %+v", job)
	}
	r.verifySample(id, Sample{Named: []int64{1}})
	job := r.repair(id)
	if r.exact(id); job.Doubt != store.DoubtsSolving || len(r.evidence(id).Decided) < 6 {
		t.Errorf("%+v, with %+v", job, r.evidence(id))
	}
	r.requireBooksBalance(id)
}

func TestACountThatIsNotThePublishedOneIsRepairedWithNobodyWaiting(t *testing.T) {
	r := newRig(t)
	testenv.Corrupt(t, r.config.DatabaseURL, "8 * (code IS NULL AND unit = 1)::integer")
	r.work(1)
	id := r.ended(r.submit(count(12))).ID
	if findings := r.evidence(id).Findings; len(findings) != 1 || findings[0].Kind != store.NotPublished || !r.job(id).Disputed {
		t.Fatalf("%+v", findings)
	}
	round, err := r.Repair(t.Context(), id)
	if r.must(err); round.Job.Doubt != store.DoubtsValues {
		t.Errorf("the first round is not the cheap one: %+v", round)
	}
	r.until(id, "it stands", func(j store.Job) bool { return j.State == store.Done && !j.Disputed })
	r.exact(id)
}

func TestARepairSaysWhyItCannotSettleUntilAnotherHostIsLive(t *testing.T) {
	r := newRig(t)
	testenv.Corrupt(t, r.config.DatabaseURL, "8 * (worker = 1)::integer") // It errs with both codes.
	_, stop := r.work(1)
	id := r.ended(r.submit(count(10))).ID
	_, err := r.Repair(t.Context(), id)
	r.must(err)
	r.awaitLog("gave up on a repair")
	if _, err := r.Repair(t.Context(), id); !errors.Is(err, store.ErrDisagreement) || !strings.Contains(err.Error(), "confirmed every unit") || !r.job(id).Disputed {
		t.Errorf("%v, %+v", err, r.job(id))
	}
	stop()
	r.workOn("another")
	r.exact(r.repair(id).ID)
}

func TestDamageThatComesBackFailsItsRepair(t *testing.T) {
	r := newRig(t)
	r.exec(`CREATE FUNCTION damage() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.data := NEW.data || 'x'::bytea; RETURN NEW; END $$;
		CREATE TRIGGER damage BEFORE INSERT ON chunks FOR EACH ROW EXECUTE FUNCTION damage()`)
	r.work(1)
	id := r.ended(r.submit(unpublished(solver.All))).ID
	_, err := r.Repair(t.Context(), id)
	r.must(err)
	if job := r.ended(id); job.Failure != store.FailedCheck || !job.Disputed {
		t.Fatalf("%+v", job)
	}
	r.exec("DROP FUNCTION damage CASCADE")
	r.requireWholeSet(r.repair(id))
}

func TestCorrectingAUnitByHandSettlesNothing(t *testing.T) {
	r := newRig(t)
	testenv.Corrupt(t, r.config.DatabaseURL, "8 * (code IS NULL AND unit = 1)::integer")
	r.work(1)
	first, second := r.ended(r.submit(unpublished(solver.Count))).ID, r.ended(r.submit(unpublished(solver.Count))).ID
	r.verifySample(first, Sample{Named: []int64{1}})
	r.exec("UPDATE units SET value = value - 8 WHERE job_id = $1 AND unit = 1", first)
	r.exact(r.repair(second).ID)
	r.exact(first)
}

func TestAJobThatWasStoppedIsRepairedWithoutGoingOn(t *testing.T) {
	r := newRig(t)
	faulty, sound := r.phantomOn("faulty"), r.phantomOn("sound")
	tooLarge := unpublished(solver.All)
	tooLarge.MaxSolutions = 5
	stops := map[store.JobID]store.State{}
	for stopsAs, request := range map[store.State]Request{store.Cancelled: checked(0), store.Paused: tooLarge} {
		request.Timeout = time.Hour
		id := r.submit(request)
		first := r.claimAll(faulty)[0]
		r.commit(first, state.Result{Answer: solver.Answer{Count: big.NewInt(0)}})
		r.exec("UPDATE units SET value = 8 WHERE job_id = $1", id)
		r.exec("UPDATE jobs SET subtotal = 8, cpu_limit = 0.001, cpu_seconds = 1 WHERE id = $1", id)
		first.Worker = sound
		r.commit(first, r.solved(first))
		r.must(r.control(map[store.State]change{store.Paused: r.Pause, store.Cancelled: r.Cancel}[stopsAs], id))
		stops[id] = stopsAs
	}
	r.must(errors.Join(r.db.Retire(t.Context(), sound), r.db.Retire(t.Context(), faulty)))
	r.workOn("a")
	for id, stopsAs := range stops {
		round, err := r.Repair(t.Context(), id)
		r.must(err)
		job := r.until(id, "its round ends", func(j store.Job) bool { return !j.Repairing || j.State == store.Failed })
		if round.Votes != 1 || job.State != stopsAs || job.Disputed || job.UnitsDone > 1 || job.CPULimit == 0 || len(job.Outvoted) != 1 {
			t.Errorf("%+v", job)
		}
	}
}

func TestARoundThatWasPausedGoesOnWhereItWasAndNoneBeginsOnASoundJob(t *testing.T) {
	r := newRig(t)
	id := r.finished(ask(board(11), solver.All))[0]
	r.exec("SELECT begin_round(id, finished_at, units) FROM jobs")
	r.exact(id)
	r.exec("UPDATE chunks SET data = data || 'x'::bytea")
	_, err := r.Repair(t.Context(), id)
	r.must(err)
	worker := r.phantom(1)
	unit := r.claimAll(worker)[0]
	r.exec("INSERT INTO units (job_id, unit, worker_id, cpu_seconds, value) VALUES ($1, $2, $3, 0, $4)", id, unit.Unit, worker, r.solved(unit).Count.Int64())
	r.exec("SELECT recount_units($1)", id)
	r.must(r.control(r.Pause, id))
	if round, err := r.Repair(t.Context(), id); err != nil || round.Job.State != store.Running || round.Job.UnitsDone != 1 {
		t.Errorf("%+v, %v", round, err)
	}
}

func TestTwoHostsThatInsistNeedAThirdWhoeverIsLive(t *testing.T) {
	r := newRig(t)
	sound, faulty := r.phantomOn("a"), r.phantomOn("b")
	id := r.submit(Request{Spec: solver.Spec{Problem: board(10)}, DoubleCheck: 100})
	unit := r.claimAll(faulty)[0]
	r.commit(unit, r.wrongBy(unit, 8))
	for turn := 0; !r.job(id).State.Ended(); turn++ {
		if l, taken := r.takeCheck([]store.WorkerID{sound, faulty}[turn%2]); taken {
			r.commit(l, r.wrongBy(l, int64(8*(turn%2))))
		}
	}
	if job := r.job(id); job.Failure != store.FailedConflict || !job.Disputed || !strings.Contains(job.Error, "another host") {
		t.Fatalf("%+v", job)
	}
	r.must(errors.Join(r.db.Retire(t.Context(), sound), r.db.Retire(t.Context(), faulty)))
	r.workOn("c")
	r.exact(r.repair(id).ID)
}

func TestAnOutvotedHostStaysSuspectWhenItsWorkerRestarts(t *testing.T) {
	r := newRig(t)
	faulty, sound := r.phantomOn("faulty"), r.phantomOn("sound")
	id := r.submit(unpublished(solver.Count))
	leases := r.claimAll(faulty)
	r.commit(leases[0], r.wrongBy(leases[0], 8))
	late := leases[0]
	late.Worker = sound
	r.commit(late, r.solved(late))
	for l, taken := r.takeCheck(sound); len(r.job(id).Outvoted) == 0; l, taken = r.takeCheck(sound) {
		if !taken {
			l = r.mustTakeCheck(faulty)
		}
		r.commit(l, r.solved(l))
	}
	r.must(r.db.Retire(t.Context(), faulty))
	restarted := r.phantomOn("faulty")
	for _, l := range r.claimAll(restarted) {
		r.commit(l, r.wrongBy(l, 8))
	}
	if job := r.job(id); job.UnitsDone != job.Units || job.ChecksDue != job.Units-1 {
		t.Fatalf("%+v", job)
	}
	r.must(errors.Join(r.db.Retire(t.Context(), sound), r.db.Retire(t.Context(), restarted)))
	r.workOn("a")
	r.exact(id)
}

func TestTwoJobsOfOnePlanAreComparedAndOnlyTheUnitThatDiffersIsVotedOn(t *testing.T) {
	r := newRig(t)
	r.workOn("a", "b")
	first := r.ended(r.submit(unpublished(solver.Count))).ID
	r.exec("UPDATE units SET value = value + 8, worker_id = $1 WHERE unit = 2", r.phantomOn("faulty"))
	r.exec("UPDATE jobs SET result = result + 8, subtotal = subtotal + 8; UPDATE workers SET live_until = now() WHERE host = 'faulty'")
	second := r.ended(r.submit(unpublished(solver.Count))).ID
	r.exact(r.repair(second).ID)
	if r.exact(first); r.number("SELECT count(*) FROM repeats WHERE unit <> 2") != 0 || len(r.evidence(first).Decided) != 1 {
		t.Errorf("other units were recomputed, or the loser is not on record: %+v", r.evidence(first))
	}
}

func TestARivalThatDoesNotAddUpIsRepairedWithoutDoubtingTheJobThatWasNamed(t *testing.T) {
	r := newRig(t)
	r.work(1)
	sound, edited := r.ended(r.submit(unpublished(solver.Count))).ID, r.ended(r.submit(unpublished(solver.Count))).ID
	r.exec("UPDATE jobs SET result = result + 8 WHERE id = $1", edited)
	if job := r.repair(sound); job.Doubt != 0 || job.UnitsChecked != 0 {
		t.Errorf("%+v", job)
	}
	r.exact(edited)
}

func TestAWrongSearchOrSetIsSolvedAgain(t *testing.T) {
	r := newRig(t)
	p := unpublished(solver.All).Spec.Problem
	faulty, id := r.phantomOn("faulty"), r.submit(ask(p, solver.First))
	for !r.job(id).State.Ended() { // It finds nothing.
		for _, l := range r.claimAll(faulty) {
			r.commit(l, state.Result{Answer: solver.Answer{Count: new(big.Int)}})
		}
	}
	set := r.submit(ask(p, solver.All))
	empty := r.claimAll(faulty)[1]
	r.commit(empty, state.Result{Answer: solver.Answer{Count: new(big.Int)}})
	r.must(r.db.Retire(t.Context(), faulty))
	r.workOn("a", "b")
	if !r.ended(set).Disputed {
		t.Fatal("a set does not dispute a search that has found nothing")
	}
	r.verifySample(set, Sample{Named: []int64{empty.Unit}})
	r.requireWholeSet(r.repair(set))
	r.exact(set)
	if job := r.job(id); !p.SolvedBy(job.Answer.Solution) {
		t.Errorf("%+v", job)
	}
}

func TestAFirstSolutionThatIsNoneIsNeverAResult(t *testing.T) {
	r := newRig(t)
	faulty, id := r.phantomOn("faulty"), r.submit(ask(board(20), solver.First))
	r.commit(r.claimAll(faulty)[0], state.Result{Answer: solver.Answer{Count: big.NewInt(1), Solution: solver.Solution(strings.Repeat("\x01", 20))}})
	if job, findings := r.job(id), r.evidence(id).Findings; job.Failure != store.FailedCheck || len(findings) != 1 || findings[0].Kind != store.FalseSolution {
		t.Fatalf("%+v, %+v", job, findings)
	}
	r.must(r.db.Retire(t.Context(), faulty))
	r.work(1)
	if job := r.repair(id); !job.Spec.Problem.SolvedBy(job.Answer.Solution) {
		t.Errorf("%+v", job)
	}
}

func TestATotalThatNobodyHasPublishedIsHeldToItsResidue(t *testing.T) {
	r := newRig(t)
	for total, disputed := range map[string]bool{"400000000000000000000": false, "400000000000000000004": true} {
		id := r.submit(count(30))
		r.exec("UPDATE jobs SET units = 1, units_offered = 0; DELETE FROM leases")
		value, _ := new(big.Int).SetString(total, 10)
		r.commit(r.claimAll(r.phantom(1))[0], state.Result{Answer: solver.Answer{Count: value}})
		job, findings := r.job(id), r.evidence(id).Findings
		if job.State != store.Done || job.Disputed != disputed || disputed && findings[0].Kind != store.WrongResidue {
			t.Errorf("%s: %+v, %+v", total, job, findings)
		}
		r.must(r.control(r.Delete, id))
	}
}

func TestADisputedTotalIsNeitherReusedNorBuiltOn(t *testing.T) {
	r := newRig(t)
	r.work(1)
	before := r.exact(r.submit(ask(board(10), solver.Fundamental)))
	r.exec("UPDATE jobs SET result = result + 8 WHERE id = $1", before.TotalJob)
	after := r.ended(r.submit(ask(board(10), solver.Fundamental)))
	if after.ID == before.ID || after.TotalJob == before.TotalJob || after.Failure != store.FailedDisputed || !r.job(before.ID).Disputed {
		t.Fatalf("%+v", after)
	}
	r.repair(before.TotalJob)
	for _, id := range []store.JobID{before.TotalJob, before.ID, after.ID} {
		r.exact(id)
	}
	if recomputed := r.number("SELECT count(*) FROM repeats WHERE job_id = $1", before.TotalJob); recomputed != 0 {
		t.Errorf("%d units were recomputed, although they add up to the published value", recomputed)
	}
}

func TestAWorkerThatStartsKnowsOfTheDisputes(t *testing.T) {
	r := newRig(t)
	id := r.finished(count(8))[0]
	r.exec("UPDATE jobs SET result = result + 8")
	worker, _ := r.work(1)
	has := func(line string) bool {
		return strings.Contains(get(worker, t, "/metrics").Body.String(), "\nqueens_"+line+"\n")
	}
	if !has("disputes 1") || !has("disagreements_total 1") {
		t.Error("the metrics start at 0")
	}
	r.repair(id)
	testenv.Eventually(t, "no dispute is counted", func() bool { return has("disputes 0") })
}

func TestSeedsAreRandomAndThatOfADoubleCheckIsToldOnlyAtTheEnd(t *testing.T) {
	r := newRig(t)
	request := unpublished(solver.Count)
	request.DoubleCheck = 30
	first, second := r.submit(request), r.submit(request)
	if seed := r.job(first).Seed; seed != nil {
		t.Errorf("a job under way tells the seed %d", *seed)
	}
	r.work(1)
	seeds := map[int64]bool{*r.ended(first).Seed: true, *r.ended(second).Seed: true}
	for range 2 {
		made, by := r.verifySample(first, Sample{Units: 1})
		if seeds[*by.Seed] = true; *made.Seed != *by.Seed {
			t.Errorf("the seed %d was stored as %d", *made.Seed, *by.Seed)
		}
	}
	if len(seeds) != 4 {
		t.Errorf("the seeds are %v", seeds)
	}
}
