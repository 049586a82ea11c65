package main

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/jobs"
)

type jobChange func(*service.Service, context.Context, service.Target) (jobs.Reach, error)

func (a *app) controlCommands() []*cobra.Command {
	var more time.Duration
	resume := a.controlCommand("resume", "Take up paused, failed or cancelled jobs where they stopped",
		a.reporting("resumed", func(s *service.Service, ctx context.Context, t service.Target) (jobs.Reach, error) {
			return s.Resume(ctx, t, more)
		}))
	resume.Flags().Var(duration{&more}, "timeout", "grant each job this much more CPU time, as in 10m")
	return []*cobra.Command{
		a.controlCommand("pause", "Stop work on jobs until they are resumed", a.reporting("paused", (*service.Service).Pause)),
		resume,
		a.controlCommand("cancel", "End jobs, and keep their finished units", a.reporting("cancelled", (*service.Service).Cancel)),
		a.deleteCommand(),
	}
}

func (a *app) controlCommand(name, short string, run func(context.Context, service.Target) error) *cobra.Command {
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
			return run(ctx, target)
		}),
	}
	flags.add(cmd, name == "delete")
	return cmd
}

func (a *app) reporting(past string, change jobChange) func(context.Context, service.Target) error {
	return func(ctx context.Context, t service.Target) error {
		reach, err := change(a.service, ctx, t)
		if err == nil {
			a.print.Reach(past, reach)
		}
		return err
	}
}

func (a *app) deleteCommand() *cobra.Command {
	var force, trial bool
	cmd := a.controlCommand("delete", "Remove jobs for good, with their results and solutions", func(ctx context.Context, t service.Target) error {
		if t.Force, t.Trial = force, trial; trial {
			return a.tryDeleting(ctx, t)
		}
		return a.reporting("deleted", (*service.Service).Delete)(ctx, t)
	})
	cmd.Example += "\n  queens delete --until 90d --dry-run"
	cmd.Flags().BoolVar(&force, "force", false, "delete also more than an hour of CPU time that no other job repeats")
	cmd.Flags().BoolVar(&trial, "dry-run", false, "list the jobs that would go, and change nothing")
	return cmd
}

func (a *app) tryDeleting(ctx context.Context, t service.Target) error {
	doomed := record.Status{Jobs: []record.Job{}}
	reach, err := a.service.Delete(ctx, t)
	if len(reach.Changed) > 0 {
		doomed, err = a.service.Status(ctx, service.StatusQuery{Jobs: reach.Changed})
	}
	if err != nil {
		return err
	}
	return a.print.Doomed(doomed.Jobs, reach)
}
