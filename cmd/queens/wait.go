package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/store"
)

func (a *app) waitCommand() *cobra.Command {
	var flags targetFlags
	cmd := &cobra.Command{
		Use:     "wait JOB...",
		Short:   "Wait for jobs, and print their results",
		Example: "  queens wait $(queens submit 19..21)\n  queens wait --label thesis",
		RunE: a.runs(func(ctx context.Context, args []string) error {
			target, err := flags.target(args)
			if err != nil {
				return err
			}
			ids, err := a.service.JobsOf(ctx, target)
			if len(ids) == 0 {
				return err
			}
			return a.await(ctx, ids)
		}),
	}
	flags.add(cmd, false)
	return cmd
}

// await prints the results of the jobs that finish, and reports the others.
func (a *app) await(ctx context.Context, ids []store.JobID) error {
	outcome, err := a.outcomeOf(ctx, ids)
	if err != nil {
		return err
	}
	return a.print.Outcome(outcome)
}

func (a *app) outcomeOf(ctx context.Context, ids []store.JobID) (service.Outcome, error) {
	watch, hide := a.print.JobProgress()
	outcome, err := a.service.Wait(ctx, ids, watch)
	hide()
	if ctx.Err() != nil {
		a.print.Detached(ids)
	}
	return outcome, err
}
