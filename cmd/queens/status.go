package main

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
)

type statusOptions struct {
	watch        bool
	ended, limit int
	search       request.Search
	before       store.JobID
	filtered     bool
}

func (a *app) statusCommand() *cobra.Command {
	o := statusOptions{ended: 10}
	cmd := &cobra.Command{
		Use:   "status [JOB]...",
		Short: "Show or find jobs, their progress and time left, and the live workers",
		Long: `Show or find jobs, their progress and time left, and the live workers.

With no filter it shows the jobs that have not ended, and the last few that have.
With one it shows the newest that match, in any state.`,
		Example: "  queens status --watch\n  queens status 7 --json\n  queens status --state failed --since 7d\n  queens status --label thesis --size 20..24",
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.status(ctx, o, args) }),
	}
	flags := cmd.Flags()
	flags.BoolVar(&o.watch, "watch", false, "refresh every second; with jobs named, until they have ended")
	numberFlag(cmd, &o.ended, "ended", 0, 1_000_000, "show the last `K` jobs that have ended")
	numberFlag(cmd, &o.limit, "limit", 1, math.MaxInt32, "show at most `K` jobs that match, or that have not ended (default 100, and with --json all)")
	flags.StringArrayVar(&o.search.States, "state", nil, "find the jobs in a `STATE`: queued, running, paused, done, failed, cancelled (repeats)")
	flags.StringArrayVar(&o.search.Labels, "label", nil, "find the jobs that have a `LABEL` (repeats: they must have all)")
	flags.StringVar(&o.search.Sizes, "size", "", "find the jobs of some `SIZES`, as in 12 or 8..16")
	flags.StringArrayVar(&o.search.Goals, "goal", nil, "find the jobs with a `GOAL`: count, fundamental, first, solutions (repeats)")
	flags.StringVar(&o.search.Since, "since", "", "find the jobs submitted since `WHEN`, as in 7d, 12h or 2026-12-01")
	flags.StringVar(&o.search.Until, "until", "", "find the jobs submitted before `WHEN`")
	numberFlag(cmd, &o.before, "before", 1, math.MaxInt64, "show the next page: only jobs older than this `JOB`")
	filters := []string{"state", "label", "size", "goal", "since", "until", "before"}
	for _, filter := range filters {
		exclusive(cmd, "ended", filter)
	}
	checkFlags(cmd, func(given func(string) bool) error {
		o.filtered = slices.ContainsFunc(filters, given)
		return nil
	})
	return cmd
}

func (a *app) status(ctx context.Context, o statusOptions, args []string) error {
	ids, badJob := parseJobs(args)
	filter, badFilter := o.search.Filter(time.Now())
	if err := cmp.Or(badJob, badFilter); err != nil {
		return err
	}
	if !a.print.JSON {
		o.limit = cmp.Or(o.limit, 100)
	}
	query := service.StatusQuery{Jobs: ids, Ended: o.ended, Open: o.limit}
	if o.filtered && len(ids) > 0 {
		return fault.Invalid("give either jobs or a filter, not both")
	} else if o.filtered {
		filter.Before, filter.Limit = o.before, o.limit
		query.Filter = &filter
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
