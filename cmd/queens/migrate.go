package main

import (
	"context"

	"github.com/spf13/cobra"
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
	schema, err := a.service.Migrate(ctx)
	if err != nil {
		return err
	}
	return a.print.Schema(schema)
}
