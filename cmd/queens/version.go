package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/service"
)

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the build, the kernel, and the plan and schema versions",
		Args:  noArguments,
		RunE:  a.runs(func(context.Context, []string) error { return a.print.Version(service.Version()) }),
	}
}
