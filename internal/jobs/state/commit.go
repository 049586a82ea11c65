package state

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

// Chunks are some of a unit's solutions, encoded.
type Chunks struct {
	First    int32   // the number of the first; those before it have been staged
	Sizes    []int32 // how many solutions each has
	Contents [][]byte
}

// A Result is what solving a unit gave.
type Result struct {
	solver.Answer
	Code      solver.Code
	CPU, Wall time.Duration // on every worker that it has been on
	Chunks    Chunks
}

// A Receipt says what a commit or a hand-back did.
type Receipt struct {
	Counted  bool `json:"counted"`  // false for a duplicate, and for a unit that is no longer wanted
	Conflict bool `json:"conflict"` // another result for the unit differs
	Ended    bool `json:"ended"`    // the job has now failed
	Complete bool `json:"complete"` // the job has all its units, and waits for Settle

	// Offers take the unit's place in the window.
	Offers []Offer `json:"offers"`
}

// Stage stores full chunks of a unit that is still under way.
func (db *DB) Stage(ctx context.Context, l Lease, c Chunks) error {
	return postgres.Exec(ctx, db.calls, "SELECT FROM stage_chunks($1, $2, $3, $4, $5)", l.Job, l.Unit, c.First, c.Sizes, c.Contents)
}

// ErrStagedChunksGone says that a unit's saved place counts on chunks that are not stored.
var ErrStagedChunksGone = errors.New("some of the unit's staged solutions are gone")

// Commit stores a unit's result and solutions, and to refill, offers a unit in its place.
// A late result is as good as any, and a second one is only compared with the first, so it is safe to repeat.
func (db *DB) Commit(ctx context.Context, l Lease, r Result, refill bool) (Receipt, error) {
	if l.Check != nil && !l.Verifies {
		return db.commitCheck(ctx, l, r)
	}
	const noDataFound = "P0002"
	receipt, err := postgres.Only(postgres.Write(ctx, db.calls.ForRows(int(r.Chunks.First)), pgx.RowTo[Receipt],
		"SELECT to_json(commit_unit($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, nullif($14, '')))",
		l.Worker, l.Job, l.JobCreated, l.Unit, l.PlanUnit, postgres.Count{Int: r.Count}, postgres.Columns(r.Solution),
		r.CPU.Seconds(), r.Wall.Seconds(), r.Chunks.First, r.Chunks.Sizes, r.Chunks.Contents, refill, r.Code))
	if postgres.Code(err) == noDataFound {
		err = ErrStagedChunksGone
	}
	return receipt, err
}

// Quick are units of one job that ended before they were claimed, and that have only a count.
type Quick struct {
	Tickets []Ticket
	Units   []int64
	Counts  []postgres.Count
	CPU     []float64 // seconds
	Wall    time.Duration
}

// Add adds a unit.
func (q *Quick) Add(l Lease, r Result) {
	q.Tickets, q.Units = append(q.Tickets, l.Ticket), append(q.Units, l.Unit)
	q.Counts, q.CPU, q.Wall = append(q.Counts, postgres.Count{Int: r.Count}), append(q.CPU, r.CPU.Seconds()), q.Wall+r.Wall
}

// CommitQuick stores those of the units whose offers still stand, and returns their tickets. The lease is any one of theirs.
func (db *DB) CommitQuick(ctx context.Context, l Lease, q Quick, refill bool) (stored []Ticket, _ Receipt, _ error) {
	type outcome struct {
		Stored  []Ticket
		Receipt Receipt
	}
	o, err := postgres.Only(postgres.Write(ctx, db.calls, pgx.RowToStructByName[outcome],
		"SELECT stored::text[], to_json(done) AS receipt FROM commit_quick_units($1, $2, $3, $4::text[]::uuid[], $5, $6, $7, $8, $9)",
		l.Worker, l.Job, l.JobCreated, q.Tickets, q.Units, q.Counts, q.CPU, q.Wall.Seconds(), refill))
	return o.Stored, o.Receipt, err
}
