package jobs

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

var worlds = flag.Uint64("worlds", 8, "how many seeds TestNoCountThatWasSeenToBeWrongIsShownAsGood tries")

// Each kind of fault adds its own multiple of 8, so that no residue gives it away, and no two err alike.
const byTheCode, byTheHost, byTheFile, byAnEdit = 8, 16, 32, 64

// A world is one problem, and workers that take their turns as a seed says.
type world struct {
	*rig
	random *rand.Rand
	spec   solver.Spec
	values []int64 // the true ones, by unit
	truth  *big.Int

	workers     []store.WorkerID // the last is on the bad host, if there is one
	badHost     bool
	badRechecks bool  // that host gets independent code wrong too
	faultyUnit  int64 // which the code that solves gets wrong, or -1
	files       int

	// seen has the wrong values that a check has contradicted, with the unit -1 for a result.
	seen    map[claim]bool
	history []string
}

type claim struct {
	job         store.JobID
	unit, value int64
}

func newWorld(t *testing.T, seed uint64) *world {
	w := &world{rig: newRig(t), random: rand.New(rand.NewPCG(seed, 19)), seen: map[claim]bool{}, truth: new(big.Int), faultyUnit: -1}
	w.spec = unpublished(solver.Count).Spec
	if seed%3 == 0 {
		w.spec.Problem = board(8)
		_, err := w.AddSweep(t.Context(), store.Sweep{Name: "nightly", Sizes: []int{8}, Cron: "@yearly", Method: solver.Bitmask})
		w.must(err)
	}
	plan, err := solver.NewPlan(w.spec)
	w.must(err)
	for unit := range plan.Units() {
		answer, err := plan.Solve(t.Context(), unit)
		w.must(err)
		w.values = append(w.values, answer.Count.Int64())
		w.truth.Add(w.truth, answer.Count)
	}
	w.workers = []store.WorkerID{w.phantomOn("a"), w.phantomOn("b"), w.phantomOn("c")}
	if w.badHost, w.badRechecks = seed&1 != 0, seed&4 != 0; seed&2 != 0 {
		w.faultyUnit = w.unit()
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("%q", w.history)
		}
	})
	return w
}

func (w *world) unit() int64 { return w.random.Int64N(int64(len(w.values))) }

func (w *world) jobs() []store.Job {
	jobs, err := w.store.History(w.t.Context(), w.spec.Problem)
	w.must(err)
	return jobs
}

// compare notes it if a computation contradicts a stored value that is wrong.
func (w *world) compare(job store.JobID, unit, value int64) {
	stored := w.number("SELECT coalesce(max(value), -1) FROM units WHERE job_id = $1 AND unit = $2", job, unit)
	if stored >= 0 && stored != value && stored != w.values[unit] {
		w.seen[claim{job, unit, stored}] = true
	}
}

func (w *world) compute(l state.Lease) {
	result := w.solved(l)
	if result.Code == solver.Solving && l.PlanUnit == w.faultyUnit {
		result.Count.Add(result.Count, big.NewInt(byTheCode))
	}
	if w.badHost && l.Worker == w.workers[2] && (result.Code == solver.Solving || w.badRechecks) && l.PlanUnit%2 == 1 {
		result.Count.Add(result.Count, big.NewInt(byTheHost))
	}
	w.compare(store.JobID(w.number("SELECT coalesce(verifies, id) FROM jobs WHERE id = $1", l.Job)), l.PlanUnit, result.Count.Int64())
	w.commit(l, result)
}

// work gives each worker a turn, and reports whether any had something to do.
func (w *world) work() (busy bool) {
	ctx := w.t.Context()
	for _, i := range w.random.Perm(len(w.workers)) {
		news, err := w.db.LookForChecks(ctx, w.workers[i])
		w.must(err)
		if l, taken := w.takeCheck(w.workers[i]); taken {
			w.compute(l)
		}
		busy = busy || news.Due || news.Reviewed
	}
	for _, l := range w.claimAll(w.workers[0]) {
		l.Worker, busy = w.workers[w.random.IntN(len(w.workers))], true
		w.compute(l)
	}
	w.db.SettleOverdue(ctx)
	return busy
}

