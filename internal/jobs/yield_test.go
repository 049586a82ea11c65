package jobs

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

// endlessOn is a count whose every unit would take years, and that is no other column's.
func endlessOn(column int, priority store.Priority) Request {
	request := ask(board(40, solver.Square{Row: 1, Column: column}), solver.Count)
	request.Priority = priority
	return request
}

func (r *rig) await(condition string, args ...any) {
	r.t.Helper()
	testenv.Eventually(r.t, condition, func() bool { return testenv.Value[bool](r.t, r.config.DatabaseURL, "SELECT "+condition, args...) })
}

func TestAnEndlessUnitGivesItsSlotToAHigherPriorityAndGoesOn(t *testing.T) {
	r := newRig(t)
	worker, _ := r.work(1)
	low := r.submit(endlessOn(1, store.Low))
	r.until(low, "its CPU time shows", func(j store.Job) bool { return j.CPUSeconds > 0 && j.UnitsDone == 0 })
	urgent := count(13)
	urgent.Priority = store.High
	r.exact(r.submit(urgent))

	before := r.job(low).CPUSeconds
	r.until(low, "it goes on", func(j store.Job) bool { return j.CPUSeconds > before && j.UnitsRunning == 1 })
	if r.number("SELECT sum(failures + losses) FROM leases") != 0 || strings.Contains(get(worker, t, "/metrics").Body.String(), `"yielded"} 0`) {
		t.Error("yielding cost an attempt, or was not counted")
	}
}

func TestEndlessJobsOfOnePriorityTakeTurnsAndALowerOneSaysWhyItWaits(t *testing.T) {
	r := newRig(t)
	r.work(1)
	first := r.submit(endlessOn(1, store.Normal))
	r.until(first, "it runs", func(j store.Job) bool { return j.CPUSeconds > 0 })
	second, low := r.submit(endlessOn(2, store.Normal)), r.submit(endlessOn(3, store.Low))
	for _, turn := range [][2]store.JobID{{first, second}, {second, first}} {
		ahead, owed := turn[0], turn[1]
		r.exec("UPDATE shares SET served = served + 1000, turn = turn_at(served + 1000) WHERE id = (SELECT share_id FROM jobs WHERE id = $1)", ahead)
		r.until(owed, "the job that is owed time runs", func(j store.Job) bool { return j.UnitsRunning == 1 })
		job := r.until(low, "the low one names it", func(j store.Job) bool { return j.Obstacle == store.Obstacle{Kind: store.SlotsHeld, Job: owed} })
		if job.CPUSeconds != 0 {
			t.Errorf("the low job ran for %v s", job.CPUSeconds)
		}
		r.exec("UPDATE shares SET served = 0, turn = 0")
	}
}

func TestALargeSubmissionDoesNotBuryTheNext(t *testing.T) {
	r := newRig(t)
	worker, requests, cost := r.phantom(1), make([]Request, 300), map[store.JobID]time.Duration{}
	for i := range requests {
		requests[i], cost[store.JobID(i+1)] = count(6), time.Second
		requests[i].Force = true
	}
	_, err := r.Submit(t.Context(), requests...)
	r.must(err)
	next := r.submit(slowly())
	cost[next] = time.Second
	order := r.serve(worker, 20, cost)
	if done := r.job(next).UnitsDone; done < 8 || done > 11 {
		t.Errorf("the next job got %d of 20 units: %v", done, order)
	}
}

// firstIsHard returns a board on which the search for one solution takes a while in one unit.
func firstIsHard() solver.Problem { return mostlyBlocked(48, 4100) }

// manyNodes returns a board whose count takes a moment, and is too tight to be left to the lanes, where it could not stop.
func manyNodes() solver.Problem { return mostlyBlocked(28, 880) }

func mostlyBlocked(n, draws int) solver.Problem {
	var blocked []solver.Square
	for random := rand.New(rand.NewPCG(1, 0)); len(blocked) < draws; {
		blocked = append(blocked, solver.Square{Row: 1 + random.IntN(n), Column: 1 + random.IntN(n)})
	}
	return board(n, blocked...)
}

// interrupted submits a job, and lets it run out of time in the middle of a unit, again
// and again until a condition holds. Its worker takes the shortest steps, and is then stopped.
func (r *rig) interrupted(request Request, condition string) store.JobID {
	r.t.Helper()
	r.timing.Save = 0
	_, stop := r.work(1)
	request.Force, request.Timeout = true, time.Millisecond
	id := r.ended(r.submit(request)).ID
	for more := time.Millisecond; r.number("SELECT count(*) FROM "+condition+" AND job_id = $1", id) == 0; more += more / 2 {
		r.must(r.resume(id, more))
		r.ended(id)
	}
	stop()
	r.timing.Save = 2 * time.Millisecond
	return id
}

const hasPlace, hasStagedChunks = "leases WHERE place IS NOT NULL", "staged_chunks WHERE true"

