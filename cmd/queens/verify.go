package main

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/cost"
	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/internal/base/fault"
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
	level := local.Working
	if o.all {
		o.sample = math.MaxInt64
	} else if o.sample == 0 {
		level = local.Database
	}
	return a.writing(ctx, level, func(client *jobs.Client) error {
		job, err := client.Audit(ctx, ids[0])
		if err != nil {
			return err
		}
		units := min(o.sample, job.Units)
		if units == 0 {
			return a.concludeVerification(ctx, client.Store(), job.ID, store.Job{})
		}
		seconds := job.CPUSeconds * float64(units) / float64(job.Units) * cost.RecheckFactor(job.Spec)
		a.notice("recomputing %d of %s will take roughly %s of CPU time", units, terminal.Count(job.Units, "unit"), terminal.Seconds(seconds))
		id, err := client.Verify(ctx, job, units, o.seed)
		if err != nil {
			return err
		}
		return a.awaitResults(ctx, client, []store.JobID{id})
	})
}

// concludeVerification reports on a job and its finished verification, if it has one.
func (a *app) concludeVerification(ctx context.Context, from *store.Store, id store.JobID, by store.Job) (err error) {
	outcome := report.Verification{By: by.ID, Recomputed: by.Units}
	if outcome.Of, err = from.Job(ctx, id); err != nil {
		return err
	}
	if outcome.Conflicts, err = from.Conflicts(ctx, id); err != nil {
		return err
	}
	if err := outcome.Write(a.stdout, a.format()); err != nil {
		return err
	}
	if len(outcome.Conflicts) > 0 {
		return fault.Disagreement("job %d is disputed: compute it again with queens submit --force, and delete the job that is wrong", id)
	}
	return comparePublished(outcome.Of.Spec, outcome.Of.Answer)
}
