package service

import (
	"cmp"
	"context"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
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
// outcome Wait gives; with none it returns the outcome itself.
func (s *Service) Verify(ctx context.Context, r VerifyRequest) (*compute.Recheck, Outcome, error) {
	level := local.Working
	if r.Units == 0 {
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
	if r.Units == 0 {
		return nil, concludeVerification(ctx, client.Store(), job.ID, store.Job{}), nil
	}
	made, err := client.Verify(ctx, job, r.Sample)
	if err != nil {
		return nil, Outcome{}, err
	}
	computed := job.UnitsDone
	if job.DoubleCheck > 0 {
		computed += job.UnitsChecked // Its checks are in its CPU time.
	}
	recheck := compute.NewRecheck(job.Spec, made.Units, made.Among, job.CPUSeconds/float64(computed), r.Fast)
	recheck.Job = made.Job
	return &recheck, Outcome{}, nil
}

// concludeVerification reports on a job and its finished recheck, which is zero if it has none.
func concludeVerification(ctx context.Context, from *store.Store, id store.JobID, by store.Job) Outcome {
	job, err := from.Job(ctx, id)
	if err != nil {
		return Outcome{Faults: err}
	}
	conflicts, badConflicts := from.Conflicts(ctx, id)
	decided, badDecided := from.DecidedConflicts(ctx, id)
	plan, badPlan := solver.NewPlan(job.Spec)
	if err := cmp.Or(badConflicts, badDecided, badPlan); err != nil {
		return Outcome{Faults: err}
	}
	verification := record.NewVerification(job, by, plan, conflicts, decided)
	outcome := Outcome{Verifications: []record.Verification{verification}, Faults: compute.ContradictsPublished(job)}
	if !verification.Agrees {
		outcome.Faults = conflictIn(job, len(conflicts) > 0)
	}
	return outcome
}

// conflictIn reports that a unit of a job got two values, with what can settle that if it is still open.
func conflictIn(job store.Job, open bool) error {
	disputed := fault.Disagreement("job %d is disputed", job.ID)
	switch {
	case !open:
		return fault.Disagreement("job %d had a unit with two values, and a vote has decided it", job.ID)
	case job.State == store.Done && job.Spec.Goal == solver.Count:
		return fault.AdviseOn(job.ID, fault.ImportAndVote, disputed)
	case job.State == store.Done || job.Spec.Goal == solver.First || job.Spec.Goal == solver.All:
		return fault.Advise(fault.ReplaceWrongJob, disputed)
	case job.DoubleCheck > 0:
		return fault.AdviseOn(job.ID, fault.WatchJob, fault.Disagreement("job %d is disputed until a third computation decides", job.ID))
	case job.State == store.Failed:
		return fault.AdviseOn(job.ID, fault.ResumeAndVote, disputed)
	}
	return fault.Advise(fault.PutToVote, disputed)
}
