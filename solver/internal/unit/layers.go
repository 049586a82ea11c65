package unit

import "github.com/queens/queens/solver/internal/tile"

// A Grid numbers the tiles of one layer.
type Grid interface {
	Tiles() int64
	Tile(i int64) tile.Tile
}

// A Layer is the sequence of a grid's tiles.
type Layer struct {
	Grid      Grid
	Evaluator TileEvaluator
}

func (l Layer) Len() int64      { return l.Grid.Tiles() }
func (l Layer) At(i int64) Unit { return Tile{Tile: l.Grid.Tile(i), Evaluator: l.Evaluator} }

// Layers is the sequence of the tiles of some layers, one layer after another.
type Layers []Layer

func (layers Layers) Len() (count int64) {
	for _, l := range layers {
		count += l.Len()
	}
	return count
}

func (layers Layers) At(i int64) Unit {
	for i >= layers[0].Len() {
		i, layers = i-layers[0].Len(), layers[1:]
	}
	return layers[0].At(i)
}
