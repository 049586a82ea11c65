package jobs

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/internal/testenv"
	"github.com/queens/queens/solver"
)

// hold runs a statement in a transaction, which keeps its locks until release is called.
func (r *rig) hold(sql string, args ...any) (release func()) {
	r.t.Helper()
	ctx := context.WithoutCancel(r.t.Context())
	connection, err := testenv.Connect(ctx, r.config.DatabaseURL)
	r.must(err)
	r.t.Cleanup(func() { _ = connection.Close(ctx) })
	tx, err := connection.Begin(ctx)
	r.must(err)
	_, err = tx.Exec(ctx, sql, args...)
	r.must(err)
	return func() { r.must(tx.Commit(ctx)) }
}

// blocked starts a call, and returns once it waits for a lock. Its error comes on the channel.
func (r *rig) blocked(call func() error) <-chan error {
	done := make(chan error, 1)
	go func() { done <- call() }()
	r.await("count(*) > 0 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")
	return done
}

func (r *rig) finished(requests ...Request) (ids []store.JobID) {
	_, stop := r.work(1)
	defer stop()
	for _, request := range requests {
		ids = append(ids, r.exact(r.submit(request)).ID)
	}
	return ids
}

func TestAJobThatIsBeingDeletedIsGoneAtOnceAndWorkersFinishTheRemoval(t *testing.T) {
	r := newRig(t)
	ids := r.finished(count(9), ask(board(8), solver.All))
	release := r.hold("SELECT FROM chunks FOR SHARE")
	interrupted, interrupt := context.WithCancel(t.Context())
	deleting := r.blocked(func() error { _, err := r.Delete(interrupted, Target{IDs: ids}); return err })

	_, read := r.store.Job(t.Context(), ids[0])
	if again := r.submit(count(9)); again == ids[0] || r.number("SELECT count(*) FROM result_history") != 0 ||
		!errors.Is(read, store.ErrNotFound) || !errors.Is(r.resume(ids[0], 0), store.ErrNotFound) {
		t.Errorf("job %d can still be reused, read or resumed: %d, %v", ids[0], again, read)
	}
	interrupt()
	<-deleting
	release()
	r.exec("UPDATE jobs SET purge_due = now() WHERE deleted")
	r.work(1)
	r.await("count(*) = 0 FROM jobs WHERE id = ANY($1)", ids)
}

func TestResumeAndCancelLockInOneOrder(t *testing.T) {
	r := newRig(t)
	job := r.job(r.submit(ask(board(9), solver.Fundamental)))
	for _, change := range []func() error{
		func() error { return r.resume(job.ID, 0) },
		func() error { return r.control(r.Cancel, job.TotalJob) },
	} {
		r.must(r.control(r.Pause, job.ID, job.TotalJob))
		release := r.hold("SELECT FROM jobs WHERE id = $1 FOR NO KEY UPDATE", job.TotalJob)
		done := r.blocked(change)
		if r.number("SELECT count(*) FROM (SELECT FROM jobs WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED) free", job.ID) != 1 {
			t.Error("the fundamental count was locked before its total")
		}
		release()
		r.must(<-done)
	}
}

func TestAVerificationFailsIfTheUnitsAreGone(t *testing.T) {
	r := newRig(t)
	job := r.job(r.finished(count(9))[0])
	verification, err := r.Verify(t.Context(), job, Sample{Units: job.Units})
	r.must(err)
	id := verification.Job
	r.exec("DELETE FROM units; UPDATE jobs SET units_dropped = true WHERE state = 'done'")
	r.work(1)
	for range 2 {
		if by := r.ended(id); by.Failure != store.FailedCheck || !strings.Contains(by.Error, "is gone") {
			t.Fatalf("%s: %s", by.State, by.Error)
		}
		r.must(r.resume(id, 0))
	}
}

func TestASweepKeepsTheUnitsOfAJobWhoseVerificationIsBeingSubmitted(t *testing.T) {
	r := newRig(t)
	id := r.finished(count(9))[0]
	release := r.hold(`INSERT INTO jobs (problem_id, goal, method, plan_version, priority, units, verifies)
		SELECT problem_id, goal, method, plan_version, priority, units, id FROM jobs FOR SHARE`)
	done := r.blocked(func() error {
		err := postgres.Exec(t.Context(), postgres.Use(r.pool), "SELECT drop_units($1)", []store.JobID{id})
		return err
	})
	release()
	r.must(<-done)
	if r.job(id).UnitsDropped {
		t.Error("its units were dropped")
	}
}

