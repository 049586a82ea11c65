package planv1

import (
	"github.com/queens/queens/solver/internal/tile"
	"github.com/queens/queens/solver/internal/unit"
)

// Grids cuts into tiles each layer of an n×n board that is not empty, by rising k.
func Grids(n int) (grids []tile.Grid) {
	for _, layer := range tile.Layers(n) {
		if !layer.Empty() {
			grids = append(grids, tile.NewGrid(layer, tileShape(layer)))
		}
	}
	return grids
}

// tiles is the sequence of the tiles of some grids, one grid after another.
type tiles struct {
	grids     []tile.Grid
	evaluator unit.TileEvaluator
}

func cutTiles(n int, evaluator unit.TileEvaluator) unit.Sequence {
	grids := Grids(n)
	if len(grids) == 0 {
		// A plan needs a unit even if every layer is empty.
		return unit.Slice{unit.Tile{Tile: tile.Layers(n)[0].Whole(), Evaluator: evaluator}}
	}
	return tiles{grids, evaluator}
}

func (t tiles) Len() (count int64) {
	for _, grid := range t.grids {
		count += grid.Tiles()
	}
	return count
}

func (t tiles) At(i int64) unit.Unit {
	grids := t.grids
	for i >= grids[0].Tiles() {
		i, grids = i-grids[0].Tiles(), grids[1:]
	}
	return unit.Tile{Tile: grids[0].Tile(i), Evaluator: t.evaluator}
}
