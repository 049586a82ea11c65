package state

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// How often a unit may end badly before its job fails.
const (
	MaxFailures = 3
	MaxLosses   = 10
)

// A Lease is a unit that a worker has taken, and all that it needs to solve it.
type Lease struct {
	Ticket     Ticket
	Worker     store.WorkerID
	Job        store.JobID
	JobCreated time.Time // tells the job from one that a restore has given its id
	Unit       int64
	OfferedAt  time.Time

	Spec      solver.Spec
	PlanUnit  int64  // the unit to compute, which differs from Unit in a sampled verification
	Verifies  bool   // its job is a verification
	HasChecks bool   // its job makes checks due
	Check     *Check // nil if it was offered
	// Unreadable says why this build cannot decode the problem, if it cannot.
	Unreadable error

	MaxSolutions int64    // of the job's set
	Room         int64    // how many more solutions that set may take
	SecondsLeft  *float64 // of the job's CPU time, if it has a limit

	Place      []byte  // where an earlier worker left off
	CPUSeconds float64 // that earlier workers spent
}

// Claim takes an offered unit for one term. It reports false if the offer no longer stands.
func (db *DB) Claim(ctx context.Context, ticket Ticket, worker store.WorkerID, term time.Duration) (Lease, bool, error) {
	scan := func(row pgx.CollectableRow) (Lease, error) {
		l, board := Lease{Ticket: ticket, Worker: worker}, []byte(nil)
		err := row.Scan(&l.Job, &l.JobCreated, &l.Unit, &l.PlanUnit, &l.OfferedAt, &board, &l.Spec.Goal, &l.Spec.Method, &l.Spec.Version,
			&l.Verifies, &l.HasChecks, &l.MaxSolutions, &l.Room, &l.SecondsLeft, &l.Place, &l.CPUSeconds)
		l.Unreadable = l.Spec.Problem.UnmarshalBinary(board)
		return l, err
	}
	leases, err := postgres.Write(ctx, db.calls, scan, `
		SELECT job, job_created, unit, plan_unit, offered_at, board, goal, method, plan_version,
		       verifies, has_checks, coalesce(max_solutions, 0), coalesce(room, 0), cpu_left, place, cpu_seconds
		FROM claim_unit($1::text::uuid, $2, $3)`, ticket, worker, term)
	if len(leases) == 0 {
		return Lease{}, false, err
	}
	return leases[0], true, nil
}

// ErrSetTooLarge is the cause with which to hand back a unit that has no room for its solutions.
var ErrSetTooLarge = errors.New("the set has more solutions than its limit")

// HandBack gives up a unit with its last report, and to refill, offers a unit
// in its place. That costs no attempt unless there is a cause.
func (db *DB) HandBack(ctx context.Context, l Lease, last Report, cause error, refill bool) (Receipt, error) {
	var message *string
	var outgrown *int64
	if errors.Is(cause, ErrSetTooLarge) {
		outgrown = &l.MaxSolutions
	} else if cause != nil {
		message = new(text(cause.Error()))
	}
	last.Ticket = l.Ticket
	return postgres.Only(postgres.Write(ctx, db.calls, pgx.RowTo[Receipt],
		"SELECT to_json(hand_back($1, json_populate_record(NULL::report, $2), $3, $4, $5, $6))", l.Worker, last, message, MaxFailures, outgrown, refill))
}

// A Loss is a lease that its worker stopped renewing.
type Loss struct {
	Job    store.JobID
	Unit   int64
	Losses int
	LetGo  bool // its worker is still live, so it does not count
}

// Reap takes back expired leases, and fails the job of a unit that keeps being lost.
func (db *DB) Reap(ctx context.Context) ([]Loss, error) {
	return postgres.Write(ctx, db.calls, pgx.RowToStructByName[Loss], "SELECT * FROM reap_leases($1)", MaxLosses)
}