func TestAnAuditBesideADeleteSaysThatTheJobIsGone(t *testing.T) {
	r := newRig(t)
	for _, removal := range []string{"DELETE FROM jobs", "DELETE FROM units; UPDATE jobs SET units_dropped = true"} {
		id := r.finished(count(9))[0]
		// The audit has read the job when it comes to wait for the units.
		release := r.hold("LOCK TABLE units; " + removal)
		done := r.blocked(func() error {
			_, err := r.Audit(t.Context(), id)
			return err
		})
		release()
		if err := <-done; !errors.Is(err, store.ErrNotFound) {
			t.Errorf("%s: %v", removal, err)
		}
	}
}

func TestAJobWhoseLastWorkerDiedBeforeAddingItUpIsFinished(t *testing.T) {
	r := newRig(t)
	id := r.submit(count(9))
	for _, lease := range r.claimAll(r.phantom(9)) {
		_, err := r.db.Commit(t.Context(), lease, r.solved(lease), false)
		r.must(err)
	}
	r.exec("UPDATE jobs SET sum_due = sum_due - time_to_sum(units)")
	r.work(1)
	r.exact(id)
}

func TestAGuessedUnitCountsOnlyIfItsTicketBearsItOut(t *testing.T) {
	r := newRig(t)
	id := r.submit(slowly())
	leases := r.claimAll(r.phantom(1))
	otherUnit, otherJob := leases[0], leases[0]
	otherUnit.Unit, otherJob.JobCreated = leases[1].Unit, time.Now()
	for i, c := range []struct {
		lease state.Lease
		want  int
	}{{otherUnit, 0}, {otherJob, 0}, {leases[0], 1}, {leases[0], 0}} {
		var batch state.Quick
		batch.Add(c.lease, state.Result{Answer: solver.Answer{Count: big.NewInt(7)}})
		if stored, _, err := r.db.CommitQuick(t.Context(), c.lease, batch, false); err != nil || len(stored) != c.want {
			t.Errorf("case %d stored %d, %v", i, len(stored), err)
		}
	}
	if r.job(id).UnitsDone != 1 {
		t.Errorf("%+v", r.job(id))
	}
}

func TestALockedJobHoldsUpNoOther(t *testing.T) {
	r := newRig(t)
	r.timing.Lost = 100 * time.Millisecond
	worker, _ := r.work(1)
	locked := r.submit(slowly())
	r.until(locked, "it is under way", func(j store.Job) bool { return j.UnitsDone > 0 })
	release := r.hold("SELECT FROM jobs WHERE id = $1 FOR UPDATE", locked)
	r.awaitHealth(worker, "lock timeout") // It shows only until the worker turns to other work.
	r.exact(r.submit(Request{Spec: solver.Spec{Problem: board(12), Method: solver.Bitmask}}))
	release()
	r.exact(locked)
}

func TestAJobWhoseLastUnitACrashHasUndoneIsNotFailedForLackingIt(t *testing.T) {
	r := newRig(t)
	id := r.submit(slowly())
	if ended, err := r.db.Settle(t.Context(), id); ended || err != nil || r.job(id).State.Ended() {
		t.Errorf("%t, %v, %+v", ended, err, r.job(id))
	}
}

func TestALargeJobIsAddedUpInPages(t *testing.T) {
	r := newRig(t)
	const units = 1_000_001
	id, worker := r.submit(count(30)), r.phantom(1)
	r.exec("UPDATE jobs SET units = $1, units_offered = $1, units_done = $1", units)
	// One unit lies on each side of each edge of a page.
	r.exec("INSERT INTO units (job_id, unit, worker_id, cpu_seconds, value) SELECT $1, unnest($3::bigint[]), $2, 0, 1", id, worker,
		[]int64{0, 499_999, 500_000, 999_999, 1_000_000})
	_, err := r.db.Settle(t.Context(), id)
	r.must(err)
	if job := r.job(id); job.Error != "only 5 of its 1000001 units are stored" {
		t.Errorf("%s: %s", job.State, job.Error)
	}
}
