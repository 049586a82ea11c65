package colorsplit

import (
	"context"
	"math/big"
	"math/bits"

	"github.com/queens/queens/solver/internal/tile"
)

// A total is a 128-bit sum. No tile exceeds 30!, which is below 2¹⁰⁸.
type total struct{ high, low uint64 }

func (t *total) addProduct(x, y uint64) {
	high, low := bits.Mul64(x, y)
	var carry uint64
	t.low, carry = bits.Add64(t.low, low, 0)
	t.high += high + carry
}

func (t *total) bigInt() *big.Int {
	value := new(big.Int).SetUint64(t.high)
	return value.Lsh(value, 64).Or(value, new(big.Int).SetUint64(t.low))
}

// multiply adds to sum the weighted products of the two tables of one b.
func (e *Evaluator) multiply(ctx context.Context, sum *total, p patch, b tile.Set) error {
	length := e.black.rowsPerA()
	e.turned = grown(e.turned, transposeSide*length)
	for i, a := range p.sets[tile.OddRows] {
		ys := p.Under(tile.EvenColumns, p.sets[tile.EvenColumns], a)
		// Only the last y can tie with a, and so weigh differently from the others.
		untied := len(ys)
		for p.Capped(tile.EvenColumns) && untied > 0 && p.Key(tile.EvenColumns, ys[untied-1]) == a {
			untied--
		}
		for j, x := range p.Under(tile.OddColumns, p.sets[tile.OddColumns], a) {
			if j%transposeSide == 0 {
				e.kernel.transpose(e.turned, length, e.black.table.from(e.black.row(i, 0), j), stripWidth, length)
			}
			row := productRow{
				term:  tile.Term{a, b, x},
				x:     j,
				ys:    ys,
				white: e.white.row(i, j),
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
	x     int
	ys    []tile.Set
	white int // a row of its table
	black []cell
}

func (e *Evaluator) addRow(ctx context.Context, sum *total, layer tile.Layer, row productRow, untied int) error {
	if err := e.addCells(ctx, sum, layer, row, untied, len(row.ys)); err != nil || untied == 0 {
		return err
	}
	clear(row.black[untied:len(row.ys)])
	products, overflowed := e.kernel.dot(e.white.table.from(row.white, 0), e.white.table.stripSize, row.black)
	if overflowed {
		return e.addCells(ctx, sum, layer, row, 0, untied)
	}
	row.term[tile.EvenColumns] = row.ys[0]
	sum.addProduct(products, layer.Weight(row.term))
	return nil
}

// addCells adds products one at a time, and recounts the cells that overflowed.
func (e *Evaluator) addCells(ctx context.Context, sum *total, layer tile.Layer, row productRow, from, to int) (err error) {
	for y := from; y < to; y++ {
		white, black := uint64(e.white.table.from(row.white, y)[0]), uint64(row.black[y])
		if white == 0 || black == 0 {
			continue
		}
		row.term[tile.EvenColumns] = row.ys[y]
		if white >= cellOverflow {
			white, err = e.recount(ctx, &e.white, row.term, y)
			if err != nil {
				return err
			}
		}
		if black >= cellOverflow {
			black, err = e.recount(ctx, &e.black, row.term, row.x)
			if err != nil {
				return err
			}
		}
		sum.addProduct(white*layer.Weight(row.term), black)
	}
	return nil
}
