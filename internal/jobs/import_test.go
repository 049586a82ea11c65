package jobs

import (
	"errors"
	"math/big"
	"testing"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

var importedSpec = checked(0).Spec

// solvedElsewhere returns the units of a part of importedSpec, as a file has them.
func (r *rig) solvedElsewhere(file string, part, parts int64) (units []store.Unit) {
	plan, err := solver.NewPlan(importedSpec)
	r.must(err)
	origin := store.Worker{Host: "host of " + file, Build: "theirs", Kernel: "portable", ImportedFrom: file}
	for unit := (part - 1) * plan.Units() / parts; unit < part*plan.Units()/parts; unit++ {
		answer, err := plan.Solve(r.t.Context(), unit)
		r.must(err)
		units = append(units, store.Unit{Number: unit, Value: answer.Count, Worker: origin, CPUSeconds: 2, FinishedAt: time.Now().Truncate(time.Microsecond)})
	}
	return units
}

func importOf(spec solver.Spec, units []store.Unit, last error) ImportRequest {
	return ImportRequest{Spec: spec, Units: func(yield func(store.Unit, error) bool) {
		for _, unit := range units {
			if !yield(unit, nil) {
				return
			}
		}
		if last != nil {
			yield(store.Unit{}, last)
		}
	}}
}

func (r *rig) bring(units []store.Unit) Import {
	r.t.Helper()
	imported, err := r.Import(r.t.Context(), importOf(importedSpec, units, nil))
	r.must(err)
	r.requireBooksBalance(imported.Job)
	return imported
}

func TestWorkersSolveOnlyWhatWasNotImported(t *testing.T) {
	r := newRig(t)
	middle, last := r.solvedElsewhere("middle.csv", 2, 4), r.solvedElsewhere("last.csv", 4, 4)
	first := r.bring(middle)
	if again := r.bring(middle); !first.Made || first.Added != int64(len(middle)) || again != (Import{Job: first.Job}) {
		t.Fatalf("%+v, and then %+v", first, again)
	}
	r.bring(last)
	worker, _ := r.work(2)
	job := r.exact(first.Job)
	imported := int64(len(middle) + len(last))
	if solved := r.number("SELECT count(*) FROM units WHERE worker_id = $1", worker.roles.ID()); solved != job.Units-imported || job.UnitsImportedOnly != imported || job.UnitsChecked != 0 {
		t.Errorf("the worker solved %d units: %+v", solved, job)
	}
	var stored []store.Unit
	r.must(r.store.Ledger(t.Context(), job.ID, false, func(u store.Unit) error { stored = append(stored, u); return nil }))
	want, got := last[0], stored[last[0].Number]
	if got.Worker.Host != want.Worker.Host || got.Worker.Build != "theirs" || got.Worker.ImportedFrom != "last.csv" || !got.FinishedAt.Equal(want.FinishedAt) {
		t.Errorf("stored %+v", got)
	}

	r.verifySample(job.ID, Sample{Units: 1, Worker: got.Worker.ID})
	if only := r.job(job.ID).UnitsImportedOnly; only != imported-1 {
		t.Errorf("after one was verified, %d of %d units are only imported", only, imported)
	}
	r.verifySample(job.ID, Sample{Units: job.Units, Way: solver.Way{Fast: true}})
	if job = r.job(job.ID); job.UnitsImported != imported || job.UnitsImportedOnly != 0 || job.UnitsChecked != job.Units {
		t.Errorf("after a verification: %+v", job)
	}
	r.requireBooksBalance(job.ID)
	r.must(r.control(r.Delete, job.ID))
	if left := r.number("SELECT count(*) FROM repeats"); left != 0 {
		t.Errorf("%d repeats are left", left)
	}
}

func TestAWholeImportNeedsNoWorkerAndASecondIsASecondComputation(t *testing.T) {
	r := newRig(t)
	job := r.job(r.bring(r.solvedElsewhere("a.csv", 1, 1)).Job)
	if job.Answer.Count.Int64() != 6727 || job.CPUSeconds != 2*float64(job.Units) || job.Builds[0] != "theirs" {
		t.Fatalf("%+v", job)
	}
	second := r.solvedElsewhere("b.csv", 1, 2)
	second[3].Value = big.NewInt(1)
	if got, want := r.bring(append(second, second...)), (Import{Job: job.ID, Agreeing: int64(len(second) - 1), Differing: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	conflicts := r.evidence(job.ID).Conflicts
	if len(conflicts) != 1 || conflicts[0].ByWorker.ImportedFrom != "b.csv" || !r.job(job.ID).Disputed || r.bring(second) != (Import{Job: job.ID}) {
		t.Errorf("%+v", conflicts)
	}
	lines := 0
	r.must(r.store.Ledger(t.Context(), job.ID, true, func(store.Unit) error { lines++; return nil }))
	if lines != int(job.Units)+len(second) {
		t.Errorf("the ledger with repeats has %d lines", lines)
	}
}

// manyUnits stand for a run of the units of n=28.
func manyUnits(first, count int64) (units []store.Unit) {
	for unit := range count {
		units = append(units, store.Unit{Number: first + unit, Value: big.NewInt(8), Worker: store.Worker{ImportedFrom: "many.csv"}, FinishedAt: time.Unix(1.8e9, 0)})
	}
	return units
}

func TestAnImportGoesInWholeOrNotAtAll(t *testing.T) {
	r := newRig(t)
	spec, units, broken := count(28).Spec, manyUnits(0, 25_000), errors.New("the file is broken")
	if _, err := r.Import(t.Context(), importOf(spec, units, broken)); !errors.Is(err, broken) {
		t.Fatal(err)
	}
	r.exec("ALTER TABLE units ADD CHECK (unit <> 24000)")
	if _, err := r.Import(t.Context(), importOf(spec, units, nil)); err == nil {
		t.Fatal("a refused unit went unnoticed")
	}
	if _, err := r.Import(t.Context(), importOf(count(8).Spec, units, nil)); !errors.Is(err, solver.ErrInvalid) {
		t.Fatalf("units outside the plan: %v", err)
	}
	if left := r.number("SELECT (SELECT count(*) FROM jobs) + (SELECT count(*) FROM units) + (SELECT count(*) FROM staged_lines)"); left != 0 {
		t.Errorf("%d rows are left", left)
	}
}

func TestOffersPassALongRunOfImportedUnitsAndTheirLeasesEnd(t *testing.T) {
	r := newRig(t)
	worker := r.phantom(1)
	id := r.submit(count(28))
	running, eight := r.claimAll(worker), state.Result{Answer: solver.Answer{Count: big.NewInt(8)}}
	_, err := r.Import(t.Context(), importOf(count(28).Spec, append(manyUnits(1, 1), manyUnits(3, 5000)...), nil))
	r.must(err)
	r.commit(running[0], eight)
	if next := r.claimAll(worker); len(next) != 2 || next[0].Unit != 2 || next[1].Unit != 5003 {
		t.Errorf("offered %+v", next)
	}
	if receipt := r.commit(running[1], eight); receipt.Counted || receipt.Conflict || r.job(id).UnitsImportedOnly != 5000 {
		t.Errorf("a late result did not confirm the imported unit: %+v", receipt)
	}
	r.requireBooksBalance(id)
}

func TestAnOutvotedFileIsRecomputedWhole(t *testing.T) {
	r := newRig(t)
	good, bad := r.solvedElsewhere("good.csv", 1, 2), r.solvedElsewhere("bad.csv", 2, 2)
	for i := range bad {
		bad[i].Value.Add(bad[i].Value, big.NewInt(int64(min(i%7, 1))))
		bad[i].Worker.Host += string(rune('a' + i%3))
	}
	request := importOf(importedSpec, append(good, bad...), nil)
	request.DoubleCheck, request.Seed = 10, new(int64(0))
	imported, err := r.Import(t.Context(), request)
	r.must(err)
	if job := r.job(imported.Job); job.State != store.Running || job.ChecksDue == 0 {
		t.Fatalf("the job did not wait for its checks: %+v", job)
	}
	r.workOn("a", "b")
	job := r.exact(imported.Job)
	if len(job.Outvoted) != 1 || job.Outvoted[0].Worker.ImportedFrom != "bad.csv" || job.UnitsImportedOnly == 0 || job.UnitsImportedOnly >= int64(len(good)) {
		t.Errorf("%+v", job)
	}
	if again := r.bring(bad); again != (Import{Job: job.ID}) || r.job(job.ID).Disputed {
		t.Errorf("importing the outvoted file again: %+v", again)
	}
}

func TestAllUnitsOfALargeImportAreReviewed(t *testing.T) {
	r := newRig(t)
	request := importOf(count(28).Spec, manyUnits(1000, 4500), nil)
	request.DoubleCheck = 100
	imported, err := r.Import(t.Context(), request)
	r.must(err)
	for worker, more := r.phantom(1), true; more; {
		news, err := r.db.LookForChecks(t.Context(), worker)
		r.must(err)
		more = news.Reviewed
	}
	if due := r.job(imported.Job).ChecksDue; due != 4500 {
		t.Errorf("%d checks are due", due)
	}
}
