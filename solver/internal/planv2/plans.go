// Package planv2 is plan version 2. It differs from version 1 only in how it cuts
// the colour split of a large board: each layer gets the kind of tile that is
// fastest for it.
//
// Stored jobs and ledgers name their units by number, so what this package returns
// must never change once it is released. solver/testdata/plans-v2.txt pins it.
package planv2

import (
	"github.com/queens/queens/solver/internal/planv1"
	"github.com/queens/queens/solver/internal/tile"
	"github.com/queens/queens/solver/internal/unit"
)

// Evaluators give the same values by different methods.
type Evaluators struct{ ByPairs, ByQuarters unit.TileEvaluator }

// Layers cuts into tiles each layer of an n×n board that is not empty, by rising k.
func Layers(n int, e Evaluators) (layers unit.Layers) {
	for _, layer := range tile.Layers(n) {
		if !layer.Empty() {
			layers = append(layers, cut(layer, e))
		}
	}
	if len(layers) == 0 {
		return planv1.Layers(n, e.ByPairs)
	}
	return layers
}

func cut(layer tile.Layer, e Evaluators) unit.Layer {
	at := place{layer.N, layer.K}
	if shape, ok := ringShapes[at]; ok {
		return unit.Layer{Grid: tile.NewRingGrid(layer, shape.tile()), Evaluator: e.ByPairs}
	}
	if fixed, ok := quarterShapes[at]; ok {
		return unit.Layer{Grid: tile.NewGrid(layer, quarterShape(layer, fixed)), Evaluator: e.ByQuarters}
	}
	return unit.Layer{Grid: planv1.Grid(layer), Evaluator: e.ByPairs}
}
