// Package store reads the results and solution sets that queens keeps in Postgres.
// It never writes, so a read-only role will do.
package store

import (
	"context"

	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

type (
	// A Job is one run of a problem. Its Answer is set once its State is [Done], and stands unless it is Disputed.
	// Its method Published says whether that "matches" the published value, "disagrees" or is "new".
	Job = store.Job
	// A JobID identifies a job.
	JobID = store.JobID
	// A State is where a job stands: "queued", "running", "paused", "done", "failed" or "cancelled".
	State = store.State
	// A Set reads a job's solutions: Size is their number, and At gives one by its rank, which counts
	// from 0 in lexicographic order. It is not safe for concurrent use.
	Set = store.Set
)

// Done is the state of a job that has its answer.
const Done = store.Done

// ErrNotFound matches errors about what does not exist or is not computed yet.
var ErrNotFound = store.ErrNotFound

// A Store reads one database. Each of its calls has a deadline. It is safe for concurrent use.
type Store struct{ store *store.Store }

// Open connects to the database at a postgres:// URL. It fails unless that has this build's schema.
func Open(ctx context.Context, url string) (*Store, error) {
	opened, err := store.Open(ctx, url)
	if err != nil {
		return nil, err
	}
	return &Store{opened}, nil
}

// Close closes the connections.
func (s *Store) Close() { s.store.Close() }

// Job returns a job as it stands now.
func (s *Store) Job(ctx context.Context, id JobID) (Job, error) { return s.store.Job(ctx, id) }

// Latest returns the newest finished job of a problem and goal. A set answers a count that has no job of its own.
func (s *Store) Latest(ctx context.Context, p solver.Problem, goal solver.Goal) (Job, error) {
	return s.store.Latest(ctx, p, goal)
}

// Set opens the solutions of a finished job with the goal [solver.All].
func (s *Store) Set(job Job) (*Set, error) { return s.store.Set(job) }
