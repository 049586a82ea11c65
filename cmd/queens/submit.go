package main

import (
	"context"
	"fmt"
	"math"
	"os"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/cost"
	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

type submitOptions struct {
	problem problemFlags
	goal    goalFlags
	request jobs.Request
	wait    bool
}

func (a *app) submitCommand() *cobra.Command {
	var o submitOptions
	cmd := &cobra.Command{
		Use:   "submit SIZES",
		Short: "Queue jobs, and print their ids or wait for their results",
		Long: `Queue jobs, and print their ids or wait for their results.

SIZES is 12, 8..16 or 8,10,12. After --file, the arguments are more files.
A stored result or a running job is reused, unless --force is given.`,
		Example: `  queens submit 1..18 --wait
  queens submit 14 --solutions
  queens submit --first --wait --file instances/*.param`,
		RunE: a.runs(func(ctx context.Context, args []string) error { return a.submit(ctx, o, args) }),
	}
	o.problem.add(cmd)
	o.goal.add(cmd, "solutions", "store every solution")
	methodFlag(cmd, &o.request.Spec.Method)
	priorityFlag(cmd, &o.request.Priority)
	cmd.Flags().BoolVar(&o.wait, "wait", false, "wait, and print the results")
	cmd.Flags().BoolVar(&o.request.Force, "force", false, "compute again what is stored or running")
	numberFlag(cmd, &o.request.MaxSolutions, "max-solutions", 1, math.MaxInt64,
		fmt.Sprintf("refuse or stop a set of more than `K` solutions (or set QUEENS_MAX_SOLUTIONS; default %d)", jobs.DefaultMaxSolutions))
	needs(cmd, "max-solutions", "solutions")
	return cmd
}

func (a *app) submit(ctx context.Context, o submitOptions, args []string) error {
	o.request.Spec.Goal = o.goal.goal()
	if err := fromEnvironment(&o.request.MaxSolutions, "QUEENS_MAX_SOLUTIONS", math.MaxInt64); err != nil {
		return err
	}
	problems, err := a.problems(&o.problem, args, largestPlain(o.request.Spec.Goal))
	if err != nil {
		return err
	}
	requests := make([]jobs.Request, len(problems))
	for i, p := range problems {
		requests[i] = o.request
		requests[i].Spec.Problem, requests[i].Name = p.Problem, p.name
		if err := requests[i].Check(); err != nil && p.name != "" {
			return fmt.Errorf("%s: %w", p.name, err)
		} else if err != nil {
			return err
		}
	}
	return a.writing(ctx, local.Working, func(client *jobs.Client) error {
		submissions, err := client.Submit(ctx, requests...)
		if err != nil {
			return err
		}
		ids := make([]store.JobID, len(submissions))
		for i, s := range submissions {
			ids[i] = s.Job
		}
		submitted, err := client.Store().Jobs(ctx, ids...)
		if err != nil {
			return err
		}
		a.explainSubmission(submitted, submissions, o.request.Spec.Method)
		if o.wait {
			return a.awaitResults(ctx, client, ids)
		}
		return a.printJobs(submitted)
	})
}

// fromEnvironment sets a positive number that no flag has set.
func fromEnvironment[N ~int | ~int64](value *N, variable string, most N) error {
	if digits := os.Getenv(variable); digits != "" && *value == 0 {
		if err := (bounded[N]{value, 1, most}).Set(digits); err != nil {
			return fault.Invalid("%s is %q: %w", variable, digits, err)
		}
	}
	return nil
}

func (a *app) explainSubmission(submitted []store.Job, submissions []jobs.Submission, method solver.Method) {
	const day = 24 * 60 * 60
	stored := 0
	for i, job := range submitted {
		switch seconds := cost.CPUSeconds(solver.Spec{Problem: job.Spec.Problem, Goal: job.Spec.Goal, Method: method}); {
		case submissions[i].Reused && job.State == store.Done:
			stored++
		case submissions[i].Reused:
			a.notice("%s is job %d already, which is %s", report.Title(job.Spec.Problem, job.Names), job.ID, job.State)
		case seconds > day:
			a.notice("job %d will take more than a day of CPU time, roughly %s; queens estimate %d measures it",
				job.ID, terminal.Seconds(seconds), job.Spec.Problem.Size())
		}
	}
	if stored > 0 {
		a.notice("%s answered from the store; --force computes again", terminal.Count(stored, "problem"))
	}
}

// printJobs prints ids, one a line.
func (a *app) printJobs(jobs []store.Job) error {
	if a.json {
		return report.Jobs(a.stdout, jobs)
	}
	for _, job := range jobs {
		if _, err := fmt.Fprintln(a.stdout, job.ID); err != nil {
			return err
		}
	}
	return nil
}
