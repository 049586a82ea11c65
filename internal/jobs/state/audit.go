package state

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/storage/chunk"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// Audit compares a job's units with their repeats, adds them up again, and reads its solutions. What it finds is
// recorded. A check of the whole that fails matches [store.ErrDisagreement].
func (db *DB) Audit(ctx context.Context, id store.JobID) (store.Job, error) {
	for {
		job, err := db.Store().Job(ctx, id)
		if err != nil {
			return job, err
		}
		if marked, err := db.findConflicts(ctx, job); err != nil {
			return job, err
		} else if marked {
			continue
		}
		err = db.audit(ctx, job)
		found, isFlaw := errors.AsType[flaw](err)
		if !isFlaw {
			return job, err
		}
		// What was deleted, dropped or reopened while it was read has no flaw, and gets another look.
		detail := found.detail()
		recorded, err := db.RecordFinding(ctx, job, found.kind, detail)
		if recorded || err != nil {
			return job, fault.All(fault.AdviseOn(id, fault.RepairJob, fault.Disagreement("job %d %s", id, detail)), err)
		}
	}
}

// RecordFinding reports whether it did so, which it does not if the job has ended or been reopened since it was read.
func (db *DB) RecordFinding(ctx context.Context, job store.Job, kind store.FindingKind, detail string) (bool, error) {
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[bool], "SELECT record_audit($1, $2, $3, $4)", job.ID, finishedAt(job), kind, detail))
}

// findConflicts writes only if it finds any.
func (db *DB) findConflicts(ctx context.Context, job store.Job) (found bool, err error) {
	calls := db.scanning(job.UnitsDone)
	found, err = postgres.Only(postgres.Read(ctx, calls, pgx.RowTo[bool], "SELECT EXISTS (SELECT FROM unmarked_conflicts($1))", job.ID))
	if found {
		err = postgres.Exec(ctx, calls, "SELECT find_conflicts($1)", job.ID)
	}
	return found, err
}

// finishedAt tells one end of a job from the next.
func finishedAt(job store.Job) pgtype.Timestamptz {
	return pgtype.Timestamptz{Time: job.FinishedAt, Valid: !job.FinishedAt.IsZero()}
}

func (db *DB) audit(ctx context.Context, job store.Job) error {
	switch id := job.ID; {
	case job.Verifies != 0:
		return fault.Invalid("job %d is itself a verification, of job %d", id, job.Verifies)
	case job.State == store.Cancelled:
		return fault.AdviseOn(id, fault.ResumeJob, fault.NotFound("job %d was cancelled, so it cannot be verified", id))
	case job.UnitsDone == 0:
		return fault.NotFound("job %d is %s, and has no finished unit to verify yet", id, job.State)
	case job.State != store.Done:
		return db.auditSoFar(ctx, job)
	case job.UnitsDropped:
		return job.CheckUnitsKept()
	}
	plan, err := solver.NewPlan(job.Spec)
	if err != nil {
		return err
	}
	// A search for a first solution ends at the unit that has one.
	if job.Units > plan.Units() || job.Units < plan.Units() && job.Answer.Solution == nil {
		return flawIn(store.WrongSum, "it has %s, but its plan has %d", words.Count(job.Units, "unit"), plan.Units())
	}
	sums, err := db.sumUnits(ctx, job.ID)
	if err != nil {
		return err
	}
	switch sum, err := sums.answer(); {
	case errors.Is(err, errTotalGone):
		return fault.Advise(fault.SubmitAgain, fault.NotFound("job %d cannot be verified: %w", job.ID, err))
	case errors.Is(err, errTotalDisputed):
		return fault.AdviseOn(job.ID, fault.RepairJob, fault.Disagreement("job %d cannot be verified: %w", job.ID, err))
	case err != nil:
		return err
	case sum.Cmp(job.Answer.Count) != 0:
		return flawIn(store.WrongSum, "its units give %v, but its result is %v", sum, job.Answer.Count)
	case job.Spec.Goal == solver.First && (sum.Sign() > 0) != job.Spec.Problem.SolvedBy(job.Answer.Solution):
		return flawIn(store.FalseSolution, "its solution [%v] does not fit its problem and result", job.Answer.Solution)
	case job.Spec.Goal == solver.All:
		return db.readSet(ctx, job)
	}
	return nil
}

// auditSoFar requires that the finished units of a job under way are in its plan, and are as many and as much as it has booked.
func (db *DB) auditSoFar(ctx context.Context, job store.Job) error {
	differs, err := postgres.Only(postgres.Read(ctx, db.scanning(job.UnitsDone), pgx.RowTo[bool], `
		SELECT EXISTS (
			SELECT FROM jobs j, (SELECT count(*) AS present, coalesce(sum(value), 0) AS sum, max(unit) AS last FROM units WHERE job_id = $1) u
			WHERE id = $1 AND (present <> units_done OR sum <> subtotal OR last >= units))`, job.ID))
	if differs {
		return flawIn(store.WrongSum, "its stored units are not those that it has counted")
	}
	return err
}

// readSet decodes each chunk of a set.
func (db *DB) readSet(ctx context.Context, job store.Job) error {
	set, err := db.Store().Set(job)
	if err != nil {
		return err
	}
	for rank := range set.Size() / mirror.Factor(job.Spec.Problem) {
		if _, err := set.At(ctx, rank); errors.Is(err, store.ErrDisagreement) {
			return flawIn(store.DamagedChunk, "its solutions are damaged near stored rank %d", rank)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// decodeChunks is readSet for a job that is not done, and so has no ranks yet.
func (db *DB) decodeChunks(ctx context.Context, id store.JobID, sums unitSums) error {
	type stored struct {
		chunk.Place
		Solutions int
		Data      []byte
	}
	var problem solver.Problem
	if err := problem.UnmarshalBinary(sums.Board); err != nil {
		return err
	}
	var decoded []uint8
	for codec, last := chunk.NewCodec(problem), (chunk.Place{Unit: -1}); ; {
		page, err := postgres.Read(ctx, db.calls, pgx.RowToStructByName[stored],
			"SELECT unit, seq, solutions, data FROM chunks WHERE job_id = $1 AND (unit, seq) > ($2, $3) ORDER BY unit, seq LIMIT 500", id, last.Unit, last.Seq)
		if len(page) == 0 {
			return err
		}
		for _, c := range page {
			if decoded, err = codec.Decode(decoded, c.Place, c.Data); err != nil || len(decoded) != c.Solutions*problem.Size() {
				return flawIn(store.DamagedChunk, "chunk %d of unit %d cannot be read", c.Seq, c.Unit)
			}
			last = c.Place
		}
	}
}
