package main

import (
	"context"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the build, the kernel, and the plan and schema versions",
		Args:  noArguments,
		RunE: a.runs(func(context.Context, []string) error {
			v := struct {
				Build         string `json:"build"`
				Kernel        string `json:"kernel"`
				PlanVersion   int    `json:"plan_version"`
				SchemaVersion int    `json:"schema_version"`
				Go            string `json:"go"`
			}{build.ID(), solver.Kernel(), solver.PlanVersion, postgres.WantedVersion(), runtime.Version()}
			if a.json {
				return report.WriteJSON(a.stdout, v)
			}
			_, err := fmt.Fprintf(a.stdout, "queens %s (%s kernel, plan version %d, schema version %d, %s)\n", v.Build, v.Kernel, v.PlanVersion, v.SchemaVersion, v.Go)
			return err
		}),
	}
}
