package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/service"
)

func (a *app) importCommand() *cobra.Command {
	var r service.ImportRequest
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Add ledgers to the job of their problem, and print its id",
		Long: `Add ledgers to the job of their problem, and print its id.

The job is made if there is none. Workers skip the imported units, and a unit that
is there already counts as a second computation. All files go in, or none.`,
		Example: "  queens import parts/*.csv\n  queens wait $(queens import parts/*.csv --double-check 5)",
		Args:    someLedgers,
		RunE: a.runs(func(ctx context.Context, args []string) error {
			r.Paths, r.Stdin, r.Submitter = args, a.stdin, submitter()
			imported, err := a.service.Import(ctx, r)
			if err != nil {
				return err
			}
			return a.print.Import(imported)
		}),
	}
	doubleCheckFlags(cmd, &r.DoubleCheck, &r.Seed)
	return cmd
}
