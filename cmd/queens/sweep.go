package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

var oneSweep = arguments(1, 1, "the name of a sweep")

func (a *app) sweepCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "sweep",
		Short:   "Recount sizes on a schedule",
		Example: `  queens sweep add nightly 1..18 --cron "0 3 * * *" --zone Europe/Berlin`,
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	change := func(name, past, short string, apply func(*service.Service, context.Context, string) error) *cobra.Command {
		return &cobra.Command{
			Use: name + " NAME", Short: short, Args: oneSweep,
			RunE: a.runs(func(ctx context.Context, args []string) error {
				err := apply(a.service, ctx, args[0])
				if err == nil {
					a.print.Notice("%s the sweep %s", past, args[0])
				}
				return err
			}),
		}
	}
	cmd.AddCommand(
		a.sweepAddCommand(), a.sweepListCommand(), a.sweepHistoryCommand(), a.sweepRunCommand(),
		change("pause", "paused", "Stop a sweep's ticks", (*service.Service).PauseSweep),
		change("resume", "resumed", "Let a paused sweep tick again", (*service.Service).ResumeSweep),
		change("remove", "removed", "Remove a sweep and its history, and keep its results", (*service.Service).RemoveSweep),
	)
	return cmd
}

func (a *app) sweepAddCommand() *cobra.Command {
	var sweep request.Schedule
	var constraints solver.Constraints
	cmd := &cobra.Command{
		Use:   "add NAME SIZES --cron EXPR",
		Short: "Add a sweep",
		Example: `  queens sweep add nightly 1..18 --cron "0 3 * * *" --zone Europe/Berlin
  queens sweep add crosscheck 1..15 --cron "@every 6h" --method bitmask
  queens sweep add corner 4..18 --queen 1,1 --cron @weekly --method bitmask`,
		Args: arguments(2, 2, "a name and sizes"),
		RunE: a.runs(func(ctx context.Context, args []string) error {
			sweep.Name, sweep.Sizes = args[0], args[1]
			sweep.Queens, sweep.Blocked = record.Pairs(constraints.Queens), record.Pairs(constraints.Blocked)
			checked, err := sweep.Sweep()
			if err != nil {
				return err
			}
			added, err := a.service.AddSweep(ctx, checked)
			if err != nil {
				return err
			}
			a.print.PriceOfRun("each run", request.PriceOfRun(added))
			if a.service.Local() {
				a.print.Notice("sweeps fire only while the local worker runs: after a reboot or queens down, run queens up")
			}
			return a.print.Sweeps([]record.Sweep{added})
		}),
	}
	cmd.Flags().StringVar(&sweep.Cron, "cron", "", "when to run: an `EXPR` of five cron fields, or @daily, or @every 6h")
	cmd.Flags().StringVar(&sweep.Zone, "zone", "UTC", "the time `ZONE` of the expression")
	cobra.CheckErr(cmd.MarkFlagRequired("cron"))
	constraintFlags(cmd, &constraints)
	methodFlag(cmd, &sweep.Method)
	priorityFlag(cmd, &sweep.Priority)
	return cmd
}

func (a *app) sweepListCommand() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "Show the sweeps and their next runs", Args: noArguments,
		RunE: a.runs(func(ctx context.Context, _ []string) error {
			sweeps, err := a.service.Sweeps(ctx)
			if err != nil {
				return err
			}
			if len(sweeps) == 0 {
				a.print.Notice("there are no sweeps: queens sweep add makes one")
			}
			return a.print.Sweeps(sweeps)
		}),
	}
}

func (a *app) sweepHistoryCommand() *cobra.Command {
	limit := 20
	cmd := &cobra.Command{
		Use: "history NAME", Short: "Show how a sweep's runs went", Args: oneSweep,
		RunE: a.runs(func(ctx context.Context, args []string) error {
			history, err := a.service.SweepHistory(ctx, args[0], store.RunQuery{Limit: limit})
			if err != nil {
				return err
			}
			if len(history.Runs) == 0 {
				a.print.Notice("the sweep %s has not run yet", args[0])
			}
			return a.print.SweepRuns(history.Sweep, history.Runs)
		}),
	}
	numberFlag(cmd, &limit, "limit", 1, 100_000, "show the last `K` runs")
	return cmd
}

func (a *app) sweepRunCommand() *cobra.Command {
	var wait bool
	cmd := &cobra.Command{
		Use: "run NAME", Short: "Start a run now, and print its jobs' ids", Args: oneSweep,
		RunE: a.runs(func(ctx context.Context, args []string) error {
			history, err := a.service.SweepHistory(ctx, args[0], store.RunQuery{Limit: 1})
			if err != nil {
				return err
			}
			started, err := a.service.RunSweep(ctx, args[0])
			if err != nil {
				return err
			}
			a.print.PriceOfRun("this run", request.PriceOfRun(history.Sweep))
			return a.printOrAwait(ctx, started, wait)
		}),
	}
	cmd.Flags().BoolVar(&wait, "wait", false, "wait, and print the results")
	return cmd
}
