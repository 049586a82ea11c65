package main

import (
	"context"
	"errors"
	"math"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/selection"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

type solutionsOptions struct {
	problem        problemFlags
	job            store.JobID
	query          selection.Query
	format         solutionfile.Format
	count, heatMap bool
}

func (a *app) solutionsCommand() *cobra.Command {
	o := solutionsOptions{query: selection.Query{Limit: math.MaxInt64}}
	cmd := &cobra.Command{
		Use:   "solutions N",
		Short: "Print stored solutions, in order",
		Long: `Print stored solutions, in lexicographic order.

With constraints it reads that problem's set if there is one, and otherwise
filters the plain board's. Filters come first, then --sample, then --offset and --limit.`,
		Example: `  queens solutions 8 --limit 3 --format board
  queens solutions 14 --sample 1000 --seed 7 --format csv
  queens solutions 12 --queen 1,6 --count
  queens solutions 12 --heatmap --format svg > heat.svg`,
		RunE: a.runs(func(ctx context.Context, args []string) error { return a.solutions(ctx, o, args) }),
	}
	o.problem.add(cmd)
	numberFlag(cmd, &o.job, "job", 1, math.MaxInt64, "read the set of one `JOB`, in place of the size")
	numberFlag(cmd, &o.query.Offset, "offset", 0, math.MaxInt64, "skip the first `K`")
	numberFlag(cmd, &o.query.Limit, "limit", 0, math.MaxInt64, "print at most `K`")
	numberFlag(cmd, &o.query.Sample, "sample", 1, selection.MaxSample, "draw `K` at random, without repeats")
	o.query.Seed = 1
	numberFlag(cmd, &o.query.Seed, "seed", 0, math.MaxInt64, "draw the sample with the seed `S`")
	needs(cmd, "seed", "sample")
	cmd.Flags().BoolVar(&o.query.Fundamental, "fundamental", false, "keep the first of each symmetry class")
	cmd.Flags().BoolVar(&o.count, "count", false, "print only how many there are")
	cmd.Flags().BoolVar(&o.heatMap, "heatmap", false, "print how often each square holds a queen")
	choiceFlag(cmd, &o.format, "format", "how to print them", solutionfile.Formats...)
	exclusive(cmd, "count", "heatmap")
	exclusive(cmd, "count", "format")
	exclusive(cmd, "job", "file")
	exclusive(cmd, "job", "diagonals")
	return cmd
}

func (a *app) solutions(ctx context.Context, o solutionsOptions, args []string) (err error) {
	if o.format, err = formatOrJSON(a, o.format, solutionfile.Text, solutionfile.JSONL); err != nil {
		return err
	}
	if o.heatMap {
		if err := solutionfile.CheckHeatMaps(o.format, 1); err != nil {
			return err
		}
	}
	var asked statedProblem
	if o.job == 0 {
		asked, err = a.problem(&o.problem, args, limitsOfJobs(solver.All))
	} else if len(args) > 0 {
		err = fault.Invalid("give either --job or a size, not both")
	}
	if err != nil {
		return err
	}
	found, err := a.service.Solutions(ctx, service.SetQuery{Problem: asked.Problem, Job: o.job, Constraints: o.problem.Constraints, Selection: o.query})
	if errors.Is(err, service.ErrSetNotStored) {
		return o.adviseStoring(asked)
	} else if err != nil {
		return err
	}
	if o.job != 0 {
		asked.name = found.Job.Title + o.problem.modifiers()
	}
	return fault.All(a.printSolutions(ctx, o, found, asked.title()), found.Faults)
}

// adviseStoring names a command that will not be refused.
func (o solutionsOptions) adviseStoring(p statedProblem) error {
	var maxSolutions int64
	_ = fromEnvironment(&maxSolutions, "QUEENS_MAX_SOLUTIONS", math.MaxInt64) // Submitting reports a bad value.
	storable := request.Storable(p.Problem, maxSolutions)
	switch _, unlisted := (solver.Spec{Problem: p.Problem, Goal: solver.All}).Resolved(); {
	case o.query.Sample > 0 && !o.query.Fundamental && p.Size() <= solver.MaxSampledSize && !storable:
		return fault.NotFound("the solutions of %s are too many to store: queens solve %s --sample %d --seed %d draws some", p.title(), p.flags, o.query.Sample, o.query.Seed)
	case unlisted != nil:
		return fault.NotFound("the solutions of %s are too many to store or list: queens solve %s --first finds one", p.title(), p.flags)
	case !storable:
		flags, does := p.flags, "--list prints them as it goes"
		if o.query.Fundamental {
			flags += " --fundamental"
		}
		if o.count {
			does = "counts them"
		} else if o.heatMap && !o.query.Fundamental {
			does = "--heatmap counts their queens"
		}
		return fault.NotFound("the solutions of %s are not stored, and are more than the limit for a set: queens solve %s %s", p.title(), flags, does)
	}
	return fault.NotFound("the solutions of %s are not stored yet: run queens submit %s --solutions --wait", p.title(), p.flags)
}

func (a *app) printSolutions(ctx context.Context, o solutionsOptions, found *service.Solutions, title string) error {
	if o.count {
		count, err := found.Count(ctx)
		if err != nil {
			return err
		}
		return a.print.Count(count)
	}
	style := a.print.Style(o.format, title)
	if o.heatMap {
		heat, err := found.HeatMap(ctx)
		if err != nil {
			return err
		}
		return solutionfile.WriteHeatMap(a.print.Out, heat, style)
	}
	out := solutionfile.NewWriter(a.print.Out, found.Problem, style)
	if err := found.Each(ctx, out.Write); err != nil {
		return err
	}
	return out.Close()
}
