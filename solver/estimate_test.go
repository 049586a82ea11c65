package solver

import (
	"math"
	"testing"
	"time"

	"github.com/queens/queens/solver/internal/unit"
)

func TestAnEstimateOfEveryUnitIsTheirSum(t *testing.T) {
	t.Parallel()
	plan := mustPlan(t, Spec{Problem: plain(t, 12), Method: Bitmask})
	whole, err := plan.Estimate(t.Context(), time.Hour)
	if err != nil || whole.Sampled != plan.Units() || whole.StandardError != 0 || whole.CPUSeconds < whole.LongestUnit.Seconds() {
		t.Errorf("%+v, %v", whole, err)
	}
	one, err := plan.Estimate(t.Context(), 0)
	if err != nil || one.Sampled != 1 || math.Abs(one.CPUSeconds-6*one.LongestUnit.Seconds()) > 1e-9 || !math.IsInf(one.StandardError, 1) {
		t.Errorf("%+v, %v", one, err)
	}
}

func TestAnEstimateSamplesEveryLayerAndAsksForMoreTime(t *testing.T) {
	t.Parallel()
	for version := 1; version <= PlanVersion; version++ {
		e, err := mustPlan(t, Spec{Problem: plain(t, 20), Version: version}).Estimate(t.Context(), 0)
		if err != nil || e.Sampled != 3 || e.StandardError < e.CPUSeconds/10 || e.BudgetNeeded <= e.LongestUnit {
			t.Errorf("version %d: %+v, %v", version, e, err)
		}
	}
}

// The costly layer has a thousandth of the units, which an even sample of this size would miss.
func TestASurveySpendsItsTimeWhereTheCostIs(t *testing.T) {
	t.Parallel()
	cheap, costly := &stratum{units: make(unit.Slice, 1_000_000)}, &stratum{units: make(unit.Slice, 1000)}
	s := survey{cheap, costly}
	step := func() {
		next, cost := s.mostUncertain(), time.Microsecond
		if next == costly {
			cost = time.Second
		}
		next.record(cost * time.Duration(1+2*(next.sampled%2)))
	}
	for range 100 {
		step()
	}
	needed := s.estimate().BudgetNeeded.Seconds()
	for s.estimate().BudgetNeeded > 0 {
		step()
	}
	e := s.estimate()
	if math.Abs(e.CPUSeconds-2002) > 100 || e.StandardError > e.CPUSeconds/10 || needed > 0 && math.Abs(math.Log(needed/s.spent())) > math.Log(2) {
		t.Errorf("%+v after %.0f s, where %.0f s were asked for", e, s.spent(), needed)
	}
}
