package service

import (
	"cmp"
	"context"
	"errors"
	"iter"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// Ledger returns a job, and its finished units in order, each with its repeats if those are wanted. They are read as they are asked for.
func (s *Service) Ledger(ctx context.Context, id store.JobID, repeats bool) (record.Job, iter.Seq2[ledgerfile.Line, error], error) {
	from, err := s.reader(ctx)
	if err != nil {
		return record.Job{}, nil, err
	}
	stored, err := from.Job(ctx, id)
	if err != nil {
		return record.Job{}, nil, err
	}
	plan, err := solver.NewPlan(stored.Spec)
	job := record.NewJob(stored)
	lines := func(yield func(ledgerfile.Line, error) bool) {
		enough := errors.New("no more lines are wanted")
		err := from.Ledger(ctx, id, repeats, func(u store.Unit) error {
			if u.Number >= plan.Units() {
				return fault.Disagreement("job %d has a unit %d, but its plan has only %d", id, u.Number, plan.Units())
			}
			if !yield(record.NewLedgerLine(&job, u, plan.Describe(u.Number)), nil) {
				return enough
			}
			return nil
		})
		if err != nil && !errors.Is(err, enough) {
			yield(ledgerfile.Line{}, err)
		}
	}
	return job, lines, cmp.Or(stored.CheckUnitsKept(), err)
}
