package main

import (
	"context"
	"errors"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/solver"
)

// heatFormat reconciles a format with --json, and checks that it holds so many maps.
func (a *app) heatFormat(asked solutionfile.Format, maps int) (solutionfile.Format, error) {
	format, err := formatOrJSON(a, asked, solutionfile.Text, solutionfile.JSONL)
	if err != nil {
		return format, err
	}
	return format, solutionfile.CheckHeatMaps(format, maps)
}

// solveHeatMaps stops at the first that it cannot finish.
func (a *app) solveHeatMaps(ctx context.Context, o solveOptions, args []string) (faults error) {
	problems, err := a.problems(&o.problem, args, limitsOfJobs(solver.Count))
	if err != nil {
		return err
	}
	format, err := a.heatFormat(o.format, len(problems))
	if err != nil {
		return err
	}
	write := a.print.HeatMaps(format)
	for _, p := range problems {
		spec := solver.Spec{Problem: p.Problem, Goal: solver.Count, Method: o.question.Method, Version: o.question.PlanVersion}
		watch, hide := a.print.CountProgress(p.title())
		solved, err := compute.HeatMap(ctx, compute.SolveRequest{Spec: spec, Threads: o.threads, Timeout: o.timeout, Progress: watch})
		if hide(); err == nil {
			err = write(p.title(), solved.HeatMap)
		}
		if faults = fault.All(faults, solved.Faults, err); err != nil {
			break
		}
	}
	return faults
}

// printStoredHeatMaps prints that of each problem, or for none that of a query. Maps have no names, so none is printed after one that is missing.
func (a *app) printStoredHeatMaps(ctx context.Context, format solutionfile.Format, problems []statedProblem, query service.SetQuery) (faults error) {
	write := a.print.HeatMaps(format)
	if len(problems) == 0 {
		problems = []statedProblem{{}}
	}
	for _, p := range problems {
		query.Problem = p.Problem
		heat, err := a.service.HeatMap(ctx, query)
		if p.Problem = heat.Problem; errors.Is(err, service.ErrHeatMapNotStored) {
			faults, write = fault.All(faults, adviseSubmittingHeatMap(p, heat)), func(string, solver.HeatMap) error { return nil }
			continue
		}
		if err == nil {
			err = write(p.title(), heat.HeatMap)
		}
		if faults = fault.All(faults, heat.Faults, err); err != nil {
			break
		}
	}
	return faults
}

func adviseSubmittingHeatMap(p statedProblem, heat service.HeatMap) error {
	missing := heat.Lack(p.title())
	if p.flags == "" {
		return fault.Advise(fault.SubmitHeatMap, fault.NotFound("%s", missing))
	}
	return fault.NotFound("%s: run queens submit %s --heatmap --wait", missing, p.flags)
}
