package generate

import (
	"context"
	"slices"

	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/solver"
)

// A placement has queens that do not attack each other. Its rows and columns count from 0.
type placement struct {
	n      int
	held   []bool // of the columns and the diagonals
	queens []solver.Square
}

func newPlacement(n int) *placement { return &placement{n: n, held: make([]bool, 5*n)} }

func (p *placement) lines(row, column int) [3]int {
	return [3]int{column, p.n + row + column, 4*p.n + row - column}
}

func (p *placement) isFree(row, column int) bool {
	l := p.lines(row, column)
	return !p.held[l[0]] && !p.held[l[1]] && !p.held[l[2]]
}

func (p *placement) hold(row, column int, held bool) {
	for _, line := range p.lines(row, column) {
		p.held[line] = held
	}
	if held {
		p.queens = append(p.queens, solver.Square{Row: row + 1, Column: column + 1})
	} else {
		p.queens = p.queens[:len(p.queens)-1]
	}
}

func (p *placement) item() Item {
	queens := slices.SortedFunc(slices.Values(p.queens), func(a, b solver.Square) int { return a.Row - b.Row })
	return Item{Board: solver.Board{Size: p.n, Constraints: solver.Constraints{Queens: queens}}}
}

// completions is the random model of CSPLib's problem 079: each queen goes on one of
// the squares that none attacks, all equally likely. A board that runs out of those is dropped.
func completions(n, queens int) model {
	m := model{what: "boards with " + words.Count(queens, "queen"), exist: uncounted}
	m.draw = func(_ context.Context, d dice) (Item, bool, error) {
		p, rows, columns := newPlacement(n), upTo(n), upTo(n)
		anyFree := func() bool {
			return slices.ContainsFunc(rows, func(row int) bool {
				return slices.ContainsFunc(columns, func(column int) bool { return p.isFree(row, column) })
			})
		}
		for misses := 0; len(p.queens) < queens; {
			if i, j := d.below(len(rows)), d.below(len(rows)); p.isFree(rows[i], columns[j]) {
				p.hold(takeFrom(&rows, i), takeFrom(&columns, j), true)
				misses = 0
			} else if misses++; misses == 50 && !anyFree() {
				return Item{}, false, nil
			}
		}
		return p.item(), true, nil
	}
	// On a larger board, a search in row order may take long for many queens, and few can stand in millions of ways.
	if n <= 20 || queens <= 3 {
		m.all = func(yield func(Item) bool) { newPlacement(n).each(0, queens, yield) }
		m.exist = counting(m.all)
	}
	return m
}

// each yields every way to add so many queens from a row on, and reports whether to go on.
func (p *placement) each(from, queens int, yield func(Item) bool) bool {
	if queens == 0 {
		return yield(p.item())
	}
	for row := from; row <= p.n-queens; row++ {
		for column := range p.n {
			if p.isFree(row, column) {
				p.hold(row, column, true)
				goOn := p.each(row+1, queens-1, yield)
				if p.hold(row, column, false); !goOn {
					return false
				}
			}
		}
	}
	return true
}
