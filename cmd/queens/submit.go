package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"os/user"
	"time"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
)

type submitOptions struct {
	problem problemFlags
	goal    goalFlags
	terms   request.Terms
	timeout time.Duration
	wait    bool
	format  solutionfile.Format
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
  queens submit 14 --solutions --label thesis
  queens submit 20 --heatmap --wait
  queens submit 24 --double-check 5
  queens submit --first --wait --file instances/*.param`,
		RunE: a.runs(func(ctx context.Context, args []string) error { return a.submit(ctx, o, args) }),
	}
	o.problem.add(cmd)
	o.goal.add(cmd, "solutions", "store every solution")
	cmd.Flags().BoolVar(&o.terms.HeatMap, "heatmap", false, "count how often each square holds a queen, in a job for each class of squares")
	choiceFlag(cmd, &o.format, "format", "how --wait prints a heat map", solutionfile.Text, solutionfile.JSONL, solutionfile.CSV, solutionfile.SVG)
	methodFlag(cmd, &o.terms.Method)
	planVersionFlag(cmd, &o.terms.PlanVersion)
	priorityFlag(cmd, &o.terms.Priority)
	cmd.Flags().StringArrayVar(&o.terms.Labels, "label", nil, "give the jobs a `LABEL` to find them by (repeats)")
	cmd.Flags().BoolVar(&o.wait, "wait", false, "wait, and print the results")
	cmd.Flags().BoolVar(&o.terms.Force, "force", false, "compute again what is stored or running")
	numberFlag(cmd, &o.terms.MaxSolutions, "max-solutions", 1, math.MaxInt64,
		fmt.Sprintf("refuse or stop a set of more than `K` solutions (or set QUEENS_MAX_SOLUTIONS; default %d)", jobs.DefaultMaxSolutions))
	cmd.Flags().Var(duration{&o.timeout}, "timeout", "fail each job once it has had this much CPU time, as in 90s")
	doubleCheckFlags(cmd, &o.terms.DoubleCheck, &o.terms.Seed)
	exclusive(cmd, "heatmap", "fundamental", "solutions")
	exclusive(cmd, "heatmap", "first")
	needs(cmd, "format", "heatmap")
	needs(cmd, "format", "wait")
	needs(cmd, "max-solutions", "solutions")
	return cmd
}

func (a *app) submit(ctx context.Context, o submitOptions, args []string) error {
	o.terms.Goal, o.terms.Timeout, o.terms.Submitter = o.goal.goal(), o.timeout.String(), submitter()
	if err := fromEnvironment(&o.terms.MaxSolutions, "QUEENS_MAX_SOLUTIONS", math.MaxInt64); err != nil {
		return err
	}
	problems, err := a.problems(&o.problem, args, limitsOfJobs(o.terms.Goal))
	if err != nil {
		return err
	}
	if o.format, err = a.heatFormat(o.format, len(problems)); err != nil {
		return err
	}
	order, err := request.NewOrder(o.terms, record.List(problems, func(p statedProblem) request.Problem { return request.Problem{Problem: p.Problem, Name: p.name} }))
	if err != nil {
		return err
	}
	submissions, err := a.service.Submit(ctx, order)
	if err != nil {
		return err
	}
	a.print.ExplainSubmissions(submissions)
	submitted := record.List(submissions, func(s service.Submission) record.Job { return s.Job })
	if !o.terms.HeatMap || !o.wait {
		return a.printOrAwait(ctx, submitted, o.wait)
	}
	outcome, err := a.outcomeOf(ctx, idsOf(submitted))
	if outcome.Results = nil; err != nil || outcome.Faults != nil {
		return fault.All(err, a.print.Outcome(outcome))
	}
	return fault.All(a.print.Outcome(outcome), a.printStoredHeatMaps(ctx, o.format, problems, service.SetQuery{}))
}

// submitter names whoever runs this command, or is empty for an account with no name.
func submitter() string {
	account, _ := user.Current()
	return cmp.Or(os.Getenv("QUEENS_USER"), cmp.Or(account, &user.User{}).Username)
}

// printOrAwait prints the ids of new jobs, or else waits for their results.
func (a *app) printOrAwait(ctx context.Context, jobs []record.Job, wait bool) error {
	if !wait {
		return a.print.Jobs(jobs)
	}
	return a.await(ctx, idsOf(jobs))
}

func idsOf(jobs []record.Job) []store.JobID {
	return record.List(jobs, func(j record.Job) store.JobID { return j.Job })
}
