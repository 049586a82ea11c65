package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/store"
)

func (a *app) ledgerCommand() *cobra.Command {
	var format report.Format
	cmd := &cobra.Command{
		Use:     "ledger JOB",
		Short:   "Export each unit's definition, value, worker, build and time",
		Example: "  queens ledger 18 > q18.csv\n  queens ledger 18 --format jsonl",
		Args:    oneJob,
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.ledger(ctx, format, args) }),
	}
	choiceFlag(cmd, &format, "format", "how to print them", report.CSV, report.JSONL)
	return cmd
}

func (a *app) ledger(ctx context.Context, format report.Format, args []string) error {
	ids, badJob := parseJobs(args)
	format, badFormat := formatOrJSON(a, format, report.CSV, report.JSONL)
	if err := all(badJob, badFormat); err != nil {
		return err
	}
	return a.reading(ctx, func(from *store.Store) error {
		job, err := from.Job(ctx, ids[0])
		if err != nil {
			return err
		}
		if job.State != store.Done {
			a.notice("job %d is %s: these are %d of its %d units, and their sum is no answer", job.ID, job.State, job.UnitsDone, job.Units)
		}
		return report.Ledger(ctx, a.stdout, format, from, job)
	})
}
