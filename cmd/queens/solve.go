package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
)

type solveOptions struct {
	problem problemFlags
	goal    goalFlags
	method  solver.Method
	format  solutionfile.Format
	threads int
	timeout time.Duration
}

func (a *app) solveCommand() *cobra.Command {
	var o solveOptions
	cmd := &cobra.Command{
		Use:   "solve N",
		Short: "Count, find or list solutions in this process, and store nothing",
		Example: `  queens solve 18
  queens solve 8 --queen 4,4 --queen 5,2 --list --format board
  queens solve --file blocked.param --first --timeout 1m`,
		RunE: a.runs(func(ctx context.Context, args []string) error { return a.solve(ctx, o, args) }),
	}
	o.problem.add(cmd)
	o.goal.add(cmd, "list", "list all solutions, in order")
	methodFlag(cmd, &o.method)
	choiceFlag(cmd, &o.format, "format", "how to print solutions", solutionfile.Formats...)
	numberFlag(cmd, &o.threads, "threads", 1, jobs.MaxConcurrency, "use `T` threads (default: as many as the CPUs and memory allow)")
	cmd.Flags().Var(span{&o.timeout}, "timeout", "give up after this long, as in 90s")
	return cmd
}

func (a *app) solve(ctx context.Context, o solveOptions, args []string) error {
	goal := o.goal.goal()
	p, err := a.problem(&o.problem, args, largestPlain(goal))
	if err != nil {
		return err
	}
	spec := solver.Spec{Problem: p.Problem, Goal: goal, Method: o.method}
	format, badFormat := formatOrJSON(a, o.format, solutionfile.Text, solutionfile.JSONL)
	_, badSpec := spec.Parts()
	switch {
	case badFormat != nil || badSpec != nil:
		return all(badFormat, badSpec)
	case o.format != solutionfile.Text && !o.goal.first && !o.goal.all:
		return fault.Invalid("--format prints solutions, so it needs --first or --list")
	case o.timeout > 0:
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, o.timeout)
		defer cancel()
	}
	out := solutionfile.NewWriter(a.stdout, format, p.Problem, p.title())
	if goal == solver.All {
		err = list(ctx, p.Problem, out)
	} else {
		err = a.answer(ctx, spec, o.threads, out)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("not finished after %v: raise --timeout, or use queens submit", o.timeout)
	}
	return err
}

func list(ctx context.Context, p solver.Problem, out *solutionfile.Writer) error {
	// A hard problem's solutions come slowly, and should not wait for the buffer to fill.
	const flushedFirst = 1000
	listed := 0
	err := solver.Solutions(ctx, p, func(s solver.Solution) error {
		err := out.Write(s)
		listed++
		if err == nil && listed <= flushedFirst {
			err = out.Flush()
		}
		return err
	})
	if err != nil {
		_ = out.Flush() // the first error is the one to report
		return err
	}
	return out.Close()
}

func (a *app) answer(ctx context.Context, spec solver.Spec, threads int, out *solutionfile.Writer) error {
	if threads == 0 {
		threads = jobs.DefaultConcurrency()
	}
	bar, label, start, last := terminal.NewProgress(a.stderr), spec.Problem.String(), time.Now(), time.Now()
	answer, err := solver.Solve(ctx, spec, solver.Options{Threads: threads, Progress: func(done, units int64) {
		if done == 1 {
			start = last // of this round
		}
		last = time.Now()
		bar.Show(label, done, units, terminal.Seconds(last.Sub(start).Seconds()*float64(units-done)/float64(done))+" left")
	}})
	bar.Clear()
	if err != nil {
		return err
	}
	switch {
	case a.json:
		err = report.Answer(a.stdout, spec, answer)
	case spec.Goal != solver.First:
		_, err = fmt.Fprintln(a.stdout, answer.Count)
	case answer.Solution == nil:
		a.notice("there is no solution")
		err = out.Close()
	default:
		err = cmp.Or(out.Write(answer.Solution), out.Close())
	}
	return cmp.Or(err, comparePublished(spec, answer))
}

func comparePublished(spec solver.Spec, answer solver.Answer) error {
	if published := solver.Published(spec.Problem, spec.Goal); published != nil && published.Cmp(answer.Count) != 0 {
		return fault.Disagreement("%v gave %v, but the published value is %v", spec.Problem, answer.Count, published)
	}
	return nil
}
