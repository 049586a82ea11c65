package main

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/store"
)

type statusOptions struct {
	watch bool
	ended int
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
	return cmd
}

func (a *app) status(ctx context.Context, o statusOptions, args []string) error {
	ids, err := parseJobs(args)
	if err != nil {
		return err
	}
	config, servers, err := a.servers(ctx, local.Database)
	var from *store.Store
	if err == nil {
		from, err = store.Open(ctx, config.DatabaseURL)
	}
	if errors.Is(err, store.ErrNotFound) && len(ids) == 0 {
		return report.Status{Servers: servers}.Write(a.stdout, a.format())
	} else if err != nil {
		return err
	}
	defer from.Close()

	for refresh := time.Tick(time.Second); ; {
		status, err := o.read(ctx, from, ids)
		status.Servers = servers
		going := len(ids) == 0 || slices.ContainsFunc(status.Jobs, func(j store.Job) bool { return !j.State.Ended() })
		switch {
		case err == nil:
			if err := a.showStatus(status, o.watch); err != nil || !o.watch || !going {
				return err
			}
		case o.watch && ctx.Err() == nil && postgres.Transient(err):
			a.notice("Postgres is out of reach; will keep trying")
		default:
			return err
		}
		select {
		case <-refresh:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (a *app) showStatus(status report.Status, watching bool) error {
	if !watching || a.json || !terminal.Is(a.stdout) {
		return status.Write(a.stdout, a.format())
	}
	return terminal.Redraw(a.stdout, func(out io.Writer, height int) error {
		return status.Fitted(height).Write(out, report.Table)
	})
}

func (o statusOptions) read(ctx context.Context, from *store.Store, ids []store.JobID) (status report.Status, err error) {
	if len(ids) > 0 {
		status.Jobs, err = from.Jobs(ctx, ids...)
	} else {
		status.Jobs, err = from.RecentJobs(ctx, o.ended)
	}
	if err == nil {
		status.Workers, err = from.Workers(ctx)
	}
	return status, err
}
