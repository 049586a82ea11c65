package service

import (
	"cmp"
	"context"
	"errors"

	"github.com/queens/queens/internal/app/audit"
	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// DefaultSample is how many units a verification recomputes unless it is told.
const DefaultSample = 8

// A VerifyRequest asks for the finished units of a job to be checked.
type VerifyRequest struct {
	Job store.JobID
	// With a sample of no units, they are only added up.
	jobs.Sample
}

// Verify adds up a job's units. With a sample it then starts a recheck, whose
// outcome Wait gives; with none, or beside the error of units that do not add up, it returns the outcome itself.
func (s *Service) Verify(ctx context.Context, r VerifyRequest) (*compute.Recheck, Outcome, error) {
	level, onlyAdds := local.Working, r.Units == 0 && len(r.Named) == 0
	if onlyAdds {
		level = local.Database
	}
	client, err := s.writer(ctx, level)
	if err != nil {
		return nil, Outcome{}, err
	}
	job, err := client.Audit(ctx, r.Job)
	switch {
	case errors.Is(err, store.ErrDisagreement):
		return nil, concludeVerification(ctx, client.Store(), job.ID, store.Job{}), err
	case errors.Is(err, store.ErrNotFound):
		return nil, Outcome{}, cmp.Or(dispute(ctx, client.Store(), job), err)
	case err != nil:
		return nil, Outcome{}, err
	}
	if onlyAdds {
		return nil, concludeVerification(ctx, client.Store(), job.ID, store.Job{}), nil
	}
	made, err := client.Verify(ctx, job, r.Sample)
	if err != nil {
		return nil, Outcome{}, err
	}
	plan, seconds, err := costOfAUnit(ctx, client.Store(), job)
	if err != nil {
		return nil, Outcome{}, err
	}
	recheck := compute.NewRecheck(plan, made.Units, made.Among, seconds, r.Way)
	recheck.Job, recheck.Seed = made.Job, made.Seed
	return &recheck, Outcome{}, nil
}

// PriceOfVerifying is that of recomputing the default sample of a job in some way.
func (s *Service) PriceOfVerifying(ctx context.Context, id store.JobID, way solver.Way) (request.Price, error) {
	from, err := s.reader(ctx)
	if err != nil {
		return request.Price{}, err
	}
	job, err := from.Job(ctx, id)
	if err != nil {
		return request.Price{}, err
	}
	plan, seconds, err := costOfAUnit(ctx, from, job)
	if err != nil {
		return request.Price{}, err
	}
	return request.Price{Known: compute.NewRecheck(plan, min(DefaultSample, job.UnitsDone), job.UnitsDone, seconds, way).GuessedCPUSeconds}, nil
}

// costOfAUnit returns a job's plan, and the CPU seconds that solving a unit has taken on average, or 0.
func costOfAUnit(ctx context.Context, from *store.Store, job store.Job) (_ *solver.Plan, seconds float64, _ error) {
	plan, badPlan := solver.NewPlan(job.Spec)
	activity, err := from.Activity(ctx, job)
	for _, unit := range activity.Units {
		seconds += unit.CPUSeconds / float64(len(activity.Units))
	}
	return plan, seconds, cmp.Or(badPlan, err)
}

// concludeVerification reports on a job and its finished recheck, which is zero if it has none.
func concludeVerification(ctx context.Context, from *store.Store, id store.JobID, by store.Job) Outcome {
	job, err := from.Job(ctx, id)
	if err != nil {
		return Outcome{Faults: err}
	}
	plan, err := solver.NewPlan(job.Spec)
	if err != nil {
		return Outcome{Faults: err}
	}
	evidence, badEvidence := from.Evidence(ctx, id)
	rechecks, badRechecks := rechecksOf(ctx, from, by)
	subtotals, badSubtotals := subtotalsOf(ctx, from, id, plan)
	if err := cmp.Or(badEvidence, badRechecks, badSubtotals); err != nil {
		return Outcome{Faults: err}
	}
	outcome := Outcome{Verifications: []record.Verification{record.NewVerification(job, by, plan, evidence, rechecks, subtotals)}}
	switch {
	case job.Disputed:
		outcome.Faults = dispute(ctx, from, job)
	case len(evidence.Conflicts) > 0:
		next := map[bool]fault.Remedy{false: fault.AwaitJob, true: fault.UnpauseJob}[job.State == store.Paused]
		outcome.Faults = fault.AdviseOn(id, next, fault.Disagreement("job %d has a unit with two values, and ends only when a vote has decided", id))
	case by.UnitsDiffering > 0:
		outcome.Faults = fault.Disagreement("job %d had a unit with two values, and a vote has decided it", id)
	}
	return outcome
}

func rechecksOf(ctx context.Context, from *store.Store, by store.Job) (record.Rechecks, error) {
	if by.ID == 0 {
		return record.NewRechecks(nil, nil), nil
	}
	codes, enough := map[int64]solver.Code{}, errors.New("these show every code")
	err := from.Ledger(ctx, by.ID, false, func(u store.Unit) error {
		if codes[u.Number] = u.Code; len(codes) > jobs.MaxSample {
			return enough
		}
		return nil
	})
	rechecks := record.NewRechecks(by.Seed, codes)
	if errors.Is(err, enough) {
		rechecks.RecheckedUnits, err = nil, nil
	}
	return rechecks, err
}

func subtotalsOf(ctx context.Context, from *store.Store, id store.JobID, plan *solver.Plan) (*audit.Subtotals, error) {
	subtotals, last := audit.NewSubtotals(plan), int64(-1)
	if len(subtotals.Layers) == 0 {
		return subtotals, nil
	}
	return subtotals, from.Ledger(ctx, id, false, func(u store.Unit) error {
		if u.Number > last && u.Number < plan.Units() { // The values that dispute a unit follow it.
			subtotals.Add(u.Number, u.Value)
		}
		last = u.Number
		return nil
	})
}
