package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/jobs"
)

func (a *app) auditCommand() *cobra.Command {
	var r compute.AuditRequest
	cmd := &cobra.Command{
		Use:   "audit FILE...",
		Short: "Check ledgers against their plan and each other, and print their total",
		Long: `Check ledgers against their plan and each other, and print their total.

It exits 3 and names the parts to solve if units are missing, and 4 if anything
disagrees. The file - is standard input.`,
		Example: "  queens audit parts/*.csv\n  queens audit q24.csv --sample 20 --seed 7\n  queens ledger 18 | queens audit -",
		Args:    someLedgers,
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.audit(ctx, r, args) }),
	}
	numberFlag(cmd, &r.Sample, "sample", 1, jobs.MaxSample, "recompute `K` units with separate code")
	seedFlag(cmd, &r.Seed)
	cmd.Flags().BoolVar(&r.Fast, "fast", false, "recompute them with the code that solves, which is far quicker")
	needs(cmd, "seed", "sample")
	needs(cmd, "fast", "sample")
	return cmd
}

func (a *app) audit(ctx context.Context, r compute.AuditRequest, args []string) error {
	watch, hide := a.print.UnitProgress("recomputing")
	r.Paths, r.Stdin, r.Recomputing, r.Progress = args, a.stdin, a.print.Recomputing, watch
	audited, err := compute.Audit(ctx, r)
	hide()
	if err != nil {
		return err
	}
	return a.print.Audit(audited)
}
