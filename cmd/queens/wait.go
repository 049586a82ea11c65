package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/store"
)

func (a *app) waitCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "wait JOB...",
		Short:   "Wait for jobs, and print their results",
		Example: "  queens wait $(queens submit 19..21)",
		Args:    someJobs,
		RunE: a.runs(func(ctx context.Context, args []string) error {
			ids, err := parseJobs(args)
			if err != nil {
				return err
			}
			return a.await(ctx, ids)
		}),
	}
}

// await prints the results of the jobs that finish, and reports the others.
func (a *app) await(ctx context.Context, ids []store.JobID) error {
	watch, hide := a.print.JobProgress()
	outcome, err := a.service.Wait(ctx, ids, watch)
	hide()
	if ctx.Err() != nil {
		a.print.Detached(ids)
	}
	if err != nil {
		return err
	}
	return a.print.Outcome(outcome)
}
