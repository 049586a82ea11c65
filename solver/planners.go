package solver

import (
	"github.com/queens/queens/internal/base/mirror"
	"github.com/queens/queens/solver/internal/planv1"
	"github.com/queens/queens/solver/internal/planv2"
	"github.com/queens/queens/solver/internal/planv3"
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
// planv3, add its rows here, and raise PlanVersion.
//
// The units of a plan for All must each be a [unit.Lister]. Those for Count and
// Fundamental must come in an order in which the first are a fair sample.
var planners = map[plannerKey]planner{
	{1, Count, ColorSplit}:    tilesV1,
	{1, Count, Bitmask}:       countV1,
	{1, Fundamental, Bitmask}: fundamentalV1,
	{1, First, Bitmask}:       firstV1,
	{1, All, Bitmask}:         allV1,

	{2, Count, ColorSplit}:    tilesV2,
	{2, Count, Bitmask}:       countV1,
	{2, Fundamental, Bitmask}: fundamentalV1,
	{2, First, Bitmask}:       firstV1,
	{2, All, Bitmask}:         allV1,

	{3, Count, ColorSplit}:    tilesV3,
	{3, Count, Bitmask}:       countV1,
	{3, Fundamental, Bitmask}: fundamentalV1,
	{3, First, Bitmask}:       firstV1,
	{3, All, Bitmask}:         allV1,
}

func countV1(p Problem) unit.Sequence       { return planv1.CountByBitmask(p.rows(), mirror.Factor(p)) }
func fundamentalV1(p Problem) unit.Sequence { return planv1.Fundamental(p.rows()) }
func firstV1(p Problem) unit.Sequence       { return planv1.First(p.rows()) }
func allV1(p Problem) unit.Sequence         { return planv1.All(p.rows(), mirror.Factor(p)) }

func tilesV1(p Problem) unit.Sequence { return inGoldenOrder(planv1.Layers(p.Size(), tileEvaluator())) }

func tilesV2(p Problem) unit.Sequence {
	return inGoldenOrder(planv2.Layers(p.Size(), bothEvaluators()))
}
func tilesV3(p Problem) unit.Sequence {
	if !p.IsPlain() {
		return inGoldenOrder(planv3.Terms(p.rows(), bothEvaluators()))
	}
	return inGoldenOrder(planv3.Layers(p.Size(), bothEvaluators()))
}

func bothEvaluators() planv2.Evaluators {
	return planv2.Evaluators{ByPairs: tileEvaluator(), ByQuarters: tileEvaluator().ByQuarters()}
}

// layered is a plan of tiles, with the layers that an estimate samples one by one.
type layered struct {
	planv1.Strided
	layers unit.Layers
}

func inGoldenOrder(layers unit.Layers) layered { return layered{planv1.GoldenOrder(layers), layers} }
