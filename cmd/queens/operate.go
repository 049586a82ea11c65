package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
)

func (a *app) upCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "up",
		Short: "Start the local servers and worker; unfinished jobs go on",
		Args:  noArguments,
		RunE: a.runs(func(ctx context.Context, _ []string) error {
			servers, err := a.service.Up(ctx)
			if err != nil {
				return err
			}
			return a.print.Servers(servers)
		}),
	}
}

func (a *app) downCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "down",
		Short: "Stop the local servers and worker; everything stored stays",
		Args:  noArguments,
		RunE: a.runs(func(ctx context.Context, _ []string) error {
			switch home, ran, err := a.service.Down(ctx); {
			case err != nil:
				return err
			case ran:
				a.print.Notice("stopped everything in %s", home.Folder)
			default:
				a.print.Notice("nothing runs in %s", home.Folder)
			}
			return nil
		}),
	}
}

func (a *app) daemonCommand() *cobra.Command {
	return &cobra.Command{
		Use:    local.DaemonCommand,
		Hidden: true,
		Args:   noArguments,
		RunE: a.runs(func(ctx context.Context, _ []string) error {
			var o workerOptions
			home, err := local.FindHome()
			if err = fault.All(err, o.readEnvironment()); err != nil {
				return err
			}
			return home.Serve(ctx, a.logger(o), o.config)
		}),
	}
}

func (a *app) migrateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "migrate",
		Short: "Bring the database's schema up to date, as submit and worker do too",
		Args:  noArguments,
		RunE: a.runs(func(ctx context.Context, _ []string) error {
			schema, err := a.service.Migrate(ctx)
			if err != nil {
				return err
			}
			return a.print.Schema(schema)
		}),
	}
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the build, the kernel, and the plan and schema versions",
		Args:  noArguments,
		RunE:  a.runs(func(context.Context, []string) error { return a.print.Version(service.Version()) }),
	}
}
