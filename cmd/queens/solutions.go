package main

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/internal/app/selection"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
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
	seedFlag(cmd, &o.query.Seed)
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
	var asked statedProblem
	if o.job == 0 {
		asked, err = a.problem(&o.problem, args, solver.MaxCountSize)
	} else if len(args) > 0 {
		err = fault.Invalid("give either --job or a size, not both")
	}
	if err != nil {
		return err
	}
	found := false
	err = a.reading(ctx, func(from *store.Store) error {
		job, err := o.findSet(ctx, from, &asked)
		if err != nil {
			return err
		}
		set, err := from.Set(job)
		found = true
		if err != nil {
			return err
		}
		if job.Spec.Problem != asked.Problem {
			o.query.Fits = &asked.Problem
		}
		if err := a.printSolutions(ctx, o, asked, set); err != nil {
			return err
		}
		return doubts(ctx, from, []store.Result{{Problem: job.Spec.Problem, Jobs: map[solver.Goal]store.Job{solver.All: job}}})
	})
	if !found && o.job == 0 && errors.Is(err, store.ErrNotFound) {
		return fault.NotFound("the solutions of %s are not stored yet: run queens submit %s --solutions --wait", asked.title(), asked.flags)
	}
	return err
}

// findSet returns the job whose set to read. Given --job, it fills in the problem.
func (o solutionsOptions) findSet(ctx context.Context, from *store.Store, asked *statedProblem) (job store.Job, err error) {
	if o.job != 0 {
		if job, err = from.Job(ctx, o.job); err == nil {
			asked.name = report.Title(job.Spec.Problem, job.Names) + o.problem.modifiers()
			asked.Problem, err = job.Spec.Problem.With(o.problem.Constraints)
		}
	}
	switch {
	case err != nil:
		return job, err
	case o.query.Fundamental && !asked.IsPlain():
		return job, fault.Invalid("--fundamental is for plain boards only: constraints break the symmetry")
	case o.job != 0:
		return job, nil
	}
	job, err = from.Latest(ctx, asked.Problem, solver.All)
	if errors.Is(err, store.ErrNotFound) {
		plain, _ := solver.Plain(asked.Size()) // the size is that of a problem
		return from.Latest(ctx, plain, solver.All)
	}
	return job, err
}

func (a *app) printSolutions(ctx context.Context, o solutionsOptions, p statedProblem, set *store.Set) error {
	if o.count {
		count, err := o.query.Count(ctx, set)
		if err == nil && a.json {
			_, err = fmt.Fprintf(a.stdout, "{\"count\": \"%d\"}\n", count)
		} else if err == nil {
			_, err = fmt.Fprintln(a.stdout, count)
		}
		return err
	}
	var out interface {
		Write(solver.Solution) error
		Close() error
	} = solutionfile.NewWriter(a.stdout, o.format, p.Problem, p.title())
	if o.heatMap {
		var err error
		if out, err = solutionfile.NewHeatMap(a.stdout, o.format, p.Size(), p.title()); err != nil {
			return err
		}
	}
	if err := o.query.Each(ctx, set, out.Write); err != nil {
		return err
	}
	return out.Close()
}
