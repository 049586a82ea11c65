package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/store"
)

func (a *app) controlCommands() []*cobra.Command {
	command := func(name, past, short string, level local.Level, change func(*jobs.Client, context.Context, ...store.JobID) error) *cobra.Command {
		return &cobra.Command{
			Use:     name + " JOB...",
			Short:   short,
			Example: "  queens " + name + " 7 8",
			Args:    someJobs,
			RunE: a.runs(func(ctx context.Context, args []string) error {
				ids, err := parseJobs(args)
				if err == nil {
					err = a.writing(ctx, level, func(client *jobs.Client) error { return change(client, ctx, ids...) })
				}
				if err == nil {
					a.notice("%s %s", past, terminal.Count(len(ids), "job"))
				}
				return err
			}),
		}
	}
	return []*cobra.Command{
		command("pause", "paused", "Stop work on jobs until they are resumed", local.Database, (*jobs.Client).Pause),
		command("resume", "resumed", "Take up paused, failed or cancelled jobs where they stopped", local.Working, (*jobs.Client).Resume),
		command("cancel", "cancelled", "End jobs, and keep their finished units", local.Database, (*jobs.Client).Cancel),
		command("delete", "deleted", "Remove jobs for good, with their results and solutions", local.Database, (*jobs.Client).Delete),
	}
}
