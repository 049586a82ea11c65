package main

import (
	"context"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

type resultsOptions struct {
	problem     problemFlags
	job         store.JobID
	format      format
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
	choiceFlag(cmd, &o.format, "format", "how to print them", asTable, asJSON, asCSV, asBFile)
	cmd.Flags().BoolVar(&o.fundamental, "fundamental", false, "ask for the counts up to symmetry, and put them in the b-file")
	return cmd
}

func (a *app) results(ctx context.Context, o resultsOptions, args []string) (err error) {
	if o.format, err = formatOrJSON(a, o.format, asTable, asJSON); err != nil {
		return err
	}
	var asked []statedProblem
	if o.problem.given(args) {
		if o.job != 0 {
			return fault.Invalid("give either --job or a problem, not both")
		}
		if asked, err = a.problems(&o.problem, args, limitsOfJobs(solver.First)); err != nil {
			return err
		}
	}
	if (o.fundamental || o.format == asBFile) && slices.ContainsFunc(asked, func(p statedProblem) bool { return !p.IsPlain() }) {
		return fault.Invalid("b-files and counts up to symmetry are for plain boards only")
	}
	query := service.ResultsQuery{Job: o.job, Problems: record.List(asked, func(p statedProblem) solver.Problem { return p.Problem })}
	if o.fundamental {
		query.Needed = solver.Fundamental
	} else if o.format == asBFile {
		query.Needed = solver.Count
	}
	found, err := a.service.Results(ctx, query)
	if err != nil {
		return err
	}
	if len(found.Results)+len(asked) == 0 {
		a.print.Errors(service.ErrNothingStored)
	}
	missing := record.List(found.Missing, func(i int) statedProblem { return asked[i] })
	return fault.All(a.printResults(o, found.Results), found.Faults, o.adviseSubmitting(missing))
}

func (a *app) printResults(o resultsOptions, results []record.Result) error {
	switch o.format {
	case asBFile:
		if gaps := record.BFileGaps(results, o.fundamental); len(gaps) > 0 {
			a.print.Notice("the b-file lacks n=%s, and the OEIS refuses one with a gap", sizes.Format(gaps))
		}
		if !o.fundamental && len(results) > 0 {
			a.print.Notice("A000170 starts at n=0, which no job counts: for the OEIS, put the line 0 1 first")
		}
		return record.WriteBFile(a.print.Out, results, o.fundamental)
	case asCSV:
		return record.WriteResultsCSV(a.print.Out, results)
	case asJSON:
		return record.WriteJSON(a.print.Out, results)
	default:
		return a.print.Results(results)
	}
}

// adviseSubmitting gives the commands that would compute the missing problems.
func (o resultsOptions) adviseSubmitting(missing []statedProblem) error {
	var plain []int
	var errs []error
	lacks := func(title, flags string) {
		if o.fundamental {
			flags += " --fundamental"
		}
		errs = append(errs, fault.NotFound("%s is not computed yet: run queens submit %s --wait", title, flags))
	}
	for _, p := range missing {
		switch {
		case p.name == "" && p.IsPlain() && p.Size() <= solver.MaxCountSize:
			plain = append(plain, p.Size())
		case p.IsPlain() && p.Size() > solver.MaxCountSize && (o.fundamental || o.format == asBFile):
			errs = append(errs, fault.NotFound("%s has no count, since plain boards are counted up to n=%d", p.title(), solver.MaxCountSize))
		case p.IsPlain() && p.Size() > solver.MaxCountSize:
			lacks(p.title(), p.flags+" --first")
		default:
			lacks(p.title(), p.flags)
		}
	}
	if len(plain) > 0 {
		lacks("n="+sizes.Format(plain), sizes.Format(plain))
	}
	return fault.All(errs...)
}
