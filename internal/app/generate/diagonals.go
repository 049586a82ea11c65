package generate

import (
	"context"

	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/solver"
)

// diagonals draws sets of diagonals. Two that cover the same squares are the same item.
func diagonals(n, amount int) model {
	const mostListed = 2 * MaxCount
	m := subsets("boards with "+words.Count(amount, "excluded diagonal"), 4*n-2, amount, func(chosen []int64) Item {
		item := Item{Board: solver.Board{Size: n}}
		for _, at := range chosen {
			item.Excluded = append(item.Excluded, solver.Diagonal{Index: int(at / 2), Rising: at%2 == 1})
		}
		return item
	})
	sets := m.all
	if m.exist(context.Background(), mostListed) == mostListed || n*amount > 10_000 && amount > 2 {
		m.all, m.exist = nil, uncounted
		return m
	}
	m.exist = counting(func(yield func(Item) bool) {
		seen := map[fingerprint]bool{}
		for item := range sets {
			if key := fingerprintOf(item); !seen[key] {
				if seen[key] = true; !yield(item) {
					return
				}
			}
		}
	})
	return m
}

// coveredDiagonals numbers, in order, those that are excluded or have no square that is not on an excluded one.
func coveredDiagonals(b solver.Board) (covered []int) {
	if len(b.Excluded) == 0 {
		return nil
	}
	last := b.Size - 1
	excluded := make([]bool, 4*last+2)
	for _, d := range b.Excluded {
		if d.Rising {
			excluded[2*d.Index+1] = true
		} else {
			excluded[2*d.Index] = true
		}
	}
	for at, isCovered := range excluded {
		// The diagonals that cross one are every other of the other direction, around the middle one.
		reach := min(at/2, 2*last-at/2)
		crossing := last - reach
		for !isCovered && crossing <= last+reach && excluded[2*crossing+1-at%2] {
			crossing += 2
		}
		if isCovered || crossing > last+reach {
			covered = append(covered, at)
		}
	}
	return covered
}
