package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

type resultsOptions struct {
	problem     problemFlags
	job         store.JobID
	format      report.Format
	fundamental bool
}

func (a *app) resultsCommand() *cobra.Command {
	var o resultsOptions
	cmd := &cobra.Command{
		Use:   "results [SIZES]",
		Short: "Print stored counts",
		Example: `  queens results
  queens results 1..18 --format bfile
  queens results --file blocked.param`,
		RunE: a.runs(func(ctx context.Context, args []string) error { return a.results(ctx, o, args) }),
	}
	o.problem.add(cmd)
	numberFlag(cmd, &o.job, "job", 1, math.MaxInt64, "print what one `JOB` found")
	choiceFlag(cmd, &o.format, "format", "how to print them", report.Table, report.JSON, report.CSV, report.BFile)
	cmd.Flags().BoolVar(&o.fundamental, "fundamental", false, "ask for the counts up to symmetry, and put them in the b-file")
	return cmd
}

func (a *app) results(ctx context.Context, o resultsOptions, args []string) (err error) {
	if o.format, err = formatOrJSON(a, o.format, report.Table, report.JSON); err != nil {
		return err
	}
	var asked []statedProblem
	if o.problem.given(args) {
		if o.job != 0 {
			return fault.Invalid("give either --job or a problem, not both")
		}
		if asked, err = a.problems(&o.problem, args, solver.MaxSize); err != nil {
			return err
		}
	}
	if (o.fundamental || o.format == report.BFile) && slices.ContainsFunc(asked, func(p statedProblem) bool { return !p.IsPlain() }) {
		return fault.Invalid("b-files and counts up to symmetry are for plain boards only")
	}
	var results []store.Result
	var doubt error
	err = a.reading(ctx, func(from *store.Store) (err error) {
		if results, err = findResults(ctx, from, o.job, asked); err == nil {
			doubt = doubts(ctx, from, results)
		}
		return err
	})
	if err != nil && (o.job != 0 || !errors.Is(err, store.ErrNotFound)) {
		return err
	}
	if len(results)+len(asked) == 0 {
		a.notice("%v", errNothingStored)
	}
	if o.format == report.BFile {
		err = report.WriteBFile(a.stdout, results, o.fundamental)
	} else {
		err = report.Results(a.stdout, o.format, results)
	}
	return all(err, doubt, o.missing(asked, results))
}

func findResults(ctx context.Context, from *store.Store, id store.JobID, asked []statedProblem) ([]store.Result, error) {
	if id == 0 {
		problems := make([]solver.Problem, len(asked))
		for i, p := range asked {
			problems[i] = p.Problem
		}
		return from.Results(ctx, problems...)
	}
	job, err := from.Job(ctx, id)
	switch {
	case err != nil:
		return nil, err
	case job.Verifies != 0:
		return nil, fault.NotFound("job %d is a verification, and has no result of its own: see queens wait %[1]d", id)
	case job.State != store.Done:
		return nil, fault.NotFound("job %d is %s, and has no result yet: see queens status %[1]d", id, job.State)
	}
	result, err := resultOf(ctx, from, job)
	return []store.Result{result}, err
}

// missing reports the problems that were asked for and are not answered.
func (o resultsOptions) missing(asked []statedProblem, results []store.Result) error {
	var plain []int
	var errs []error
	lacks := func(title, flags string) {
		if o.fundamental {
			flags += " --fundamental"
		}
		errs = append(errs, fault.NotFound("%s is not computed yet: run queens submit %s --wait", title, flags))
	}
	for _, p := range asked {
		switch {
		case slices.ContainsFunc(results, func(r store.Result) bool { return r.Problem == p.Problem && o.answeredBy(r) }):
		case p.name == "" && p.IsPlain() && p.Size() <= solver.MaxCountSize:
			plain = append(plain, p.Size())
		case p.IsPlain() && p.Size() > solver.MaxCountSize:
			lacks(p.title(), p.flags+" --first")
		default:
			lacks(p.title(), p.flags)
		}
	}
	if len(plain) > 0 {
		lacks("n="+sizes.Format(plain), sizes.Format(plain))
	}
	return all(errs...)
}

func (o resultsOptions) answeredBy(r store.Result) bool {
	if o.fundamental {
		_, counted := r.Jobs[solver.Fundamental]
		return counted
	}
	_, counted := r.Total()
	return counted || o.format != report.BFile
}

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
			errs = append(errs, comparePublished(job.Spec, job.Answer))
		}
	}
	return all(errs...)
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
	return fault.Disagreement("%s is disputed: %s; find the wrong job with queens verify JOB --all, and delete it",
		report.Title(about.Spec.Problem, about.Names), strings.Join(claims, ", "))
}
