package colorsplit

import (
	"context"
	"math"

	"github.com/queens/queens/solver/internal/tile"
)

// addTerm adds one weighted term to sum, given its cell of each colour.
func (e *Evaluator) addTerm(ctx context.Context, sum *total, layer tile.Layer, term tile.Term, whiteCell, blackCell cell) error {
	if whiteCell == 0 || blackCell == 0 {
		return nil
	}
	whites, err := e.exact(ctx, layer, term, white, whiteCell)
	if err != nil {
		return err
	}
	blacks, err := e.exact(ctx, layer, term, black, blackCell)
	sum.addProduct(whites*layer.Weight(term), blacks)
	return err
}

// exact returns the count that a term's cell stands for.
func (e *Evaluator) exact(ctx context.Context, layer tile.Layer, term tile.Term, h shade, counted cell) (uint64, error) {
	if counted < cellOverflow {
		return uint64(counted), nil
	}
	return e.recount(ctx, layer, term, h)
}

// recount counts the pairs of one colour of a term, one by one.
func (e *Evaluator) recount(ctx context.Context, layer tile.Layer, term tile.Term, h shade) (uint64, error) {
	ofOddRows, ofEvenRows := h.columnAxes()
	lanes, err := e.placementsOf(ctx, &e.single[0], layer, term, h, tile.OddRows, ofOddRows)
	if err != nil {
		return 0, err
	}
	others, err := e.placementsOf(ctx, &e.single[1], layer, term, h, tile.EvenRows, ofEvenRows)
	if err != nil {
		return 0, err
	}
	var pairs uint64
	for _, lane := range lanes {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		for _, other := range others {
			pairs += uint64(oneIf(lane&other == 0))
		}
	}
	return pairs, nil
}

// placementsOf lists in l one class of a term, and returns the placements' diagonals.
func (e *Evaluator) placementsOf(ctx context.Context, l *list, layer tile.Layer, term tile.Term, h shade, rows, columns tile.Axis) ([]uint64, error) {
	c := h.class(layer, rows, columns, term[rows])
	r := h.recipe(layer, columns, term[columns:columns+1])
	if err := e.lister.build(ctx, l, c, r, 1, math.MaxInt); err != nil {
		return nil, err
	}
	return l.group(0), nil
}