func (w *world) workOff() {
	for w.work() {
	}
}

func (w *world) percent() float64 { return []float64{0, 0, 30, 100}[w.random.IntN(4)] }

func (w *world) bringFile() {
	w.files++
	origin := store.Worker{Host: []string{"a", "near", "far"}[w.random.IntN(3)], ImportedFrom: fmt.Sprint(w.files, ".csv")}
	var units []store.Unit
	first, spoiled := w.unit()*w.random.Int64N(2), w.unit()+int64(len(w.values)*w.random.IntN(2))
	for unit := first; unit < int64(len(w.values)); unit++ {
		value := w.values[unit] + map[bool]int64{true: byTheFile}[unit == spoiled]
		units = append(units, store.Unit{Number: unit, Value: big.NewInt(value), Worker: origin, FinishedAt: time.Unix(1.7e9+int64(w.files)*10, 0)})
	}
	request := importOf(w.spec, units, nil)
	request.DoubleCheck, request.Seed = w.percent(), new(w.random.Int64())
	imported, err := w.Import(w.t.Context(), request)
	w.must(err)
	for _, u := range units {
		w.compare(imported.Job, u.Number, u.Value.Int64())
	}
}

func (w *world) edit(job store.Job) {
	const unit, whole = "UPDATE units SET value = value + %d WHERE job_id = %d AND unit = %d;", "UPDATE jobs SET result = result + %d WHERE id = %d;"
	excess := byAnEdit * (1 + len(w.history))
	ofUnit, ofWhole := fmt.Sprintf(unit, excess, job.ID, w.unit()), fmt.Sprintf(whole, excess, job.ID)
	w.exec([]string{ofUnit, ofWhole, ofUnit + ofWhole, fmt.Sprintf("DELETE FROM units WHERE job_id = %d AND unit = %d", job.ID, w.unit())}[w.random.IntN(4)])
}

func (w *world) verifyBy(job store.Job, s Sample) {
	audited, err := w.Audit(w.t.Context(), job.ID)
	switch {
	case errors.Is(err, store.ErrDisagreement) && job.State == store.Done && job.Answer.Count.Cmp(w.truth) != 0:
		w.seen[claim{job.ID, -1, job.Answer.Count.Int64()}] = true
	case err == nil:
		_, err = w.Verify(w.t.Context(), audited, s)
		w.must(err)
	}
}

// repairAll goes through the rounds. One may fail on damage that is found only in its course, and is then asked for again.
func (w *world) repairAll(id store.JobID) {
	for range 60 {
		round, err := w.Repair(w.t.Context(), id)
		if w.must(err); round.Job.ID == 0 {
			return
		}
		if !w.job(id).Disputed && w.job(round.Job.ID).State != store.Done && w.job(id).State == store.Done {
			w.t.Fatalf("job %d stands in the middle of a repair", id)
		}
		w.workOff()
		w.requireNothingWrongIsShown()
	}
	w.t.Fatalf("the repair does not end: %+v", w.jobs())
}

