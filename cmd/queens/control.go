package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/store"
)

func (a *app) controlCommands() []*cobra.Command {
	command := func(name, past, short string, change func(*service.Service, context.Context, []store.JobID) error) *cobra.Command {
		return &cobra.Command{
			Use:     name + " JOB...",
			Short:   short,
			Example: "  queens " + name + " 7 8",
			Args:    someJobs,
			RunE: a.runs(func(ctx context.Context, args []string) error {
				ids, err := parseJobs(args)
				if err == nil {
					err = change(a.service, ctx, ids)
				}
				if err == nil {
					a.print.Notice("%s %s", past, words.Count(len(ids), "job"))
				}
				return err
			}),
		}
	}
	var more time.Duration
	resume := command("resume", "resumed", "Take up paused, failed or cancelled jobs where they stopped",
		func(s *service.Service, ctx context.Context, ids []store.JobID) error {
			return s.Resume(ctx, ids, more)
		})
	resume.Flags().Var(duration{&more}, "timeout", "grant each job this much more CPU time, as in 10m")
	return []*cobra.Command{
		command("pause", "paused", "Stop work on jobs until they are resumed", (*service.Service).Pause),
		resume,
		command("cancel", "cancelled", "End jobs, and keep their finished units", (*service.Service).Cancel),
		command("delete", "deleted", "Remove jobs for good, with their results and solutions", (*service.Service).Delete),
	}
}
