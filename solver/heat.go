package solver

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"github.com/queens/queens/solver/internal/bitmask"
)

// A HeatMap says how many of a problem's solutions have a queen on each square.
type HeatMap struct {
	Total  *big.Int
	Counts [][]*big.Int // by row and column, from 0
}

// A SquareClass is squares that the symmetries of a problem take to each other, so that each has a queen as often.
type SquareClass struct {
	Squares []Square
	// Problem has a queen on the first. It is the problem itself if that gives this queen.
	Problem Problem
}

// SquareClasses returns the classes of the squares that no given queen attacks, in the order of their first.
func (p Problem) SquareClasses() (classes []SquareClass) {
	free := p
	copy(free.open[:], bitmask.Pruned(p.rows()))
	var squares []Square
	for at := range p.size * p.size {
		if s := (Square{at/p.size + 1, at%p.size + 1}); free.Open(s) {
			squares = append(squares, s)
		}
	}
	symmetries := slices.DeleteFunc([]symmetry{0, 1, 2, 3, 4, 5, 6, 7}, func(g symmetry) bool {
		return slices.ContainsFunc(squares, func(s Square) bool { return !free.Open(g.image(s, p.size)) })
	})
	seen := map[Square]bool{}
	for _, first := range squares {
		var class SquareClass
		for _, g := range symmetries {
			if s := g.image(first, p.size); !seen[s] {
				seen[s], class.Squares = true, append(class.Squares, s)
			}
		}
		if class.Squares != nil {
			class.Problem = p
			class.Problem.open[first.Row-1] &= 1 << (first.Column - 1)
			classes = append(classes, class)
		}
	}
	return classes
}

// A symmetry has a bit for each of: transpose, turn upside down, and mirror.
type symmetry int

func (g symmetry) image(s Square, n int) Square {
	if g&1 != 0 {
		s.Row, s.Column = s.Column, s.Row
	}
	if g&2 != 0 {
		s.Row = n + 1 - s.Row
	}
	if g&4 != 0 {
		s.Column = n + 1 - s.Column
	}
	return s
}

// HeatParts returns the problems whose counts make the heat map, each once. The first is the problem itself.
func (p Problem) HeatParts() []Problem {
	parts := []Problem{p}
	for _, class := range p.SquareClasses() {
		if class.Problem != p {
			parts = append(parts, class.Problem)
		}
	}
	return parts
}

// HeatMap puts together the counts of all the [Problem.HeatParts]. If the first is 0, the others may be missing.
func (p Problem) HeatMap(counts map[Problem]*big.Int) HeatMap {
	h := new(HeatTally).HeatMap(p.size)
	h.Total.Set(counts[p])
	for _, class := range p.SquareClasses() {
		for _, s := range class.Squares {
			h.Counts[s.Row-1][s.Column-1].Set(cmp.Or(counts[class.Problem], h.Total))
		}
	}
	return h
}

// A HeatTally counts the queens of solutions, one at a time.
type HeatTally struct {
	solutions int64
	queens    [MaxSize][MaxSize]int64
}

// Add counts those of one.
func (t *HeatTally) Add(s Solution) {
	for row, column := range s {
		t.queens[row][column-1]++
	}
	t.solutions++
}

// HeatMap returns that of the solutions so far, which are of an n×n board.
func (t *HeatTally) HeatMap(n int) HeatMap {
	h := HeatMap{Total: big.NewInt(t.solutions), Counts: make([][]*big.Int, n)}
	for at := range n * n {
		h.Counts[at/n] = append(h.Counts[at/n], big.NewInt(t.queens[at/n][at%n]))
	}
	return h
}

// Flaw names the first row or column that does not add up to the total, and is empty if all do.
func (h HeatMap) Flaw() string {
	rows, columns := h.sums()
	for i, sum := range slices.Concat(rows, columns) {
		if sum.Cmp(h.Total) != 0 {
			return fmt.Sprintf("%s %d adds up to %v, and the total is %v", [...]string{"row", "column"}[i/len(rows)], i%len(rows)+1, sum, h.Total)
		}
	}
	return ""
}

func (h HeatMap) sums() (rows, columns []*big.Int) {
	for i := range h.Counts {
		row, column := new(big.Int), new(big.Int)
		for j := range h.Counts {
			row.Add(row, h.Counts[i][j])
			column.Add(column, h.Counts[j][i])
		}
		rows, columns = append(rows, row), append(columns, column)
	}
	return rows, columns
}

// Suspects returns those of a problem's [Problem.HeatParts] that may keep its heat map from adding up, and none if it does.
// A wrong count spoils the rows and columns of its squares, and a wrong total spoils all alike.
func (h HeatMap) Suspects(p Problem) (suspects []Problem) {
	rows, columns := h.sums()
	isSpoiled := func(sum *big.Int) bool { return sum.Cmp(h.Total) != 0 }
	lines := slices.Concat(rows, columns)
	if !slices.ContainsFunc(lines, isSpoiled) {
		return nil
	}
	if !slices.ContainsFunc(lines, func(sum *big.Int) bool { return sum.Cmp(lines[0]) != 0 }) && !isPublished(p, h.Total) {
		return []Problem{p}
	}
	// Two errors may cancel in all rows, or in all columns.
	anyRow, anyColumn := !slices.ContainsFunc(rows, isSpoiled), !slices.ContainsFunc(columns, isSpoiled)
	for _, class := range p.SquareClasses() {
		if slices.ContainsFunc(class.Squares, func(s Square) bool {
			if h.Total.Sign() == 0 { // The parts that are 0 may not have been counted.
				return h.Counts[s.Row-1][s.Column-1].Sign() > 0
			}
			return (anyRow || isSpoiled(rows[s.Row-1])) && (anyColumn || isSpoiled(columns[s.Column-1]))
		}) {
			suspects = append(suspects, class.Problem)
		}
	}
	if suspects == nil || h.Total.Sign() == 0 {
		return append([]Problem{p}, suspects...)
	}
	return suspects
}

func isPublished(p Problem, total *big.Int) bool {
	published := Published(p, Count)
	return published != nil && published.Cmp(total) == 0
}
