package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/internal/base/fault"
)

// home returns the local installation, for commands that make no sense without.
func (a *app) home() (local.Home, error) {
	config, err := a.configured()
	if err != nil {
		return local.Home{}, err
	}
	if config.DatabaseURL != "" {
		return local.Home{}, fault.Invalid("this command is for local mode, but a database URL is set: unset it, or run queens worker")
	}
	return local.FindHome()
}

func (a *app) upCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "up",
		Short: "Start the local servers and worker; unfinished jobs go on",
		Args:  noArguments,
		RunE: a.runs(func(ctx context.Context, _ []string) error {
			if _, err := a.home(); err != nil {
				return err
			}
			_, servers, err := a.servers(ctx, local.Working)
			switch {
			case err != nil:
				return err
			case a.json:
				return report.WriteJSON(a.stdout, servers)
			}
			return servers.Write(a.stdout)
		}),
	}
}

func (a *app) downCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "down",
		Short: "Stop the local servers and worker; everything stored stays",
		Args:  noArguments,
		RunE: a.runs(func(ctx context.Context, _ []string) error {
			home, err := a.home()
			if err != nil {
				return err
			}
			switch ran, err := home.Stop(ctx); {
			case err != nil:
				return err
			case ran:
				a.notice("stopped everything in %s", home.Folder)
			default:
				a.notice("nothing runs in %s", home.Folder)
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
			if err = all(err, o.readEnvironment()); err != nil {
				return err
			}
			return home.Serve(ctx, a.logger(o), o.concurrency)
		}),
	}
}
