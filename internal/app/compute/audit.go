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
	"github.com/queens/queens/internal/base/sample"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// An AuditRequest asks for the ledgers of one plan to be checked, with no server.
type AuditRequest struct {
	Paths []string
	Stdin io.Reader
	// Sample is how many units to recompute at most, drawn by the Seed, or for nil by a random one.
	Sample int64
	Seed   *int64
	// Named units are recomputed in place of a sample.
	Named   []int64
	Way     solver.Way
	Threads int // 0 for as many as the CPUs and memory allow
	// Recomputing is called before that starts, and Rechecked after each unit.
	Recomputing func(Recheck)
	Rechecked   func(Rechecked)
}

// Rechecked is a unit that has been recomputed.
type Rechecked struct {
	Unit   int64
	Code   solver.Code
	CPU    time.Duration
	Agrees bool
}

// An Audited is the answer to an AuditRequest.
type Audited struct {
	Audit record.Audit
	// Left are the units that were not recomputed since the context ended. There is no total then.
	Left []int64
	// Faults has the disagreements. Missing units are only in the record.
	Faults error
}

// ErrNoUnits is the error for ledgers that have only their headers.
var ErrNoUnits = fault.NotFound("no ledger has a finished unit yet")

// Audit holds each line to the plan, compares repeats, and adds the units up.
func Audit(ctx context.Context, r AuditRequest) (Audited, error) {
	tally := audit.NewTally()
	if err := tally.ReadFiles(ctx, r.Paths, r.Stdin); err != nil {
		return Audited{}, err
	}
	if tally.Plan == nil {
		return Audited{}, ErrNoUnits
	}
	units, seed, err := r.pick(tally)
	if err != nil {
		return Audited{}, err
	}
	done, err := r.recompute(ctx, tally, units, seed)
	if err != nil && ctx.Err() == nil {
		return Audited{}, err
	}
	a := Audited{Audit: record.NewAudit(tally, record.NewRechecks(seed, done)), Faults: tally.Findings.Err()}
	a.Left = slices.DeleteFunc(units, func(unit int64) bool { _, finished := done[unit]; return finished })
	if a.Faults == nil && a.Audit.UnitsMissing == 0 && len(a.Left) == 0 {
		a.judgeTotal(tally.Plan.Spec(), tally.Total())
	}
	return a, nil
}

// pick returns the units to recompute, and the seed if they were drawn.
func (r AuditRequest) pick(tally *audit.Tally) (units []int64, seed *int64, _ error) {
	if r.Sample > 0 {
		seed = new(sample.Seed(r.Seed))
		return tally.Sample(r.Sample, *seed), seed, nil
	}
	for _, unit := range r.Named {
		if !tally.Has(unit) {
			return nil, nil, fault.NotFound("the ledgers have no unit %d: those of their plan are numbered from 0 to %d", unit, tally.Plan.Units()-1)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(r.Named))), nil, nil
}

// recompute compares each unit as it ends, and returns those that did with their codes, also with an error.
func (r AuditRequest) recompute(ctx context.Context, tally *audit.Tally, units []int64, seed *int64) (map[int64]solver.Code, error) {
	if len(units) == 0 {
		return nil, nil
	}
	price, done := NewRecheck(tally.Plan, int64(len(units)), tally.Present, tally.CPUSeconds/float64(tally.Present), r.Way), map[int64]solver.Code{}
	price.Seed = seed
	r.Recomputing(price)
	run := unitRun{plan: tally.Plan, recheck: &r.Way, threads: r.Threads, finished: func(unit int64, value *big.Int, cpu time.Duration) error {
		agrees, err := tally.Compare(unit, value)
		if err == nil {
			done[unit] = tally.Plan.RecheckCode(unit, r.Way)
			r.Rechecked(Rechecked{unit, done[unit], cpu, agrees})
		}
		return err
	}}
	return done, run.run(ctx, slices.Values(units))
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
