package planv3

import (
	"github.com/queens/queens/solver/internal/planv1"
	"github.com/queens/queens/solver/internal/planv2"
	"github.com/queens/queens/solver/internal/tile"
	"github.com/queens/queens/solver/internal/unit"
)

// Terms cuts into tiles each layer of a constrained board that is not empty, by rising k.
// It counts by quarters where the plain board's layer of as crowded a colour does, and otherwise by pairs.
func Terms(board []uint64, e planv2.Evaluators) (layers unit.Layers) {
	n, all := len(board), tile.NewBoard(board).Layers()
	for _, layer := range all {
		k := layer.K
		if n%2 == 0 {
			k = min(k, n/2-k)
		}
		switch _, byPrefixes := shapes[place{n, k}]; {
		case layer.Terms() == 0:
		case byPrefixes:
			layers = append(layers, unit.Layer{Grid: planv1.Grid(layer), Evaluator: e.ByPairs})
		default:
			layers = append(layers, planv2.WithoutRings(layer, k, e))
		}
	}
	if len(layers) == 0 {
		return unit.Layers{{Grid: planv1.Whole(all[0]), Evaluator: e.ByPairs}}
	}
	return layers
}
