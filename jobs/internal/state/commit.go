package state

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A Chunk is some of a unit's solutions, encoded.
type Chunk struct {
	Solutions int32
	Data      []byte
}

// A Result is what solving a unit gave.
type Result struct {
	solver.Answer
	CPU, Wall time.Duration
	Chunks    iter.Seq2[Chunk, error] // may be nil; is read again if a commit is retried
}

// A Receipt says what a commit did.
type Receipt struct {
	Counted  bool // false for a duplicate, and for a unit that is no longer wanted
	Conflict bool // another result for the unit differs
	Ended    bool // the job is now done or failed
}

// Commit stores a unit's result and solutions, and sums the job if it was the
// last. It asks for no lease: a late result is as good as any, and a second one
// is only compared with the first. That also makes it safe to retry.
func (db *DB) Commit(ctx context.Context, l Lease, r Result) (receipt Receipt, err error) {
	err = db.transact(ctx, begin, func(tx pgx.Tx) error {
		receipt = Receipt{}
		job, err := lockJob(ctx, tx, l.Job)
		if err != nil || l.Unit >= job.units || job.unitsDropped {
			return ignoreMissing(err)
		}
		if receipt.Counted, err = insertUnit(ctx, tx, l, r); err != nil {
			return err
		}
		if !receipt.Counted {
			receipt.Conflict, err = compareUnit(ctx, tx, l.Job, l.Unit, l, r)
			if !receipt.Conflict {
				return err
			}
			receipt.Ended = !job.state.Ended()
			return failJob(ctx, tx, l.Job, fmt.Sprintf("unit %d was solved twice with different results: see queens verify %d", l.Unit, l.Job))
		}
		job.unitsDone++
		job.subtotal.Add(job.subtotal, r.Count)
		switch {
		case job.verifies != 0:
			receipt.Conflict, err = compareUnit(ctx, tx, job.verifies, l.PlanUnit, l, r)
		case r.Solution != nil:
			err = dropLaterUnits(ctx, tx, &job, l.Unit)
		case r.Chunks != nil:
			err = insertChunks(ctx, tx, l, r.Chunks)
		}
		if err == nil {
			receipt.Ended, err = settle(ctx, tx, job)
		}
		return err
	})
	return receipt, err
}

func insertUnit(ctx context.Context, tx pgx.Tx, l Lease, r Result) (bool, error) {
	tag, err := tx.Exec(ctx, `
		WITH released AS (
			DELETE FROM leases WHERE job_id = $1 AND unit = $2
		), inserted AS (
			INSERT INTO units (job_id, unit, worker_id, value, solution, cpu_seconds) VALUES ($1, $2, $3, $4::numeric, $5, $6::float8)
			ON CONFLICT DO NOTHING RETURNING value
		)
		UPDATE jobs SET units_done = units_done + 1, subtotal = subtotal + value,
		       cpu_seconds = cpu_seconds + $6, served = served + $6, wall_seconds = wall_seconds + $7,
		       started_at = least(started_at, now() - make_interval(secs => $7))
		FROM inserted WHERE id = $1`,
		l.Job, l.Unit, l.Worker, postgres.Count{Int: r.Count}, postgres.Columns(r.Solution), r.CPU.Seconds(), r.Wall.Seconds())
	return tag.RowsAffected() == 1, err
}

// compareUnit records a conflict if a stored unit differs from a result. A
// recheck gives no solution to compare.
func compareUnit(ctx context.Context, tx pgx.Tx, job store.JobID, unit int64, l Lease, r Result) (bool, error) {
	tag, err := tx.Exec(ctx, `
		INSERT INTO conflicts (job_id, unit, found_by, worker_id, value)
		SELECT job_id, unit, $3, $4, $5::numeric FROM units WHERE job_id = $1 AND unit = $2 AND (value <> $5 OR solution <> $6)
		ON CONFLICT (job_id, unit, found_by, worker_id) DO UPDATE SET found_at = now()`,
		job, unit, l.Job, l.Worker, postgres.Count{Int: r.Count}, postgres.Columns(r.Solution))
	return tag.RowsAffected() == 1, err
}

// dropLaterUnits ends a search for a first solution at the unit that has one.
// Earlier units go on, since the lowest solution is the repeatable one.
func dropLaterUnits(ctx context.Context, tx pgx.Tx, job *lockedJob, last int64) error {
	job.units, job.subtotal = last+1, big.NewInt(1)
	return tx.QueryRow(ctx, `
		WITH stopped AS (DELETE FROM leases WHERE job_id = $1 AND unit > $2),
		     dropped AS (DELETE FROM units WHERE job_id = $1 AND unit > $2 RETURNING unit)
		UPDATE jobs SET units = $2 + 1, units_offered = least(units_offered, $2 + 1), subtotal = 1,
		                units_done = units_done - (SELECT count(*) FROM dropped)
		WHERE id = $1 RETURNING units_done`, job.id, last).Scan(&job.unitsDone)
}

// insertChunks sends arrays rather than a COPY, during which a frozen worker
// could hold the job's lock for ever.
func insertChunks(ctx context.Context, tx pgx.Tx, l Lease, chunks iter.Seq2[Chunk, error]) error {
	const batch = 256
	var sent int
	var solutions []int32
	var data [][]byte
	send := func() error {
		_, err := tx.Exec(ctx, `
			INSERT INTO chunks (job_id, unit, seq, solutions, data)
			SELECT $1, $2, $3 + position - 1, solutions, data
			FROM unnest($4::integer[], $5::bytea[]) WITH ORDINALITY AS c (solutions, data, position)`, l.Job, l.Unit, sent, solutions, data)
		sent, solutions, data = sent+len(data), solutions[:0], data[:0]
		return err
	}
	for chunk, err := range chunks {
		solutions, data = append(solutions, chunk.Solutions), append(data, chunk.Data)
		if err == nil && len(data) == batch {
			err = send()
		}
		if err != nil {
			return err
		}
	}
	return send()
}
