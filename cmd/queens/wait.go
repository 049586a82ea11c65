package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

func (a *app) waitCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "wait JOB...",
		Short:   "Wait for jobs, and print their results",
		Example: "  queens wait $(queens submit 19..21)",
		Args:    someJobs,
		RunE: a.runs(func(ctx context.Context, args []string) error {
			ids, err := parseJobs(args)
			if err != nil {
				return err
			}
			return a.writing(ctx, local.Working, func(client *jobs.Client) error { return a.awaitResults(ctx, client, ids) })
		}),
	}
}

// awaitResults prints the results of the jobs that finish, and reports the others.
func (a *app) awaitResults(ctx context.Context, client *jobs.Client, ids []store.JobID) error {
	// Equivalent files share a job, which gets one row.
	seen := map[store.JobID]bool{}
	ids = slices.DeleteFunc(ids, func(id store.JobID) bool { again := seen[id]; seen[id] = true; return again })
	ended, err := a.await(ctx, client, ids)
	if err != nil {
		return err
	}
	var results []store.Result
	var faults []error
	for _, job := range ended {
		switch {
		case job.State != store.Done:
			faults = append(faults, unfinished(job))
		case job.Verifies != 0:
			faults = append(faults, a.concludeVerification(ctx, client.Store(), job.Verifies, job))
		default:
			result, err := resultOf(ctx, client.Store(), job)
			if err != nil {
				return err
			}
			results = append(results, result)
		}
	}
	if len(results) == 0 {
		return all(faults...)
	}
	return all(append(faults, report.Results(a.stdout, a.format(), results), doubts(ctx, client.Store(), results))...)
}

// resultOf returns what one finished job found, with the total that it built on.
func resultOf(ctx context.Context, from *store.Store, job store.Job) (result store.Result, err error) {
	result = store.Result{Problem: job.Spec.Problem, Jobs: map[solver.Goal]store.Job{job.Spec.Goal: job}}
	if job.TotalJob != 0 {
		result.Jobs[solver.Count], err = from.Job(ctx, job.TotalJob)
	}
	return result, err
}

func unfinished(job store.Job) error {
	if job.State == store.Failed {
		return fmt.Errorf("job %d failed: %s", job.ID, job.Error)
	}
	return fmt.Errorf("job %d was cancelled: queens resume %[1]d takes it up again", job.ID)
}

// await waits with a progress bar, and says why if nothing moves.
func (a *app) await(ctx context.Context, client *jobs.Client, ids []store.JobID) ([]store.Job, error) {
	const patience = 3 * time.Second
	bar, lastCheck, said := terminal.NewProgress(a.stderr), time.Now(), ""
	ended, err := client.Wait(ctx, func(all []store.Job) {
		open := slices.DeleteFunc(slices.Clone(all), func(j store.Job) bool { return j.State.Ended() })
		job := open[max(0, slices.IndexFunc(open, func(j store.Job) bool { return j.State == store.Running }))]
		if time.Since(lastCheck) > patience {
			if why := stalled(ctx, client.Store(), job); why != "" && why != said {
				bar.Clear()
				a.notice("%s", why)
				said = why
			}
			lastCheck = time.Now()
		}
		note := string(job.State)
		if left := report.TimeLeft(job); left != "" {
			note = left + " left"
		}
		if len(all) > 1 {
			note += fmt.Sprintf(", %d of %d jobs done", len(all)-len(open), len(all))
		}
		bar.Show(report.Title(job.Spec.Problem, job.Names), job.UnitsDone, job.Units, note)
	}, ids...)
	bar.Clear()
	if ctx.Err() != nil {
		a.notice("detached, and the work goes on: queens wait %s waits again, and queens cancel ends it", strings.Trim(fmt.Sprint(ids), "[]"))
	}
	return ended, err
}

// stalled says what keeps a job from running, if that needs the user.
func stalled(ctx context.Context, from *store.Store, job store.Job) string {
	if job.TotalJob != 0 && job.State == store.Queued {
		if total, err := from.Job(ctx, job.TotalJob); err == nil && total.State != store.Done {
			job = total
		}
	}
	if job.State == store.Paused {
		return fmt.Sprintf("job %d is paused: queens resume %[1]d lets it go on", job.ID)
	}
	workers, err := from.Workers(ctx)
	if err == nil && !slices.ContainsFunc(workers, func(w store.Worker) bool { return w.PlanVersion >= job.Spec.Version }) {
		return "no worker that can run this is live: start one with queens worker"
	}
	return ""
}
