package planv3

import (
	"github.com/queens/queens/solver/internal/planv1"
	"github.com/queens/queens/solver/internal/planv2"
	"github.com/queens/queens/solver/internal/tile"
	"github.com/queens/queens/solver/internal/unit"
)

// crowded has, by size and k, the layers of a constrained board that are counted by quarters. On an even board layer n/2−k
// is like layer k. Each has the most column sets that a tile has of the crowded colour's class on the odd rows.
var crowded = map[int]map[int]int{
	21: {7: all, 8: all},
	22: {4: all},
	23: {4: all, 5: 200, 7: 40, 8: all, 9: all},
	24: {3: 110, 4: 128},
	25: {4: 200, 5: 100, 8: 20, 9: 100, 10: all},
	26: {3: 32, 4: 128, 5: 64},
	27: {4: 32, 5: 48, 6: 16, 8: 4, 9: 8, 10: 64, 11: 64},
	28: {3: 8, 4: 32, 5: 8},
	29: {4: 8, 5: 16, 6: 4, 7: 2, 9: 1, 10: 4, 11: 16},
	30: {4: 16, 5: 2, 6: 1},
}

// Terms cuts into tiles each layer of a constrained board that is not empty, by rising k.
func Terms(board []uint64, e planv2.Evaluators) (layers unit.Layers) {
	every := tile.NewBoard(board).Layers()
	for _, layer := range every {
		if layer.Terms() > 0 {
			layers = append(layers, cutTerms(layer, e))
		}
	}
	if len(layers) == 0 {
		return unit.Layers{{Grid: oneTile(every[0].Whole()), Evaluator: e.ByPairs}}
	}
	return layers
}

func cutTerms(layer tile.Layer, e planv2.Evaluators) unit.Layer {
	k := layer.K
	if layer.N%2 == 0 {
		k = min(k, layer.N/2-k)
	}
	fixed, byQuarters := crowded[layer.N][k]
	if !byQuarters {
		return unit.Layer{Grid: planv1.Grid(layer), Evaluator: e.ByPairs}
	}
	shape := tile.Shape{1, all, all, fixed}
	if 2*layer.WhiteQueens() > layer.N {
		shape = tile.Shape{1, all, fixed, all}
	}
	return unit.Layer{Grid: tile.NewGrid(layer, shape), Evaluator: e.ByQuarters}
}

// oneTile is the grid of a board with no term, since a plan needs a unit.
type oneTile tile.Tile

func (oneTile) Tiles() int64           { return 1 }
func (t oneTile) Tile(int64) tile.Tile { return tile.Tile(t) }
