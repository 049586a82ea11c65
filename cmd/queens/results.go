package main

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

type resultsOptions struct {
	problem              problemFlags
	job                  store.JobID
	format               format
	fundamental, heatMap bool
}

func (a *app) resultsCommand() *cobra.Command {
	var o resultsOptions
	cmd := &cobra.Command{
		Use:   "results [SIZES]",
		Short: "Print stored counts",
		Example: `  queens results
  queens results 1..18 --format bfile
  queens results 4..18 --queen 1,1 --format bfile
  queens results 18 --heatmap --format svg > heat.svg
  queens results --file blocked.param`,
		RunE: a.runs(func(ctx context.Context, args []string) error { return a.results(ctx, o, args) }),
	}
	o.problem.add(cmd)
	numberFlag(cmd, &o.job, "job", 1, math.MaxInt64, "print what one `JOB` found")
	choiceFlag(cmd, &o.format, "format", "how to print them", asTable, asJSON, asCSV, asBFile, format(solutionfile.Text), asJSONL, format(solutionfile.SVG))
	cmd.Flags().BoolVar(&o.heatMap, "heatmap", false, "print how often each square holds a queen, as text, jsonl, csv or svg")
	exclusive(cmd, "heatmap", "fundamental")
	cmd.Flags().BoolVar(&o.fundamental, "fundamental", false, "ask for the counts up to symmetry, and put them in the b-file")
	return cmd
}

func (a *app) results(ctx context.Context, o resultsOptions, args []string) (err error) {
	var asked []statedProblem
	if o.problem.given(args) {
		if o.job != 0 {
			return fault.Invalid("give either --job or a problem, not both")
		}
		if asked, err = a.problems(&o.problem, args, limitsOfJobs(solver.First)); err != nil {
			return err
		}
	}
	if o.heatMap {
		return a.resultsAsHeatMaps(ctx, o, asked)
	}
	if o.format, err = formatOrJSON(a, o.format, asTable, asJSON); err != nil {
		return err
	}
	if err := o.check(asked); err != nil {
		return err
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
	return fault.All(a.printResults(o, asked, found.Results), found.Faults, o.adviseSubmitting(missing))
}

func (a *app) resultsAsHeatMaps(ctx context.Context, o resultsOptions, asked []statedProblem) error {
	format, err := a.heatFormat(cmp.Or(map[format]solutionfile.Format{asTable: solutionfile.Text, asJSON: solutionfile.JSONL}[o.format], solutionfile.Format(o.format)), len(asked))
	if err != nil {
		return err
	}
	if len(asked) == 0 && o.job == 0 {
		return fault.Invalid("--heatmap needs a size, a --file or a --job")
	}
	return a.printStoredHeatMaps(ctx, format, asked, service.SetQuery{Job: o.job})
}

func isConstrained(p statedProblem) bool { return !p.IsPlain() }

func (o resultsOptions) check(asked []statedProblem) error {
	sizesAsked := slices.Sorted(slices.Values(record.List(asked, statedProblem.Size)))
	switch {
	case !slices.Contains([]format{asTable, asJSON, asCSV, asBFile}, o.format):
		return fault.Invalid("--format %s needs --heatmap: counts are printed as table, json, csv or bfile", o.format)
	case o.fundamental && slices.ContainsFunc(asked, isConstrained):
		return fault.Invalid("counts up to symmetry are for plain boards only")
	case o.format == asBFile && slices.ContainsFunc(asked, isConstrained) && len(slices.Compact(sizesAsked)) < len(asked):
		return fault.Invalid("a b-file has one line for each size, and several of these problems have the same")
	}
	return nil
}

// printBFile gives the plain boards' sequence, unless constrained ones are asked for. Theirs starts at the least size that is.
func (a *app) printBFile(o resultsOptions, asked []statedProblem, results []record.Result) error {
	first, constrained := 1, slices.ContainsFunc(asked, isConstrained)
	if constrained {
		first = slices.Min(record.List(asked, statedProblem.Size))
		slices.SortFunc(results, func(a, b record.Result) int { return a.N - b.N })
	} else {
		results = slices.DeleteFunc(results, func(r record.Result) bool { return !r.Plain })
	}
	if gaps := record.BFileGaps(results, o.fundamental, first); len(gaps) > 0 {
		a.print.Notice("the b-file lacks n=%s, and the OEIS refuses one with a gap", sizes.Format(gaps))
	}
	if !o.fundamental && !constrained && len(results) > 0 {
		a.print.Notice("A000170 starts at n=0, which no job counts: for the OEIS, put the line 0 1 first")
	}
	return record.WriteBFile(a.print.Out, results, o.fundamental)
}

func (a *app) printResults(o resultsOptions, asked []statedProblem, results []record.Result) error {
	switch o.format {
	case asBFile:
		return a.printBFile(o, asked, results)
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
	var bySize []int
	var errs []error
	lacks := func(title, flags string) {
		if o.fundamental {
			flags += " --fundamental"
		}
		errs = append(errs, fault.NotFound("%s is not computed yet: run queens submit %s --wait", title, flags))
	}
	for _, p := range missing {
		switch {
		case p.name == "" && p.Size() <= solver.MaxCountSize && (p.IsPlain() || len(missing) > 1):
			bySize = append(bySize, p.Size())
		case p.IsPlain() && p.Size() > solver.MaxCountSize && (o.fundamental || o.format == asBFile):
			errs = append(errs, fault.NotFound("%s has no count, since plain boards are counted up to n=%d", p.title(), solver.MaxCountSize))
		case p.IsPlain() && p.Size() > solver.MaxCountSize:
			lacks(p.title(), p.flags+" --first")
		default:
			lacks(p.title(), p.flags)
		}
	}
	if flags := sizes.Format(bySize) + o.problem.modifiers(); len(bySize) > 0 {
		lacks("n="+flags, flags)
	}
	return fault.All(errs...)
}
