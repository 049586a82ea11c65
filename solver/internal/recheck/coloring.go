package recheck

import (
	"context"
	"math/bits"
	"slices"
)

// A coloring counts the ways to put the queens of one colour on given rows, for
// each pair of an x and a y.
type coloring struct {
	ctx   context.Context
	n     int
	open  []uint64 // the squares of each row of the board
	rows  []int
	color int
	// For the even and the odd columns, by the set of them that hold a queen:
	// which others may be added, and the index of the y or x that they complete.
	addable [2][]uint32
	index   [2][]int32
	width   int
	ways    []uint64
}

// newColoring is for white (0) or black (1). The rows and members are white's.
func newColoring(ctx context.Context, open []uint64, color int, whiteRows uint, xs, ys []member) *coloring {
	n := len(open)
	c := &coloring{ctx: ctx, n: n, open: open, color: color, width: len(ys), ways: make([]uint64, len(xs)*len(ys))}
	for step := range n { // from the middle outwards, which fails sooner
		row := n/2 + (step+1)/2*(1-step%2*2)
		if int(whiteRows>>row&1) != color {
			c.rows = append(c.rows, row)
		}
	}
	slices.SortStableFunc(c.rows, func(r, s int) int { return bits.OnesCount64(open[r]) - bits.OnesCount64(open[s]) })
	for parity, members := range [...][]member{ys, xs} {
		c.addable[parity], c.index[parity] = make([]uint32, 1<<((n+1)/2)), make([]int32, 1<<((n+1)/2))
		for i, m := range members {
			set := 0
			for column := parity; column < n; column += 2 {
				set |= (int(m.lines>>column&1) ^ color) << (column / 2)
			}
			c.index[parity][set] = int32(i)
			c.allow(parity, set)
		}
	}
	return c
}

// hasRoom reports whether each of the rows has an open square of the colour.
func (c *coloring) hasRoom() bool {
	const evenColumns = 0x5555555555555555
	return !slices.ContainsFunc(c.rows, func(row int) bool { return c.open[row]>>((row+c.color)%2)&evenColumns == 0 })
}

func (c *coloring) count() {
	if len(c.ways) > 0 {
		c.place(c.rows, 0, 0, 0, 0)
	}
}

// allow makes a set of columns reachable through each of its subsets.
func (c *coloring) allow(parity, set int) {
	for rest := set; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros(uint(rest))
		smaller := set &^ (1 << i)
		if c.addable[parity][smaller] == 0 {
			c.allow(parity, smaller)
		}
		c.addable[parity][smaller] |= 1 << (2*i + parity)
	}
}

func (c *coloring) place(rows []int, even, odd int, sums, differences uint64) {
	const unwatchedRows = 7
	if len(rows) == 0 {
		c.ways[int(c.index[1][odd])*c.width+int(c.index[0][even])]++
		return
	}
	if len(rows) > unwatchedRows && c.ctx.Err() != nil {
		return
	}
	row := rows[0]
	parity, held := (row+c.color)%2, [2]int{even, odd}
	free := c.open[row] & uint64(c.addable[parity][held[parity]]) &^ (sums >> row) &^ (differences >> (c.n - 1 - row))
	for ; free != 0; free &= free - 1 {
		column := bits.TrailingZeros64(free)
		c.place(rows[1:], even|(1-parity)<<(column/2), odd|parity<<(column/2),
			sums|1<<(row+column), differences|1<<(column-row+c.n-1))
	}
}
