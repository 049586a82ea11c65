package main

import (
	"context"
	"errors"
	"math"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
)

type verifyOptions struct {
	sample      jobs.Sample
	all, repair bool
}

func (a *app) verifyCommand() *cobra.Command {
	o := verifyOptions{sample: jobs.Sample{Units: service.DefaultSample}}
	cmd := &cobra.Command{
		Use:   "verify JOB",
		Short: "Add up a job's units again, and recompute some with separate code",
		Long: `Add up a job's units again, and recompute some with separate code.

The job may still be running. The recomputation is slow, and runs on the workers
as a job of its own. To check a whole count by the other method, use
submit --force --method.

With --repair it settles a dispute over the job's problem, by recomputing what
is in doubt. It exits 0 if the result then stands.`,
		Example: "  queens verify 18\n  queens verify 18 --sample 50 --seed 7\n  queens verify 18 --all --fast --worker 3\n  queens verify 18 --repair",
		Args:    oneJob,
		RunE:    a.runs(func(ctx context.Context, args []string) error { return a.verify(ctx, o, args) }),
	}
	numberFlag(cmd, &o.sample.Units, "sample", 0, jobs.MaxSample, "recompute `K` units; 0 only adds up")
	recheckFlags(cmd, &o.sample)
	cmd.Flags().BoolVar(&o.all, "all", false, "recompute every finished unit")
	cmd.Flags().BoolVar(&o.repair, "repair", false, "settle a dispute, and keep the values that lose on record")
	numberFlag(cmd, &o.sample.Worker, "worker", 1, math.MaxInt64, "recompute only units of the worker with the id `W`")
	checkFlags(cmd, func(given func(string) bool) error {
		if o.sample.Units == 0 && (given("fast") || given("plain") || given("worker")) {
			return errors.New("--sample 0 recomputes nothing, so --fast, --plain and --worker would have no effect")
		}
		return nil
	})
	exclusive(cmd, "repair", "all", "sample", "unit")
	exclusive(cmd, "unit", "worker")
	for _, name := range []string{"seed", "fast", "plain", "worker"} {
		exclusive(cmd, "repair", name)
	}
	return cmd
}

func (a *app) verify(ctx context.Context, o verifyOptions, args []string) error {
	ids, err := parseJobs(args)
	if err != nil {
		return err
	}
	if o.repair {
		return a.repair(ctx, ids[0])
	}
	if o.all {
		o.sample.Units = math.MaxInt64
	}
	recheck, outcome, err := a.service.Verify(ctx, service.VerifyRequest{Job: ids[0], Sample: o.sample})
	switch {
	case err != nil && a.print.JSON:
		outcome.Faults = err
		return a.print.Outcome(outcome)
	case err != nil:
		return err
	case recheck == nil:
		return a.print.Outcome(outcome)
	}
	a.print.Recomputing(*recheck)
	return a.await(ctx, []store.JobID{recheck.Job})
}

func (a *app) repair(ctx context.Context, id store.JobID) error {
	watch, hide := a.print.JobProgress()
	outcome, err := a.service.Repair(ctx, id, func(r compute.Round) { hide(); a.print.Round(r) }, watch)
	hide()
	if ctx.Err() != nil {
		a.print.Notice("detached, and the repair goes on: the same command waits again")
	}
	if err != nil {
		return err
	}
	return a.print.Repaired(outcome)
}
