package service

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/store"
)

// doubts reports the results that are disputed, or that differ from the published value.
func doubts(ctx context.Context, from *store.Store, results []store.Result) error {
	var errs []error
	for _, r := range results {
		for _, goal := range slices.Sorted(maps.Keys(r.Jobs)) {
			job := r.Jobs[goal]
			if job.Disputed {
				errs = append(errs, dispute(ctx, from, job))
				break
			}
			errs = append(errs, compute.ContradictsPublished(job))
		}
	}
	return fault.All(errs...)
}

// dispute names the last job that gave each answer, and those whose units are in conflict.
func dispute(ctx context.Context, from *store.Store, about store.Job) error {
	history, err := from.History(ctx, about.Spec.Problem)
	if err != nil {
		return err
	}
	var claims []string
	var ids []store.JobID
	seen := map[string]bool{}
	for _, job := range slices.Backward(history) {
		if claim := fmt.Sprint(job.Answer.Count, " (", job.Spec.Goal, ")"); job.State == store.Done && !seen[claim] {
			seen[claim], claims = true, append(claims, fmt.Sprintf("job %d gave %s", job.ID, claim))
		}
		ids = append(ids, job.ID)
	}
	conflicts, err := from.Conflicts(ctx, ids...)
	if err != nil {
		return err
	}
	for _, c := range slices.CompactFunc(conflicts, func(c, d store.Conflict) bool { return c.Job == d.Job }) {
		claims = append(claims, fmt.Sprintf("job %d has two values for unit %d", c.Job, c.Unit))
	}
	return fault.Advise(fault.FindWrongJob,
		fault.Disagreement("%s is disputed: %s", record.Title(about.Spec.Problem, about.Names), strings.Join(claims, ", ")))
}
