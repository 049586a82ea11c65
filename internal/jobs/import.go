package jobs

import (
	"cmp"
	"context"
	"iter"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/label"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// An ImportRequest brings units of a count that were computed elsewhere.
type ImportRequest struct {
	// Spec is that of the plan by which the units are numbered.
	Spec solver.Spec
	// Units must each name a file in Worker.ImportedFrom. An error among them ends the import.
	Units iter.Seq2[store.Unit, error]
	// DoubleCheck and Seed are as in a [Request].
	DoubleCheck float64
	Seed        *int64
	// Submitter is noted on a job that is made.
	Submitter string
}

// An Import says what became of the units of a request. Those that it does not count were on record already.
type Import struct {
	Job  store.JobID
	Made bool // there was no job to take them
	// Added were new to the job. Agreeing and Differing were further computations of units that it had.
	Added, Agreeing, Differing int64
}

// Check says what is wrong with a request, as far as that takes neither a database nor its units.
func (r ImportRequest) Check() error {
	_, err := r.draft()
	return err
}

func (r ImportRequest) draft() (*state.Draft, error) {
	if goal := cmp.Or(r.Spec.Goal, solver.Count); goal != solver.Count {
		return nil, fault.Invalid("only counts can be imported, and these units have the goal %s", goal)
	}
	draft, err := Request{Spec: r.Spec, ExactVersion: true, DoubleCheck: r.DoubleCheck, Seed: r.Seed, Submitter: r.Submitter}.draft()
	if err != nil {
		return nil, err
	}
	draft.AnyMethod = false
	return draft, label.CheckSubmitter(r.Submitter)
}

// Import adds all of the units to a job of their plan, or none: to one under way, or else a finished or a
// failed one, or else a new one. A value that differs from the job's is a conflict, which a job under way puts to a vote.
func (c *Client) Import(ctx context.Context, r ImportRequest) (Import, error) {
	draft, err := r.draft()
	if err != nil {
		return Import{}, err
	}
	batch, err := c.db.NewBatch(ctx, draft)
	if err != nil {
		return Import{}, err
	}
	defer batch.Discard(ctx)
	for unit, err := range r.Units {
		if err == nil && (unit.Number < 0 || unit.Number >= draft.Units || unit.Value == nil || unit.Worker.ImportedFrom == "") {
			err = fault.Invalid("unit %d is not in the plan, has no value or names no file", unit.Number)
		}
		if err == nil {
			err = batch.Add(ctx, unit)
		}
		if err != nil {
			return Import{}, err
		}
	}
	intake, err := batch.Commit(ctx)
	if err != nil {
		return Import{}, err
	}
	c.db.SettleOverdue(ctx)
	c.start(ctx)
	return Import(intake), nil
}
