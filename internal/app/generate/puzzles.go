package generate

import (
	"context"
	"math/bits"
	"slices"

	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/solver"
)

// puzzleOf gives the queens of some rows of a solution.
func puzzleOf(s solver.Columns, isGiven func(row int) bool) Item {
	item := Item{Board: solver.Board{Size: len(s)}, Solution: s}
	for row, column := range s {
		if isGiven(row) {
			item.Queens = append(item.Queens, solver.Square{Row: row + 1, Column: int(column)})
		}
	}
	return item
}

// puzzles draws a solution, and takes its queens away in random order, each unless that would let
// in a second completion. It stops at so many queens, or for 0 when none can be spared.
func puzzles(ctx context.Context, n, queens int) (model, error) {
	listed, err := listSolutions(ctx, n)
	m := model{what: "puzzles with no queen to spare", exist: uncounted}
	if queens > 0 {
		m.what = "puzzles with " + words.Count(queens, "queen")
	}
	m.draw = func(ctx context.Context, d dice) (Item, bool, error) {
		s, err := drawSolution(ctx, n, listed, d)
		given, left := slices.Repeat([]bool{true}, n), n
		isGiven := func(row int) bool { return given[row] }
		for rows := upTo(n); len(rows) > 0 && left > queens && err == nil; {
			row := takeFrom(&rows, d.below(len(rows)))
			given[row] = false
			// A second completion would have to leave this queen's square empty.
			without := puzzleOf(s, isGiven).Board
			without.Blocked = []solver.Square{{Row: row + 1, Column: int(s[row])}}
			var other solver.Search
			if other, err = without.CountUpTo(ctx, 1); other.Count > 0 {
				given[row] = true
			} else {
				left--
			}
		}
		return puzzleOf(s, isGiven), queens == 0 || left == queens, err
	}
	if n <= largestListed {
		m.all = func(yield func(Item) bool) {
			for at := 0; at < len(listed) && ctx.Err() == nil && eachPuzzle(listed, at, queens, yield); {
				at++
			}
		}
		if queens > 0 && n > 12 {
			m.all = nil // Those of a given size may be so rare that going through them takes hours.
		}
		// Each solution has a puzzle with no queen to spare.
		m.exist = func(ctx context.Context, limit int64) int64 {
			if queens == 0 && limit <= int64(len(listed)) || m.all == nil {
				return limit
			}
			return counting(m.all)(ctx, limit)
		}
	}
	return m, err
}

// eachPuzzle yields every puzzle of one of the solutions, and reports whether to go on.
func eachPuzzle(solutions []solver.Columns, at, queens int, yield func(Item) bool) bool {
	s := solutions[at]
	// A set of rows is shared if another solution has the same queens in them.
	shared := make([]bool, 1<<len(s))
	for i, other := range solutions {
		same := 0
		for row := range s {
			if other[row] == s[row] {
				same |= 1 << row
			}
		}
		shared[same] = shared[same] || i != at
	}
	for rows := len(shared) - 1; rows > 0; rows-- {
		for rest := rows; shared[rows] && rest != 0; rest &= rest - 1 {
			shared[rows&^(rest&-rest)] = true
		}
	}
	for rows := range shared {
		fits := !shared[rows] && (queens == 0 || bits.OnesCount(uint(rows)) == queens)
		for rest := rows; fits && queens == 0 && rest != 0; rest &= rest - 1 {
			fits = shared[rows&^(rest&-rest)]
		}
		if fits && !yield(puzzleOf(s, func(row int) bool { return rows>>row&1 == 1 })) {
			return false
		}
	}
	return true
}
