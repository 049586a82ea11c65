package main

import (
	"cmp"
	"context"
	"math"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/service"
)

type statusOptions struct {
	watch        bool
	ended, limit int
}

func (a *app) statusCommand() *cobra.Command {
	o := statusOptions{ended: 10}
	cmd := &cobra.Command{
		Use:     "status [JOB]...",
		Short:   "Show jobs, their progress and time left, and the live workers",
		Example: "  queens status --watch\n  queens status 7 --json",
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.status(ctx, o, args) }),
	}
	cmd.Flags().BoolVar(&o.watch, "watch", false, "refresh every second; with jobs named, until they have ended")
	numberFlag(cmd, &o.ended, "ended", 0, 1_000_000, "show the last `K` jobs that have ended")
	numberFlag(cmd, &o.limit, "limit", 1, math.MaxInt32, "show at most `K` jobs that have not ended (default 100, and with --json all)")
	return cmd
}

func (a *app) status(ctx context.Context, o statusOptions, args []string) error {
	ids, err := parseJobs(args)
	if err != nil {
		return err
	}
	query := service.StatusQuery{Jobs: ids, Ended: o.ended, Open: o.limit}
	if !a.print.JSON {
		query.Open = cmp.Or(o.limit, 100)
	}
	if o.watch {
		return a.service.WatchStatus(ctx, query, a.print.RedrawStatus, func(error) { a.print.Notice("Postgres is out of reach; will keep trying") })
	}
	status, err := a.service.Status(ctx, query)
	if err != nil {
		return err
	}
	return a.print.Status(status)
}
