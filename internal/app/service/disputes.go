package service

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// disputes explains each of some results that does not stand.
func disputes(ctx context.Context, from *store.Store, results []store.Result) error {
	var errs []error
	for _, r := range results {
		var newest store.Job
		for _, job := range r.Jobs {
			if job.Disputed && job.ID > newest.ID {
				newest = job
			}
		}
		errs = append(errs, dispute(ctx, from, newest))
	}
	return fault.All(errs...)
}

// dispute says what speaks against the results of a job's problem, and is nil if they stand.
func dispute(ctx context.Context, from *store.Store, about store.Job) error {
	if !about.Disputed {
		return nil
	}
	history, err := from.History(ctx, about.Spec.Problem)
	if err != nil {
		return err
	}
	evidence, err := from.Evidence(ctx, record.List(history, func(j store.Job) store.JobID { return j.ID })...)
	if err != nil {
		return err
	}
	var reasons []string
	open := slices.DeleteFunc(evidence.Findings, func(f store.Finding) bool { return f.Settled })
	for _, f := range slices.CompactFunc(open, func(f, g store.Finding) bool { return f.Job == g.Job }) {
		reasons = append(reasons, fmt.Sprintf("job %d %s", f.Job, f.Detail))
	}
	for _, c := range slices.CompactFunc(evidence.Conflicts, func(c, d store.Conflict) bool { return c.Job == d.Job }) {
		reasons = append(reasons, fmt.Sprintf("job %d has two values for unit %d", c.Job, c.Unit))
	}
	for _, job := range history {
		if job.Repairing {
			reasons = append(reasons, fmt.Sprintf("the repair of job %d has not ended", job.ID))
		}
	}
	reasons = append(reasons, claims(history, len(reasons) == 0)...)
	return fault.AdviseOn(cmp.Or(about.Verifies, about.ID), fault.RepairJob,
		fault.Disagreement("%s is disputed: %s", record.Title(about.Spec.Problem, about.Names), strings.Join(reasons, "; ")))
}

// claims names the last job that gave each answer, if there are several: of every goal, or else only the totals.
func claims(history []store.Job, everyGoal bool) (named []string) {
	seen := map[string]bool{}
	for _, job := range slices.Backward(history) {
		goal, answer := job.Spec.Goal, job.Answer.Count.String()
		if job.State == store.Done && !seen[answer] && (everyGoal || goal == solver.Count || goal == solver.All) {
			seen[answer], named = true, append(named, fmt.Sprintf("job %d gave %s (%s)", job.ID, answer, goal))
		}
	}
	if len(named) < 2 {
		return nil
	}
	return named
}

// noteDamage passes on the error of reading a job's units or solutions. If that has shown damage,
// it has the job audited, so that other readers learn of it too. A role that may only read cannot do that.
func (s *Service) noteDamage(ctx context.Context, job record.Job, err error) error {
	if errors.Is(err, store.ErrDisagreement) && !job.Disputed {
		if client, unreachable := s.writer(ctx, local.Database); unreachable == nil {
			_, _ = client.Audit(ctx, job.Job)
		}
	}
	return err
}
