package main

import (
	"context"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/solver"
)

type estimateOptions struct {
	problem problemFlags
	method  solver.Method
	version int
	cores   int
	budget  time.Duration
}

func (a *app) estimateCommand() *cobra.Command {
	o := estimateOptions{budget: 10 * time.Second}
	cmd := &cobra.Command{
		Use:   "estimate N",
		Short: "Predict what a count costs, from a sample of its units",
		Long: `Predict what a count costs, from a sample of its units.

It solves units on one thread of this machine: first one of each layer of the
plan, however long that takes, and then more until the time is up. On the largest
boards a unit takes a minute or two. It says so if it needs more time.
Where a unit of a constrained search would take too long, it gives a rule of thumb.`,
		Example: "  queens estimate 24 --cores 64\n  queens estimate 28 --time 10m\n  queens estimate 26 --queen 1,1",
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.estimate(ctx, o, args) }),
	}
	o.problem.add(cmd)
	methodFlag(cmd, &o.method)
	planVersionFlag(cmd, &o.version)
	numberFlag(cmd, &o.cores, "cores", 1, math.MaxInt32, "predict the wall time on `C` cores (default: this machine's)")
	cmd.Flags().Var(duration{&o.budget}, "time", "how long to sample")
	return cmd
}

func (a *app) estimate(ctx context.Context, o estimateOptions, args []string) error {
	p, err := a.problem(&o.problem, args, limitsOfJobs(solver.Count))
	if err != nil {
		return err
	}
	if terminal.Is(a.print.Notices) {
		a.print.Notice("sampling each layer, and for at least %v", o.budget)
	}
	estimate, err := compute.Estimate(ctx, solver.Spec{Problem: p.Problem, Method: o.method, Version: o.version}, o.budget, o.cores)
	if err != nil {
		return err
	}
	return a.print.Estimate(estimate)
}
