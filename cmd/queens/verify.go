package main

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/store"
)

type verifyOptions struct {
	sample int64
	seed   int64
	all    bool
}

func (a *app) verifyCommand() *cobra.Command {
	o := verifyOptions{sample: 8}
	cmd := &cobra.Command{
		Use:   "verify JOB",
		Short: "Add up a job's units again, and recompute some with separate code",
		Long: `Add up a job's units again, and recompute some with separate code.

The recomputation is slow, and runs on the workers as a job of its own. To check
a whole count by the other method, use submit --force --method.`,
		Example: "  queens verify 18\n  queens verify 18 --sample 50 --seed 7\n  queens verify 18 --all",
		Args:    oneJob,
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.verify(ctx, o, args) }),
	}
	numberFlag(cmd, &o.sample, "sample", 0, jobs.MaxSample, "recompute `K` units; 0 only adds up")
	seedFlag(cmd, &o.seed)
	cmd.Flags().BoolVar(&o.all, "all", false, "recompute every unit")
	exclusive(cmd, "all", "sample")
	return cmd
}

func (a *app) verify(ctx context.Context, o verifyOptions, args []string) error {
	ids, err := parseJobs(args)
	if err != nil {
		return err
	}
	if o.all {
		o.sample = math.MaxInt64
	}
	recheck, outcome, err := a.service.Verify(ctx, service.VerifyRequest{Job: ids[0], Sample: o.sample, Seed: o.seed})
	switch {
	case err != nil:
		return err
	case recheck == nil:
		return a.print.Outcome(outcome)
	}
	a.print.Recomputing(*recheck)
	return a.await(ctx, []store.JobID{recheck.Job})
}
