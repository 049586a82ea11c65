package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/words"
)

func (a *app) controlCommands() []*cobra.Command {
	command := func(name, past, short string, change func(*service.Service, context.Context, service.Target) (int, error)) *cobra.Command {
		var flags targetFlags
		cmd := &cobra.Command{
			Use:     name + " JOB...",
			Short:   short,
			Example: "  queens " + name + " 7 8\n  queens " + name + " --label thesis",
			RunE: a.runs(func(ctx context.Context, args []string) error {
				target, err := flags.target(args)
				if err != nil {
					return err
				}
				changed, err := change(a.service, ctx, target)
				if err == nil {
					a.print.Notice("%s %s", past, words.Count(changed, "job"))
				}
				return err
			}),
		}
		flags.add(cmd)
		return cmd
	}
	var more time.Duration
	resume := command("resume", "resumed", "Take up paused, failed or cancelled jobs where they stopped",
		func(s *service.Service, ctx context.Context, t service.Target) (int, error) {
			return s.Resume(ctx, t, more)
		})
	resume.Flags().Var(duration{&more}, "timeout", "grant each job this much more CPU time, as in 10m")
	return []*cobra.Command{
		command("pause", "paused", "Stop work on jobs until they are resumed", (*service.Service).Pause),
		resume,
		command("cancel", "cancelled", "End jobs, and keep their finished units", (*service.Service).Cancel),
		command("delete", "deleted", "Remove jobs for good, with their results and solutions", (*service.Service).Delete),
	}
}
