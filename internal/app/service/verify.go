package service

import (
	"cmp"
	"context"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A VerifyRequest asks for a finished job to be checked.
type VerifyRequest struct {
	Job store.JobID
	// Sample is how many units to recompute at most. With 0 they are only added up.
	Sample, Seed int64
}

// A Recheck is a job that recomputes some units of another.
type Recheck struct {
	Job               store.JobID
	Sample, Units     int64
	GuessedCPUSeconds float64
}

// newRecheck prices a sample of units that took some CPU seconds each.
func newRecheck(spec solver.Spec, sample, units int64, secondsEach float64, fast bool) Recheck {
	r := Recheck{Sample: sample, Units: units, GuessedCPUSeconds: float64(sample) * secondsEach}
	if !fast {
		r.GuessedCPUSeconds *= guessRecheckFactor(spec)
	}
	return r
}

// Verify adds up a job's units. With a sample it then starts a recheck, whose
// outcome Wait gives; with none it returns the outcome itself.
func (s *Service) Verify(ctx context.Context, r VerifyRequest) (*Recheck, Outcome, error) {
	level := local.Working
	if r.Sample == 0 {
		level = local.Database
	}
	client, err := s.writer(ctx, level)
	if err != nil {
		return nil, Outcome{}, err
	}
	job, err := client.Audit(ctx, r.Job)
	if err != nil {
		return nil, Outcome{}, err
	}
	if r.Sample == 0 {
		return nil, concludeVerification(ctx, client.Store(), job.ID, store.Job{}), nil
	}
	recheck := new(newRecheck(job.Spec, min(r.Sample, job.Units), job.Units, job.CPUSeconds/float64(job.Units), false))
	recheck.Job, err = client.Verify(ctx, job, recheck.Sample, r.Seed)
	return recheck, Outcome{}, err
}

// concludeVerification reports on a job and its finished recheck, which is zero if it has none.
func concludeVerification(ctx context.Context, from *store.Store, id store.JobID, by store.Job) Outcome {
	job, err := from.Job(ctx, id)
	if err != nil {
		return Outcome{Faults: err}
	}
	conflicts, badConflicts := from.Conflicts(ctx, id)
	plan, badPlan := solver.NewPlan(job.Spec)
	if err := cmp.Or(badConflicts, badPlan); err != nil {
		return Outcome{Faults: err}
	}
	outcome := Outcome{Verifications: []record.Verification{record.NewVerification(job, by, plan, conflicts)}, Faults: contradictsPublished(job)}
	if len(conflicts) > 0 {
		outcome.Faults = fault.Advise(fault.ReplaceWrongJob, fault.Disagreement("job %d is disputed", id))
	}
	return outcome
}