func TestEveryGoalGoesOnFromItsSavedPlacesOnAnotherWorker(t *testing.T) {
	r := newRig(t)
	r.finished(count(14)) // The fundamental count builds on this.
	corner := solver.Square{Row: 1, Column: 1}
	for _, c := range []struct {
		request Request
		until   string
	}{
		{ask(manyNodes(), solver.Count), hasPlace}, {ask(firstIsHard(), solver.First), hasPlace},
		{ask(board(14), solver.Fundamental), hasPlace},
		{ask(board(12, corner), solver.All), hasPlace}, {ask(board(14), solver.All), hasStagedChunks},
	} {
		want, err := solver.Solve(t.Context(), c.request.Spec, solver.Options{})
		r.must(err)
		id := r.interrupted(c.request, c.until)
		_, stop := r.work(1)
		r.must(r.resume(id, time.Hour))
		job := r.ended(id)
		stop()
		if job.State != store.Done || job.Answer.Count.Cmp(want.Count) != 0 || !bytes.Equal(job.Answer.Solution, want.Solution) {
			t.Fatalf("%+v, want %v", job, want)
		}
		if job.Spec.Goal == solver.All {
			r.requireWholeSet(job)
		}
	}
	if r.logged.has("starting a unit over") || r.number("SELECT count(*) FROM staged_chunks") != 0 {
		t.Error("a place could not be read, or staged chunks are left")
	}
}

func (r *rig) requireWholeSet(job store.Job) {
	r.t.Helper()
	set, err := r.store.Set(job)
	r.must(err)
	rank := int64(0)
	r.must(solver.Solutions(r.t.Context(), job.Spec.Problem, func(want solver.Solution) error {
		got, err := set.At(r.t.Context(), rank)
		if err == nil && !bytes.Equal(got, want) {
			err = fmt.Errorf("rank %d is %v, want %v", rank, got, want)
		}
		rank++
		return err
	}))
}

func TestAPlaceOutlivesAPauseAndAStoppedWorker(t *testing.T) {
	r := newRig(t)
	r.timing.Save = time.Hour // So only the interruptions save one.
	id := r.submit(endless())
	places := map[string]bool{"": true}
	for _, interrupt := range []func(stop func()){
		func(func()) { r.must(r.control(r.Pause, id)) },
		func(stop func()) { stop() },
	} {
		before := r.job(id).CPUSeconds
		r.exec("UPDATE leases SET ticket = NULL") // The lowest unit is offered first again.
		_, stop := r.work(1)
		r.until(id, "it works", func(j store.Job) bool { return j.CPUSeconds > before+0.05 })
		interrupt(stop)
		r.await("count(worker_id) = 0 FROM leases")
		stop()
		place := testenv.Value[string](t, r.config.DatabaseURL, "SELECT coalesce(place::text, '') FROM leases WHERE unit = 0")
		if places[place] {
			t.Fatalf("no new place was saved: %q", place)
		}
		places[place] = true
		r.must(r.resume(id, 0))
	}
}

func TestAUnitStartsOverIfItsPlaceOrItsStagedChunksAreLost(t *testing.T) {
	r := newRig(t)
	for _, damage := range []string{"UPDATE leases SET place = '\\xff00'", "DELETE FROM staged_chunks"} {
		id := r.interrupted(ask(board(14), solver.All), hasStagedChunks)
		r.exec(damage)
		_, stop := r.work(1)
		r.must(r.resume(id, time.Hour))
		r.requireWholeSet(r.exact(id))
		stop()
	}
	if !r.logged.has("starting a unit over") || !r.logged.has("staged solutions are gone") {
		t.Error("the damage went unnoticed")
	}
}

func TestAJobThatCannotRunHidesNoOtherOfItsSubmissionThatIsOwedSlots(t *testing.T) {
	r := newRig(t)
	r.work(1)
	low := r.submit(endlessOn(1, store.Low))
	request := within(ask(board(18), solver.Fundamental), time.Millisecond)
	request.Priority = store.High
	timedOut := r.ended(r.submit(request))
	r.exec("UPDATE jobs SET cpu_seconds = 100 WHERE id = $1", timedOut.TotalJob) // So it comes after the job that waits for it.
	r.until(low, "the endless job fills the window", func(j store.Job) bool { return j.UnitsRunning == 1 })
	r.must(r.resume(timedOut.ID, time.Hour))
	r.exact(timedOut.ID)
}

func TestAResumedJobStartsLevelWithTheOthers(t *testing.T) {
	r := newRig(t)
	old := r.submit(endlessOn(1, store.Normal))
	r.must(r.control(r.Pause, old))
	r.exec("UPDATE shares SET served = 1e6, turn = turn_at(1e6), waiting = false") // It had run for weeks.
	newer := r.submit(endlessOn(2, store.Normal))
	r.must(r.resume(old, 0))
	r.await("max(s.served) - min(s.served) < 1 FROM jobs j JOIN shares s ON s.id = share_id WHERE j.id IN ($1, $2)", old, newer)
}
