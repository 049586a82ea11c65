package audit

import (
	"errors"

	"github.com/queens/queens/solver"
)

// likeliestFirst lists what a ledger that names no goal may be of.
var likeliestFirst = []solver.Spec{
	{Goal: solver.Count, Method: solver.Auto},
	{Goal: solver.Count, Method: solver.ColorSplit},
	{Goal: solver.Count, Method: solver.Bitmask},
	{Goal: solver.All, Method: solver.Bitmask},
	{Goal: solver.Fundamental, Method: solver.Bitmask},
	{Goal: solver.First, Method: solver.Bitmask},
}

var errCountOrFirst = errors.New("the ledger names no goal, so its value 1 may be a count, or only say that a solution was found: " +
	"export it again with this build, or add the columns goal and method")

// identify returns the plan of some lines that have one heading. If that names no goal, it
// takes the plan that has most of their definitions, and among equals the expected one.
func identify(lines []placedLine, expected *solver.Plan) (*solver.Plan, error) {
	heading := lines[0].Line
	problem, err := heading.Problem()
	if err != nil {
		return nil, err
	}
	if heading.PlanVersion == 0 {
		return nil, errors.New("there is no plan version 0")
	}
	spec := solver.Spec{Problem: problem, Goal: heading.Goal, Method: heading.Method, Version: heading.PlanVersion}
	if heading.Goal != "" {
		return solver.NewPlan(spec)
	}
	var best *solver.Plan
	mostFitting := -1
	for _, candidate := range likeliestFirst {
		spec.Goal, spec.Method = candidate.Goal, candidate.Method
		var plan *solver.Plan
		if plan, err = solver.NewPlan(spec); err != nil {
			continue
		}
		switch fitting := countFitting(plan, lines); {
		case fitting > mostFitting, fitting == mostFitting && expected != nil && expected.Spec() == plan.Spec():
			best, mostFitting = plan, fitting
		case fitting == mostFitting && fitting > 0 && spec.Goal == solver.First && addUpToOne(lines):
			return nil, errCountOrFirst
		}
	}
	if best == nil {
		return nil, err
	}
	return best, nil
}

func countFitting(plan *solver.Plan, lines []placedLine) (fitting int) {
	for _, l := range lines {
		if l.Unit < plan.Units() && plan.Describe(l.Unit) == l.Definition {
			fitting++
		}
	}
	return fitting
}

// addUpToOne reports whether one unit has the value 1, and all others 0. No other values can be those of a search for one solution.
func addUpToOne(lines []placedLine) bool {
	found := map[int64]bool{}
	for _, l := range lines {
		if l.Value == "1" {
			found[l.Unit] = true
		} else if l.Value != "0" {
			return false
		}
	}
	return len(found) == 1
}
