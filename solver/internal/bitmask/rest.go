package bitmask

import (
	"math/bits"
	"slices"

	"github.com/queens/queens/solver/internal/isa"
	"github.com/queens/queens/solver/internal/lanes"
)

// With more rows a rest would not end in time for a pause.
const mostRestRows, mostPortableRestRows = 15, 13

// With fewer rows, fewer free squares in the mean row, or no choice in its tightest line, the tight search is faster.
const fewestRestRows, fewestFreeSquares, fewestChoices = 8, 5, 2

// A rest counts the ways to fill the open rows below a node of a search, within
// milliseconds and with no chance to stop. So it is free to choose its order: it
// goes straight across the board from the side that promises the fewest nodes.
type rest struct {
	n      int
	pass   lanes.Pass // nil if one board is searched at a time
	search *lanes.Search
	total  uint64
}

func newRest(n int, set isa.Set) *rest {
	if n > lanes.MaxSize {
		return &rest{n: n}
	}
	return &rest{n: n, pass: lanes.PassFor(set, false)}
}

// suits reports whether some rows are few and loose enough to be counted faster than a tight search does.
func (r *rest) suits(rows []OpenRow, tightest Line) bool {
	if bits.OnesCount64(tightest.Choices) < fewestChoices || len(rows) < fewestRestRows || len(rows) > mostRestRows || r.pass == nil && len(rows) > mostPortableRestRows {
		return false
	}
	return FreeSquares(rows) >= fewestFreeSquares*len(rows)
}

// count takes open rows that it suits, from the top down, and the columns that they must fill.
func (r *rest) count(rows []OpenRow, unused uint64) uint64 {
	var columns [mostRestRows]OpenRow
	across, others := transposed(columns[:0], rows, unused)
	var sides [4][mostRestRows]lanes.Row
	best, least := 0, 0.0
	for side := range sides {
		lines := [...][]OpenRow{rows, across}[side/2]
		if cost := r.guessNodes(inOrder(sides[side][:0], lines, side%2 == 1)); side == 0 || cost < least {
			best, least = side, cost
		}
	}
	order := sides[best][:len(rows)]
	r.total, r.search = 0, nil
	if r.pass == nil {
		r.descend(order, 0, 0, 0)
		return r.total
	}
	r.search = lanes.Start(order[max(0, len(order)-lanes.Rows):], [...]uint64{unused, others}[best/2], r.pass, false)
	defer r.search.Close()
	r.descend(order, 0, 0, 0)
	total, _ := r.search.Finish()
	return total
}

// transposed appends the unused columns as the rows of the transposed board, and returns that one's unused columns.
func transposed(columns, rows []OpenRow, unused uint64) (_ []OpenRow, others uint64) {
	for ; unused != 0; unused &= unused - 1 {
		column := OpenRow{row: bits.TrailingZeros64(unused)}
		for _, r := range rows {
			column.Free |= r.Free >> column.row & 1 << r.row
			others |= 1 << r.row
		}
		columns = append(columns, column)
	}
	return columns, others
}

// inOrder appends rows that come from the top down, in that order or the opposite.
func inOrder(order []lanes.Row, rows []OpenRow, upwards bool) []lanes.Row {
	for i, r := range rows {
		neighbour := rows[max(0, i-1)]
		if upwards {
			neighbour = rows[min(len(rows)-1, i+1)]
		}
		order = append(order, lanes.Row{Open: r.Free, Gap: uint8(max(r.row-neighbour.row, neighbour.row-r.row))})
	}
	if upwards {
		slices.Reverse(order)
	}
	return order
}

// guessNodes follows a search in which each queen takes its share of every later row's squares.
func (r *rest) guessNodes(order []lanes.Row) (nodes float64) {
	level, n, lines := 1.0, float64(r.n), float64(len(order))
	for i, row := range order[:len(order)*2/3] {
		level *= float64(bits.OnesCount64(row.Open))
		for distance, j := 0.0, i; j > 0; j-- {
			distance += float64(order[j].Gap)
			level *= 1 - 1/lines - 2*(n-distance)/(n*n)
		}
		nodes += level
	}
	return nodes
}

// descend fills the rows of an order. Columns, left and right are the squares of the
// first that are attacked from straight above and along each diagonal.
func (r *rest) descend(order []lanes.Row, columns, left, right uint64) {
	free := order[0].Open &^ (columns | left | right)
	switch {
	case r.search != nil && len(order) <= lanes.Rows:
		r.search.Add(lanes.Board{Columns: uint32(columns), Left: uint32(left), Right: uint32(right)})
		return
	case len(order) == 1:
		r.total += uint64(bits.OnesCount64(free))
		return
	}
	for next, gap := order[1].Open, order[1].Gap%MaxSize; free != 0; free &= free - 1 {
		bit := free & -free
		if c, l, d := columns|bit, (left|bit)<<gap, (right|bit)>>gap; next&^(c|l|d) != 0 {
			r.descend(order[1:], c, l, d)
		}
	}
}
