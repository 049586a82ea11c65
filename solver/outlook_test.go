package solver

import (
	"math"
	"testing"
)

func TestEachLayerHasItsShareOfTheTime(t *testing.T) {
	t.Parallel()
	for n, shares := range layerShares {
		sum := 0.0
		for _, share := range shares {
			sum += share
		}
		if layers, _ := mustPlan(t, Spec{Problem: plain(t, n)}).Layers(); len(layers) != len(shares) || sum != 100 {
			t.Errorf("n=%d has %d layers, and the shares %v", n, len(layers), shares)
		}
	}
}

func TestWorkLeftWeighsUnitsAndWaitsForEnoughOfThem(t *testing.T) {
	t.Parallel()
	spec := Spec{Problem: plain(t, 30)}
	plan := mustPlan(t, spec)
	layers, indexOf := plan.Layers()
	for done := range int64(600) {
		times, telling := spec.WorkLeft(done, plan.Units())
		next, _ := spec.WorkLeft(done+1, plan.Units())
		if telling && done < 16 || !telling && done > 32 {
			t.Fatalf("%d units are telling: %t", done, telling)
		}
		// A unit of k=7 takes five times the mean, and the others less than half.
		if work := float64(plan.Units()) * (1/(next+1) - 1/(times+1)); telling && done < 512 && (work > 3) != (layers[indexOf(done)].K == 7) {
			t.Errorf("%s weighs %.1f", plan.Describe(done), work)
		}
	}
	if times, telling := spec.WorkLeft(20, 100); math.Abs(times-4) > 1e-9 || !telling {
		t.Errorf("of a sample, %v times as much is left: %t", times, telling)
	}
	if _, telling := spec.WorkLeft(7, 8); telling {
		t.Error("seven units tell of the eighth")
	}
}
