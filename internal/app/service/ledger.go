package service

import (
	"cmp"
	"context"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// Ledger returns a job, and a function that yields its finished units in order until yield returns an error.
// Each is followed by its repeats, if those are wanted.
func (s *Service) Ledger(ctx context.Context, id store.JobID, repeats bool) (record.Job, func(yield func(ledgerfile.Line) error) error, error) {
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
	lines := func(yield func(ledgerfile.Line) error) error {
		return from.Ledger(ctx, id, repeats, func(u store.Unit) error {
			if u.Number >= plan.Units() {
				return fault.Disagreement("job %d has a unit %d, but its plan has only %d", id, u.Number, plan.Units())
			}
			return yield(record.NewLedgerLine(&job, u, plan.Describe(u.Number)))
		})
	}
	return job, lines, cmp.Or(stored.CheckUnitsKept(), err)
}
