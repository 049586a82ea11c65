package main

import (
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
)

type solveOptions struct {
	problem problemFlags
	goal    goalFlags
	method  solver.Method
	version int
	format  solutionfile.Format
	threads int
	timeout time.Duration
	ledger  string
	part    ledgerfile.Part
}

func (a *app) solveCommand() *cobra.Command {
	var o solveOptions
	cmd := &cobra.Command{
		Use:   "solve N",
		Short: "Count, find or list solutions in this process",
		Example: `  queens solve 18
  queens solve 8 --queen 4,4 --queen 5,2 --list --format board
  queens solve --file blocked.param --first --timeout 1m
  queens solve 24 --ledger part3.csv --part 3/7`,
		RunE: a.runs(func(ctx context.Context, args []string) error { return a.solve(ctx, o, args) }),
	}
	o.problem.add(cmd)
	o.goal.add(cmd, "list", "list all solutions, in order")
	methodFlag(cmd, &o.method)
	planVersionFlag(cmd, &o.version)
	choiceFlag(cmd, &o.format, "format", "how to print solutions", solutionfile.Formats...)
	numberFlag(cmd, &o.threads, "threads", 1, jobs.MaxConcurrency, "use `T` threads (default: as many as the CPUs and memory allow)")
	cmd.Flags().Var(duration{&o.timeout}, "timeout", "give up after this long, as in 90s")
	cmd.Flags().StringVar(&o.ledger, "ledger", "", "add each finished unit of a count to a `FILE`, and go on from what it has")
	cmd.Flags().Var(partFlag{&o.part}, "part", "solve only the I-th of K even parts into the ledger")
	needs(cmd, "part", "ledger")
	checkFlags(cmd, func(given func(string) bool) error {
		switch {
		case given("ledger") && o.ledger == "":
			return errors.New("--ledger needs the name of a file")
		case given("ledger") && o.goal.goal() != solver.Count:
			return errors.New("--ledger is for counting all solutions, so it cannot go with --first, --fundamental or --list")
		}
		return nil
	})
	return cmd
}

func (a *app) solve(ctx context.Context, o solveOptions, args []string) error {
	goal := o.goal.goal()
	p, err := a.problem(&o.problem, args, largestPlain(goal))
	if err != nil {
		return err
	}
	spec := solver.Spec{Problem: p.Problem, Goal: goal, Method: o.method, Version: o.version}
	format, badFormat := formatOrJSON(a, o.format, solutionfile.Text, solutionfile.JSONL)
	_, badSpec := spec.Parts()
	switch {
	case badFormat != nil || badSpec != nil:
		return fault.All(badFormat, badSpec)
	case o.format != solutionfile.Text && !o.goal.first && !o.goal.all:
		return fault.Invalid("--format prints solutions, so it needs --first or --list")
	}
	out := solutionfile.NewWriter(a.print.Out, p.Problem, a.print.Style(format, p.title()))
	if goal == solver.All {
		return list(ctx, p.Problem, o.timeout, out)
	}
	watch, hide := a.print.UnitProgress(p.String())
	request := service.SolveRequest{Spec: spec, Threads: o.threads, Timeout: o.timeout, Progress: watch}
	if o.ledger != "" {
		return a.solvePart(ctx, service.PartRequest{SolveRequest: request, Ledger: o.ledger, Part: o.part, Resumed: a.print.Resumed}, hide)
	}
	solved, err := service.Solve(ctx, request)
	hide()
	if err != nil {
		return err
	}
	return fault.All(a.print.Answer(solved.Answer, out), solved.Faults)
}

func (a *app) solvePart(ctx context.Context, r service.PartRequest, hideProgress func()) error {
	solved, err := service.SolvePart(ctx, r)
	hideProgress()
	switch {
	case err != nil && ctx.Err() != nil && solved.Progress.Units > 0:
		a.print.Stopped(solved.Progress)
		return err
	case err != nil:
		return err
	case solved.Whole == nil:
		return a.print.Part(solved.Progress)
	}
	return fault.All(a.print.Answer(solved.Whole.Answer, nil), solved.Whole.Faults)
}

func list(ctx context.Context, p solver.Problem, timeout time.Duration, out *solutionfile.Writer) error {
	// A hard problem's solutions come slowly, and should not wait for the buffer to fill.
	const flushedFirst = 1000
	written := 0
	err := service.List(ctx, p, timeout, func(s solver.Solution) error {
		err := out.Write(s)
		written++
		if err == nil && written <= flushedFirst {
			err = out.Flush()
		}
		return err
	})
	if err != nil {
		out.Abandon()
		return err
	}
	return out.Close()
}
