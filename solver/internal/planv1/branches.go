package planv1

import "github.com/queens/queens/solver/internal/bitmask"

// branches cuts a board along the first choices of the search, a level at a
// time. Every solution has the queens of exactly one of the results.
func branches(board []uint64) [][]bitmask.Queen {
	n, frontier := len(board), [][]bitmask.Queen{nil}
	for depth := 0; depth < n && len(frontier) < unitsWanted(n); depth++ {
		var deeper [][]bitmask.Queen
		for _, queens := range frontier {
			for _, next := range bitmask.Branches(board, queens, Policy()) {
				deeper = append(deeper, append(queens[:depth:depth], next))
			}
		}
		if len(deeper) == 0 {
			break
		}
		frontier = deeper
	}
	return frontier
}
