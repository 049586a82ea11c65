package main

import (
	"context"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/solver"
)

type estimateOptions struct {
	method solver.Method
	cores  int
	budget time.Duration
}

func (a *app) estimateCommand() *cobra.Command {
	o := estimateOptions{budget: 10 * time.Second}
	cmd := &cobra.Command{
		Use:   "estimate N",
		Short: "Predict what counting a plain board costs, from a sample of its units",
		Long: `Predict what counting a plain board costs, from a sample of its units.

It solves units on one thread of this machine. The unit that is under way when
the time is up is finished too, which can take over ten seconds on the largest boards.`,
		Example: "  queens estimate 24 --cores 64\n  queens estimate 28 --time 5m",
		Args:    arguments(1, 1, "one size"),
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.estimate(ctx, o, args) }),
	}
	methodFlag(cmd, &o.method)
	numberFlag(cmd, &o.cores, "cores", 1, math.MaxInt32, "predict the wall time on `C` cores (default: this machine's)")
	cmd.Flags().Var(duration{&o.budget}, "time", "how long to sample")
	return cmd
}

func (a *app) estimate(ctx context.Context, o estimateOptions, args []string) error {
	p, err := a.problem(&problemFlags{diagonals: problemfile.AllDiagonals}, args, solver.MaxCountSize)
	if err != nil {
		return err
	}
	if terminal.Is(a.print.Notices) {
		a.print.Notice("sampling for up to %v", o.budget)
	}
	estimate, err := service.Estimate(ctx, solver.Spec{Problem: p.Problem, Method: o.method}, o.budget, o.cores)
	if err != nil {
		return err
	}
	return a.print.Estimate(estimate)
}
