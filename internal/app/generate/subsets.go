package generate

import (
	"context"
	"math/big"

	"github.com/queens/queens/internal/base/sample"
)

// subsets draws so many of some numbers from 0, with every choice equally likely.
func subsets(what string, among, size int, itemOf func(chosen []int64) Item) model {
	return model{
		what: what,
		draw: func(_ context.Context, d dice) (Item, bool, error) {
			return itemOf(sample.Indices(int64(among), int64(size), int64(d.source.Uint64()))), true, nil
		},
		exist: func(_ context.Context, limit int64) int64 {
			const surelyEnough = 30 // to choose, and to leave
			if count := new(big.Int).Binomial(int64(among), int64(min(size, among-size, surelyEnough))); count.IsInt64() {
				return min(count.Int64(), limit)
			}
			return limit
		},
		all: func(yield func(Item) bool) {
			chosen := make([]int64, size)
			for moved := -1; ; chosen[moved]++ {
				for i := moved + 1; i < size; i++ {
					if chosen[i] = 0; i > 0 {
						chosen[i] = chosen[i-1] + 1
					}
				}
				for moved = size - 1; moved >= 0 && chosen[moved] == int64(among-size+moved); {
					moved--
				}
				if !yield(itemOf(chosen)) || moved < 0 {
					return
				}
			}
		},
	}
}
