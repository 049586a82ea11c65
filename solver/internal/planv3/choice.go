package planv3

import (
	"math/bits"
	"math/rand/v2"

	"github.com/queens/queens/solver/internal/bitmask"
	"github.com/queens/queens/solver/internal/planv1"
	"github.com/queens/queens/solver/internal/tile"
)

// These functions of a constrained board decide its method, so they give the same bits on every machine:
// each product that is added to something is converted first, or a processor might fuse the two.
// Their constants are a rough fit to timings of boards of n=14 to 40 with AVX-512.

const (
	// A search of so few rows takes less than quickSeconds, and so does setting up the colour split.
	mostQuickRows = 14
	quickSeconds  = 0.004
)

// PrefersSplit reports whether the colour split should count a board of up to tile.MaxSize rows.
func PrefersSplit(board []uint64) bool {
	search := SearchSeconds(board)
	return search > quickSeconds && search > SplitSeconds(board)
}

// SearchSeconds guesses the CPU time of a count by backtracking, from the nodes on some seeded paths of its tree.
func SearchSeconds(board []uint64) float64 {
	const paths, looseNode, tightNode, widestInLanes = 64, 1.5e-9, 80e-9, 32
	if bitmask.RowsWithChoice(board) <= mostQuickRows {
		return quickSeconds
	}
	probe, random, nodes := bitmask.NewProbe(board, planv1.Policy()), rand.NewPCG(0, 0), 0.0
	for range paths {
		probe.Descend(random, func(_ []bitmask.OpenRow, weight float64) bool {
			nodes += weight
			return false
		})
	}
	each := looseNode / power(openShare(board), 4)
	if len(board) > widestInLanes {
		each *= 4
	}
	return nodes / paths * min(each, tightNode)
}

// SplitSeconds guesses that of the colour split. A term has a fixed cost, and one for its pairs.
func SplitSeconds(board []uint64) float64 {
	const emptyTerm, pairsUpTo18, growth = 1.2e-9, 2e-9, 1.45
	var terms int64
	for _, layer := range tile.NewBoard(board).Layers() {
		terms += layer.Terms()
	}
	pairs := float64(pairsUpTo18 * power(growth, len(board)-18) * power(openShare(board), 8))
	return quickSeconds + float64(float64(terms)*(emptyTerm+pairs))
}

func openShare(board []uint64) float64 {
	open := 0
	for _, row := range board {
		open += bits.OnesCount64(row)
	}
	return float64(open) / float64(len(board)*len(board))
}

// power is 1 for an exponent below 1.
func power(base float64, exponent int) float64 {
	product := 1.0
	for range exponent {
		product *= base
	}
	return product
}
