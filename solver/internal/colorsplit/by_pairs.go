package colorsplit

import (
	"context"

	"github.com/queens/queens/solver/internal/reuse"
	"github.com/queens/queens/solver/internal/tile"
)

// sumByPairs evaluates a patch by counting every cell of both colours, one b at a time.
func (e *Evaluator) sumByPairs(ctx context.Context, sum *total, p patch) error {
	colors := [...]*color{&e.colors[white], &e.colors[black]}
	for h, c := range colors {
		c.aim(p, shade(h), false)
		if err := e.prepare(ctx, c); err != nil {
			return err
		}
	}
	for _, b := range p.sets[tile.EvenRows] {
		for _, c := range colors {
			if err := e.count(ctx, c, b); err != nil {
				return err
			}
		}
		if err := e.multiply(ctx, sum, p, b); err != nil {
			return err
		}
	}
	return nil
}

// multiply adds to sum the weighted products of the two tables of one b.
func (e *Evaluator) multiply(ctx context.Context, sum *total, p patch, b tile.Set) error {
	whites, blacks := &e.colors[white], &e.colors[black]
	length := blacks.rowsPerA()
	reuse.Resize(&e.turned, transposeSide*length)
	for i, a := range p.sets[tile.OddRows] {
		ys := p.Under(tile.EvenColumns, p.sets[tile.EvenColumns], a)
		// Only the last y can tie with a, and so weigh differently from the others.
		untied := len(ys)
		for p.Capped(tile.EvenColumns) && untied > 0 && p.Key(tile.EvenColumns, ys[untied-1]) == a {
			untied--
		}
		for j, x := range p.Under(tile.OddColumns, p.sets[tile.OddColumns], a) {
			if j%transposeSide == 0 {
				e.kernel.transpose(e.turned, length, blacks.table.from(blacks.row(i, 0), j), stripWidth, length)
			}
			row := productRow{
				term:  tile.Term{a, b, x},
				ys:    ys,
				white: whites.row(i, j),
				black: e.turned[j%transposeSide*length:][:length],
			}
			if err := e.addRow(ctx, sum, p.Layer, row, untied); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// A productRow is the cells of both colours for one a, b and x. Black's are
// zero past the last y.
type productRow struct {
	term  tile.Term
	ys    []tile.Set
	white int // a row of its table
	black []cell
}

func (e *Evaluator) addRow(ctx context.Context, sum *total, layer tile.Layer, row productRow, untied int) error {
	if err := e.addCells(ctx, sum, layer, row, untied, len(row.ys)); err != nil || untied == 0 {
		return err
	}
	clear(row.black[untied:len(row.ys)])
	products, overflowed := e.kernel.dot(e.colors[white].table.from(row.white, 0), e.colors[white].table.stripSize, row.black)
	if overflowed {
		return e.addCells(ctx, sum, layer, row, 0, untied)
	}
	row.term[tile.EvenColumns] = row.ys[0]
	sum.addProduct(products, layer.Weight(row.term))
	return nil
}

// addCells adds products one at a time.
func (e *Evaluator) addCells(ctx context.Context, sum *total, layer tile.Layer, row productRow, from, to int) error {
	for y := from; y < to; y++ {
		row.term[tile.EvenColumns] = row.ys[y]
		if err := e.addTerm(ctx, sum, layer, row.term, e.colors[white].table.from(row.white, y)[0], row.black[y]); err != nil {
			return err
		}
	}
	return nil
}
