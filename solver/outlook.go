package solver

import "sync"

// layerShares has the percentage of a count's time that each layer takes, by rising k, where the units of
// different layers differ widely. They are from the samples behind docs/performance.md.
var layerShares = map[int][]float64{
	24: {1, 11, 60, 28},
	26: {0, 5, 35, 60},
	28: {0, 1, 10, 67, 22},
	29: {0, 1, 10, 50, 27, 11, 1, 0},
	30: {0, 2, 35, 63},
}

// WorkLeft returns how many times the work of the finished units the others of a plan are, if those finished in its order.
// It is not telling while they are too few, or too small, to stand for the rest.
func (s Spec) WorkLeft(done, units int64) (times float64, telling bool) {
	const enough = 16 // units of the mean size
	work := float64(done)
	if sums := s.workOfFirstUnits(units); done < int64(len(sums)) {
		work = sums[done]
	}
	return max(0, float64(units)-work) / max(work, 1), done >= enough && work >= enough
}

var firstUnits sync.Map // from a spec to its work

type workSums struct {
	units int64
	sums  []float64
}

// workOfFirstUnits returns the work of none, one and more of the first units, in units of the mean size. Past those,
// and in a plan for which it returns nothing, the order alone makes them a fair sample.
func (s Spec) workOfFirstUnits(units int64) []float64 {
	const weighed = 512
	shares := layerShares[s.Problem.Size()]
	if shares == nil || !s.Problem.IsPlain() {
		return nil
	}
	s, err := s.Resolved()
	if err != nil || s.Method != ColorSplit || s.Version == 1 {
		return nil
	}
	known, ok := firstUnits.Load(s)
	if !ok {
		plan := newPlan(s)
		work := workSums{plan.Units(), []float64{0}}
		layers, indexOf := plan.Layers()
		for unit := range int64(weighed) {
			i := indexOf(unit)
			work.sums = append(work.sums, work.sums[unit]+shares[i]/100*float64(work.units)/float64(layers[i].Units))
		}
		known, _ = firstUnits.LoadOrStore(s, work)
	}
	if work := known.(workSums); work.units == units { // A part or a sample has other units.
		return work.sums
	}
	return nil
}
