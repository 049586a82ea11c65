package planv1

import (
	"github.com/queens/queens/solver/internal/tile"
	"github.com/queens/queens/solver/internal/unit"
)

// Layers cuts into tiles each layer of an n×n board that is not empty, by rising k.
func Layers(n int, evaluator unit.TileEvaluator) (layers unit.Layers) {
	for _, layer := range tile.Layers(n) {
		if !layer.Empty() {
			layers = append(layers, unit.Layer{Grid: Grid(layer), Evaluator: evaluator})
		}
	}
	if len(layers) == 0 {
		// A plan needs a unit even if every layer is empty.
		return unit.Layers{{Grid: whole(tile.Layers(n)[0]), Evaluator: evaluator}}
	}
	return layers
}

// Grid cuts one layer into tiles.
func Grid(layer tile.Layer) tile.Grid { return tile.NewGrid(layer, tileShape(layer)) }

// whole is the grid of one tile.
type whole tile.Layer

func (whole) Tiles() int64           { return 1 }
func (w whole) Tile(int64) tile.Tile { return tile.Layer(w).Whole() }
