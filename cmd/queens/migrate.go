package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/storage/postgres"
)

func (a *app) migrateCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "migrate",
		Short: "Bring the database's schema up to date, as submit and worker do too",
		Args:  noArguments,
		RunE:  a.runs(a.migrate),
	}
}

func (a *app) migrate(ctx context.Context, _ []string) error {
	config, _, err := a.servers(ctx, local.Queue)
	if err != nil {
		return err
	}
	pool, err := postgres.Connect(ctx, config.DatabaseURL)
	if err != nil {
		return err
	}
	defer pool.Close()
	if err := postgres.Migrate(ctx, pool); err != nil {
		return err
	}
	version, err := postgres.Version(ctx, pool)
	if err == nil && a.json {
		_, err = fmt.Fprintf(a.stdout, "{\"schema_version\": %d}\n", version)
	} else if err == nil {
		_, err = fmt.Fprintln(a.stdout, "The schema is at version", version)
	}
	return err
}
