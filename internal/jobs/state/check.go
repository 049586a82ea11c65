package state

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Check is a finished unit that one worker is to compute again. It is claimed like an offer.
type Check struct {
	Ticket Ticket
	solver.Way
}

// TakeCheck gives a worker its next check for one term. It reports false if none suits the worker, or if other work comes first.
func (db *DB) TakeCheck(ctx context.Context, worker store.WorkerID, term time.Duration) (Check, bool, error) {
	checks, err := postgres.Write(ctx, db.calls, pgx.RowToStructByName[Check],
		"SELECT its_ticket::text AS ticket, NOT independent AS fast, backtracks AS plain FROM take_check($1, $2)", worker, term)
	if len(checks) == 0 {
		return Check{}, false, err
	}
	return checks[0], true, nil
}

// CheckNews is what a worker needs to know about checks.
type CheckNews struct {
	Reviewed bool   // some finished units were looked through for checks, and more may wait
	Due      bool   // TakeCheck would give it one
	Yielding Ticket // a unit of its own that owes that check its slot, if any
}

// LookForChecks looks for a check that suits a worker, and through a page of finished units that may need checks.
func (db *DB) LookForChecks(ctx context.Context, worker store.WorkerID) (CheckNews, error) {
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowToStructByName[CheckNews],
		"SELECT review_some() AS reviewed, due, coalesce(yielding::text, '') AS yielding FROM look_for_checks($1)", worker))
}

func (db *DB) commitCheck(ctx context.Context, l Lease, r Result) (Receipt, error) {
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[Receipt], "SELECT to_json(commit_check($1, $2, $3, $4, $5::text::uuid, $6, nullif($7, ''), $8))",
		l.Worker, l.Job, l.JobCreated, l.Unit, l.Ticket, postgres.Count{Int: r.Count}, r.Code, r.CPU.Seconds()))
}
