package solver

import (
	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/solver/internal/planv1"
	"github.com/queens/queens/solver/internal/unit"
)

// A planner cuts a problem into units.
type planner func(Problem) unit.Sequence

type plannerKey struct {
	version int
	goal    Goal
	method  Method
}

// planners has a row for every spec that [Spec.Resolved] can return. The rows of
// a released version never change. To add a version, write a package beside
// planv1, add its rows here, and raise PlanVersion.
//
// The units of a plan for All must each be a [unit.Lister]. Those for Count and
// Fundamental must come in an order in which the first are a fair sample.
var planners = map[plannerKey]planner{
	{1, Count, ColorSplit}:    func(p Problem) unit.Sequence { return planv1.CountByColorSplit(p.Size(), tileEvaluator()) },
	{1, Count, Bitmask}:       func(p Problem) unit.Sequence { return planv1.CountByBitmask(p.rows(), mirror.Factor(p)) },
	{1, Fundamental, Bitmask}: func(p Problem) unit.Sequence { return planv1.Fundamental(p.rows()) },
	{1, First, Bitmask}:       func(p Problem) unit.Sequence { return planv1.First(p.rows()) },
	{1, All, Bitmask}:         func(p Problem) unit.Sequence { return planv1.All(p.rows(), mirror.Factor(p)) },
}
