package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/store"
)

func (a *app) ledgerCommand() *cobra.Command {
	var as format
	var repeats bool
	cmd := &cobra.Command{
		Use:   "ledger JOB",
		Short: "Export each unit's definition, value, worker, build and time",
		Long: `Export each unit's definition, value, worker, build and time.

A unit in dispute has a line for each of its values. It exits 4 if the job is disputed.`,
		Example: "  queens ledger 18 > q18.csv\n  queens ledger 18 --format jsonl",
		Args:    oneJob,
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.ledger(ctx, as, repeats, args) }),
	}
	choiceFlag(cmd, &as, "format", "how to print them", asCSV, asJSONL)
	cmd.Flags().BoolVar(&repeats, "repeats", false, "add a line for each further computation of a unit, for queens audit")
	return cmd
}

func (a *app) ledger(ctx context.Context, as format, repeats bool, args []string) error {
	ids, badJob := parseJobs(args)
	as, badFormat := formatOrJSON(a, as, asCSV, asJSONL)
	if err := fault.All(badJob, badFormat); err != nil {
		return err
	}
	ledger, err := a.service.Ledger(ctx, ids[0], repeats)
	if err != nil {
		return err
	}
	job := ledger.Job
	if job.UnitsImported > 0 {
		a.print.Notice("%d of these units were imported, and %d of those not recomputed here", job.UnitsImported, job.UnitsImportedOnly)
	}
	if job.State != store.Done {
		a.print.Notice("job %d is %s: these are %d of its %d units, and their sum is no answer", job.Job, job.State, job.UnitsDone, job.Units)
	}
	out := ledgerfile.NewWriter(a.print.Out, map[format]ledgerfile.Layout{asCSV: ledgerfile.CSV, asJSONL: ledgerfile.JSONL}[as])
	_ = out.WriteHeader() // The buffer keeps any error for later.
	return fault.All(cmp.Or(ledger.Each(out.Write), out.Flush()), ledger.Faults)
}
