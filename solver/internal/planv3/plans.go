// Package planv3 is plan version 3. It differs from version 2 in the layers that are
// fastest by prefixes, whose tiles have every y, and it can split a constrained board.
// The shapes were chosen by measurement.
//
// Stored jobs and ledgers name their units by number, so what this package returns
// must never change once it is released. solver/testdata/plans-v3.txt pins it.
package planv3

import (
	"github.com/queens/queens/solver/internal/planv2"
	"github.com/queens/queens/solver/internal/tile"
	"github.com/queens/queens/solver/internal/unit"
)

// A place is the layer k of the board of size n.
type place struct{ n, k int }

// A shape is about how many sets of b and of x a tile has. The grid turns that into whole keys,
// which bounds a tile of rings. It has one key of a, and rings if the board is even.
type shape struct{ b, x int }

const all = 1 << 15

// More x repay the trees of a tile better, but on an even board all its counts are kept in memory.
var shapes = map[place]shape{
	{22, 5}: {88, 110},
	{24, 5}: {24, 144}, {24, 6}: {24, 80},
	{25, 6}: {128, all}, {25, 7}: {128, all},
	{26, 6}: {26, 130},
	{27, 7}: {48, all},
	{28, 6}: {28, 84}, {28, 7}: {28, 56},
	{29, 8}: {8, all},
	{30, 7}: {30, 60},
}

// Layers cuts into tiles each layer of an n×n board that is not empty, by rising k.
func Layers(n int, e planv2.Evaluators) unit.Layers {
	layers := planv2.Layers(n, e)
	for i, old := range layers {
		layer := tile.Layer{N: n, K: old.Grid.Tile(0).K, Rings: n%2 == 0}
		if s, recut := shapes[place{n, layer.K}]; recut {
			layers[i] = unit.Layer{Grid: tile.NewGrid(layer, tile.Shape{1, s.b, s.x, all}), Evaluator: e.ByPairs}
		}
	}
	return layers
}
