package service

import (
	"cmp"
	"context"
	"math/big"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Ledger is the finished units of a job.
type Ledger struct {
	Job record.Job
	// Each yields the lines in order, until yield returns an error.
	Each func(yield func(ledgerfile.Line) error) error
	// Faults explains a dispute.
	Faults error
}

// Ledger opens a job's ledger. Each unit is followed by the values that dispute it, and by its other repeats if those are wanted.
func (s *Service) Ledger(ctx context.Context, id store.JobID, repeats bool) (Ledger, error) {
	from, err := s.reader(ctx)
	if err != nil {
		return Ledger{}, err
	}
	stored, err := from.Job(ctx, id)
	if err != nil {
		return Ledger{}, err
	}
	plan, err := solver.NewPlan(stored.Spec)
	job := record.NewJob(stored)
	each := func(yield func(ledgerfile.Line) error) error {
		sum, last := new(big.Int), int64(-1)
		err := from.Ledger(ctx, id, repeats, func(u store.Unit) error {
			if u.Number >= plan.Units() {
				return fault.AdviseOn(id, fault.RepairJob, fault.Disagreement("job %d has a unit %d, but its plan has only %d", id, u.Number, plan.Units()))
			}
			if u.Number > last {
				sum, last = sum.Add(sum, u.Value), u.Number
			}
			return yield(record.NewLedgerLine(&job, u, plan.Describe(u.Number)))
		})
		if result := stored.Answer.Count; err == nil && result != nil && !job.Disputed && job.Goal != solver.Fundamental && sum.Cmp(result) != 0 {
			err = fault.AdviseOn(id, fault.RepairJob, fault.Disagreement("job %d does not add up: these units give %v, but its result is %v", id, sum, result))
		}
		return s.noteDamage(ctx, job, err)
	}
	disputed := dispute(ctx, from, stored)
	if gone := stored.CheckUnitsKept(); gone != nil {
		err = cmp.Or(disputed, gone)
	}
	return Ledger{job, each, disputed}, err
}
