package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs"
)

func (a *app) auditCommand() *cobra.Command {
	var sample jobs.Sample
	var threads int
	cmd := &cobra.Command{
		Use:   "audit FILE...",
		Short: "Check ledgers against their plan and each other, and print their total",
		Long: `Check ledgers against their plan and each other, and print their total.

It exits 3 and names the parts to solve if units are missing, and 4 if anything
disagrees. The file - is standard input.`,
		Example: "  queens audit parts/*.csv\n  queens audit q24.csv --sample 20\n  queens audit q28.csv --unit 17,4096 --threads 2\n  queens ledger 18 | queens audit -",
		Args:    someLedgers,
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.audit(ctx, sample, threads, args) }),
	}
	numberFlag(cmd, &sample.Units, "sample", 1, jobs.MaxSample, "recompute `K` units with separate code")
	numberFlag(cmd, &threads, "threads", 1, capacity.MaxThreads, "recompute on `T` threads (default: as many as the CPUs and memory allow)")
	recheckFlags(cmd, &sample)
	needs(cmd, "seed", "sample")
	for _, name := range []string{"fast", "plain", "threads"} {
		needs(cmd, name, "sample", "unit")
	}
	return cmd
}

func (a *app) audit(ctx context.Context, s jobs.Sample, threads int, paths []string) error {
	begin, finished, hide := a.print.RecheckProgress()
	audited, err := compute.Audit(ctx, compute.AuditRequest{
		Paths: paths, Stdin: a.stdin, Sample: s.Units, Seed: s.Seed, Named: s.Named, Way: s.Way, Threads: threads,
		Recomputing: begin, Rechecked: finished,
	})
	hide()
	if err != nil {
		return err
	}
	return fault.All(a.print.Audit(audited), ctx.Err())
}
