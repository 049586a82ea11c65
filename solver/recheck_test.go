package solver

import (
	"errors"
	"math/big"
	"testing"
)

func TestEachKindOfTileIsRecheckedByAnotherWayWithTheSameValue(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		n, k, version int
		want          Code
	}{{22, 4, 2, Pairs}, {22, 5, 3, Pairs}, {23, 4, 2, Pairs}, {23, 9, 2, Pairs}, {23, 6, 2, Exchanged}, {22, 5, 1, Exchanged}} {
		plan := mustPlan(t, Spec{Problem: plain(t, c.n), Version: c.version})
		unit := lastOfLayer(plan, c.k)
		solved, err := plan.Solve(t.Context(), unit)
		again, _, errAgain := plan.Advance(t.Context(), Step{Unit: unit, Code: c.want})
		if err != nil || errAgain != nil || plan.RecheckCode(unit, Way{}) != c.want || solved.Count.Sign() == 0 || solved.Count.Cmp(again.Count) != 0 {
			t.Errorf("n=%d, %s: %v, %v, and %v, %v by %s", c.n, plan.Describe(unit), solved.Count, err, again.Count, errAgain, plan.RecheckCode(unit, Way{}))
		}
	}
}

func lastOfLayer(plan *Plan, k int) int64 {
	layers, indexOf := plan.Layers()
	unit := plan.Units() - 1
	for layers[indexOf(unit)].K != k {
		unit--
	}
	return unit
}

func TestWhatIsQuickOrNoTileIsRecheckedOnlyByBacktracking(t *testing.T) {
	t.Parallel()
	searches := mustPlan(t, Spec{Problem: plain(t, 24), Method: Bitmask})
	for _, plan := range []*Plan{searches, mustPlan(t, Spec{Problem: plain(t, smallestCrosschecked-1)})} {
		if code := plan.RecheckCode(0, Way{}); code != Backtracking {
			t.Errorf("%s is rechecked by %s", plan.Describe(0), code)
		}
	}
	if _, _, err := searches.Advance(t.Context(), Step{Code: Pairs}); !errors.Is(err, ErrInvalid) {
		t.Errorf("got %v", err)
	}
}

func TestALayerHasOneSumInEveryPlanVersion(t *testing.T) {
	t.Parallel()
	sums := map[int]string{}
	for version := 1; version <= PlanVersion; version++ {
		plan := mustPlan(t, Spec{Problem: plain(t, 18), Version: version})
		layers, indexOf := plan.Layers()
		values, units := make([]big.Int, len(layers)), make([]int64, len(layers))
		for unit := range plan.Units() {
			answer, err := plan.Solve(t.Context(), unit)
			if err != nil {
				t.Fatal(err)
			}
			i := indexOf(unit)
			values[i].Add(&values[i], answer.Count)
			units[i]++
		}
		for i, layer := range layers {
			if version > 1 && sums[layer.K] != values[i].String() || units[i] != layer.Units {
				t.Errorf("version %d, %+v: %v from %d units, and before %s", version, layer, &values[i], units[i], sums[layer.K])
			}
			sums[layer.K] = values[i].String()
		}
	}
	if len(sums) < 2 {
		t.Errorf("the layers are %v", sums)
	}
}