func (w *world) act() {
	ctx, jobs := w.t.Context(), w.jobs()
	if len(jobs) == 0 {
		jobs = append(jobs, w.job(w.submit(Request{Spec: w.spec})))
	}
	job := jobs[w.random.IntN(len(jobs))]
	actions := []struct {
		name string
		do   func()
	}{
		{"work", func() { w.work() }}, {"work off", w.workOff}, {"work off", w.workOff}, {"import", w.bringFile}, {"import", w.bringFile},
		{"submit", func() {
			w.submit(Request{Spec: w.spec, Force: len(jobs) < 3, DoubleCheck: w.percent(), Seed: new(w.random.Int64())})
		}},
		{"verify", func() {
			w.verifyBy(job, Sample{Units: 3, Seed: new(w.random.Int64()), Way: solver.Way{Fast: w.random.IntN(3) == 0}})
		}},
		{"verify all", func() { w.verifyBy(job, Sample{Units: math.MaxInt64}) }},
		{"edit", func() { w.edit(job) }},
		{"pause", func() { _ = w.control(w.Pause, job.ID) }},    // It may have ended.
		{"resume", func() { _ = w.resume(job.ID, 0) }},          // It may be done.
		{"sweep", func() { _, _ = w.RunSweep(ctx, "nightly") }}, // There may be none, or its last run may be going.
		{"begin a repair", func() { _, err := w.Repair(ctx, job.ID); w.must(err) }},
		{"repair", func() { w.repairAll(job.ID) }},
		{"restart", func() { w.must(w.db.Retire(ctx, w.workers[2])); w.workers[2] = w.phantomOn("c") }},
	}
	action := actions[w.random.IntN(len(actions))]
	w.history = append(w.history, fmt.Sprint(action.name, " ", job.ID))
	action.do()
}

// wasSeenWrong reports whether a finished job has a wrong count that some check has had the means to notice.
func (w *world) wasSeenWrong(job store.Job, all []store.Job) (seen bool) {
	if job.Answer.Count.Cmp(w.truth) == 0 {
		return false
	}
	w.must(w.store.Ledger(w.t.Context(), job.ID, false, func(u store.Unit) error {
		seen = seen || w.seen[claim{job.ID, u.Number, u.Value.Int64()}]
		return nil
	}))
	return seen || w.seen[claim{job.ID, -1, job.Answer.Count.Int64()}] || w.spec.Problem.IsPlain() ||
		slices.ContainsFunc(all, func(other store.Job) bool {
			return other.State == store.Done && other.Answer.Count.Cmp(job.Answer.Count) != 0
		})
}

func (w *world) requireNothingWrongIsShown() {
	all := w.jobs()
	for _, job := range all {
		if job.State != store.Done || !w.wasSeenWrong(job, all) {
			continue
		}
		latest, err := w.store.Latest(w.t.Context(), w.spec.Problem, solver.Count)
		listed, errListed := w.store.Disputes(w.t.Context(), 1)
		w.must(errors.Join(err, errListed))
		inViews := w.number(`SELECT count(*) FROM (SELECT count, disputed FROM results UNION ALL SELECT count, disputed FROM result_history
			UNION ALL SELECT count, disputed FROM job_list) shown WHERE count IS NOT NULL AND NOT disputed`)
		reused := w.number("SELECT count(*) FROM jobs WHERE state = 'done' AND id = find_job(1, json_populate_record(NULL::draft, $1))",
			`{"goal": "count", "any_method": true, "exact_version": false}`)
		if !job.Disputed || !latest.Disputed || len(listed) != 1 || inViews+reused != 0 {
			w.t.Fatalf("%v is shown as good, with %+v: %+v", job.Answer.Count, w.evidence(job.ID), job)
		}
	}
}

func TestNoCountThatWasSeenToBeWrongIsShownAsGood(t *testing.T) {
	t.Parallel()
	for seed := range *worlds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := newWorld(t, seed)
			for range 25 {
				w.act()
				w.requireNothingWrongIsShown()
			}
			// Once every unit has been looked at, a repair leaves nothing wrong.
			w.repairAll(1)
			for _, job := range w.jobs() {
				_ = w.resume(job.ID, 0) // A repair leaves a job as stopped as it finds it.
			}
			w.workOff()
			w.repairAll(1)
			for _, job := range w.jobs() {
				w.verifyBy(job, Sample{Units: math.MaxInt64})
			}
			w.workOff()
			w.requireNothingWrongIsShown()
			w.repairAll(1)
			for _, job := range w.jobs() {
				if job.State != store.Done || job.Disputed || job.Answer.Count.Cmp(w.truth) != 0 {
					t.Errorf("want %v: %+v", w.truth, job)
				}
			}
		})
	}
}
