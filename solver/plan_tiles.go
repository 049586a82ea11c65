package solver

import (
	"context"
	"math/big"

	"github.com/queens/queens/solver/internal/recheck"
	"github.com/queens/queens/solver/internal/tile"
)

// tiles cuts a colour-split count: the grids of its layers, by rising k.
type tiles []tile.Grid

func cutTiles(n int) cutting {
	var grids tiles
	layers := tile.Layers(n)
	for _, layer := range layers {
		if !layer.Empty() {
			grids = append(grids, tile.NewGrid(layer, tileShape(layer)))
		}
	}
	if len(grids) == 0 {
		return listed{tilePiece{layers[0].Whole()}}
	}
	return grids
}

func (t tiles) count() (count int64) {
	for _, grid := range t {
		count += grid.Tiles()
	}
	return count
}

func (t tiles) piece(i int64) piece {
	for i >= t[0].Tiles() {
		i, t = i-t[0].Tiles(), t[1:]
	}
	return tilePiece{t[0].Tile(i)}
}

type tilePiece struct{ tile.Tile }

func (p tilePiece) solve(ctx context.Context) (Answer, error) {
	value, err := tileEvaluator().Value(ctx, p.Tile)
	return Answer{Count: value}, err
}

func (p tilePiece) recheck(ctx context.Context) (*big.Int, error) { return recheck.Tile(ctx, p.Tile) }
