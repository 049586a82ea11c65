package compute

import (
	"context"
	"io"
	"math/big"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/audit"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// An AuditRequest asks for the ledgers of one plan to be checked, with no server.
type AuditRequest struct {
	Paths []string
	Stdin io.Reader
	// Sample is how many units to recompute at most.
	Sample, Seed int64
	Fast         bool // recomputes with the code that solves
	// Recomputing is called before that starts, and Progress after each unit.
	Recomputing func(Recheck)
	Progress    func(done, units int64)
}

// An Audited is the answer to an AuditRequest.
type Audited struct {
	Audit record.Audit
	// Faults has the disagreements. Missing units are only in the record.
	Faults error
}

// ErrNoUnits is the error for ledgers that have only their headers.
var ErrNoUnits = fault.NotFound("no ledger has a finished unit yet")

// Audit holds each line to the plan, compares repeats, and adds the units up.
func Audit(ctx context.Context, r AuditRequest) (Audited, error) {
	tally := audit.NewTally(nil)
	if err := tally.ReadFiles(ctx, r.Paths, r.Stdin); err != nil {
		return Audited{}, err
	}
	if tally.Plan == nil {
		return Audited{}, ErrNoUnits
	}
	sample := tally.Sample(r.Sample, r.Seed)
	if err := r.recompute(ctx, tally, sample); err != nil {
		return Audited{}, err
	}
	a := Audited{record.NewAudit(tally, int64(len(sample))), tally.Findings.Err()}
	if a.Faults == nil && a.Audit.UnitsMissing == 0 {
		a.judgeTotal(tally.Plan.Spec(), tally.Total())
	}
	return a, nil
}

func (r AuditRequest) recompute(ctx context.Context, tally *audit.Tally, sample []int64) error {
	if len(sample) == 0 {
		return nil
	}
	size, done := int64(len(sample)), int64(0)
	r.Recomputing(NewRecheck(tally.Plan.Spec(), size, tally.Present, tally.CPUSeconds/float64(tally.Present), r.Fast))
	values := map[int64]*big.Int{}
	err := unitRun{plan: tally.Plan, recheck: !r.Fast, finished: func(unit int64, value *big.Int, _ time.Duration) error {
		values[unit], done = value, done+1
		r.Progress(done, size)
		return nil
	}}.run(ctx, slices.Values(sample))
	if err != nil {
		return err
	}
	for _, unit := range sample {
		if err := tally.Compare(unit, values[unit]); err != nil {
			return err
		}
	}
	return nil
}

// judgeTotal compares a total with what is published, and keeps it in the record if nothing speaks against it.
func (a *Audited) judgeTotal(spec solver.Spec, total *big.Int) {
	published, symmetric := solver.Published(spec.Problem, spec.Goal), solver.PublishedSymmetric(spec.Problem)
	switch spec.Goal {
	case solver.Fundamental:
		published, symmetric = symmetric, nil // Its units count only the symmetric solutions.
	case solver.First:
		symmetric = nil
	}
	var faults []error
	a.Audit.Published, a.Audit.Symmetry = new(store.NewValue), new(store.NewValue)
	if published != nil {
		if *a.Audit.Published = store.Matches; published.Cmp(total) != 0 {
			*a.Audit.Published = store.Disagrees
			faults = append(faults, fault.Disagreement("the units add up to %v, but the published value is %v", total, published))
		}
	}
	if symmetric != nil {
		*a.Audit.Symmetry = store.Matches
		if _, err := solver.FundamentalCount(total, symmetric); err != nil {
			*a.Audit.Symmetry = store.Disagrees
			faults = append(faults, fault.Disagreement("the units add up to %v, but that and the published %v for the symmetric solutions make no multiple of 8", total, symmetric))
		}
	}
	if a.Faults = fault.All(faults...); a.Faults == nil {
		a.Audit.Total = record.Digits(total.String())
	}
}
