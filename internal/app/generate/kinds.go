package generate

import (
	"context"
	"iter"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/solver"
)

// The limits of the kinds.
const (
	largestPuzzle = 256
	mostBlocked   = 1_000_000
	// largestListed is the largest board whose solutions are listed, to draw from them evenly.
	largestListed = 14
)

func (r Request) model(ctx context.Context) (model, error) {
	largest, least, most, amount := solver.MaxConstrainedBoard, 1, r.N, "queens"
	switch r.Kind {
	case Solution:
		largest, least, most = solver.MaxPlainBoard, 0, 0
	case Puzzle:
		largest, least = largestPuzzle, 0
	case Blocked:
		most, amount = min(r.N*r.N, mostBlocked), "blocked squares"
	case Diagonals:
		most, amount = 4*r.N-2, "diagonals"
	}
	switch {
	case r.N < 1 || r.N > largest:
		return model{}, fault.Invalid("size %d is out of range: the limit depends on the kind, and %s takes 1 to %d", r.N, r.Kind, largest)
	case r.Amount < least || r.Amount > most:
		return model{}, fault.Invalid("the kind %s takes 1 to %d %s for n=%d, not %d", r.Kind, most, amount, r.N, r.Amount)
	case r.Count < 1 || r.Count > MaxCount:
		return model{}, fault.Invalid("a request is for 1 to %d items, not %d", MaxCount, r.Count)
	}
	switch r.Kind {
	case Solution:
		return solutions(ctx, r.N)
	case Puzzle:
		return puzzles(ctx, r.N, r.Amount)
	case Completion:
		return completions(r.N, r.Amount), nil
	case Blocked:
		return subsets("boards with "+words.Count(r.Amount, "blocked square"), r.N*r.N, r.Amount, func(chosen []int64) Item {
			item := Item{Board: solver.Board{Size: r.N}}
			for _, at := range chosen {
				item.Blocked = append(item.Blocked, solver.Square{Row: int(at)/r.N + 1, Column: int(at)%r.N + 1})
			}
			return item
		}), nil
	case Diagonals:
		return diagonals(r.N, r.Amount), nil
	}
	return model{}, fault.Invalid("unknown kind %q", r.Kind)
}

// counting counts by going through the items.
func counting(all iter.Seq[Item]) func(context.Context, int64) int64 {
	return func(ctx context.Context, limit int64) (count int64) {
		for range all {
			if count++; count == limit || ctx.Err() != nil {
				break
			}
		}
		return count
	}
}

// uncounted is for a space that is too large to count.
func uncounted(_ context.Context, limit int64) int64 { return limit }
