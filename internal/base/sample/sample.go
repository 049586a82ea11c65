// Package sample draws repeatable samples.
package sample

import (
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Seed returns the given seed, or for nil one that nobody can foresee, and that JSON's readers hold exactly.
func Seed(given *int64) int64 {
	if given != nil {
		return *given
	}
	return rand.Int64N(1 << 53)
}

// Indices returns k different numbers below n in rising order, or all of them
// if there are no more. Every choice is equally likely, and a seed gives the
// same one in every release.
func Indices(n, k, seed int64) []int64 {
	random, chosen := rand.NewPCG(uint64(seed), uint64(seed)), make(map[int64]struct{}, min(n, k))
	// Floyd's algorithm.
	for last := max(n-k, 0); last < n; last++ {
		pick := upTo(random, last)
		if _, taken := chosen[pick]; taken {
			pick = last
		}
		chosen[pick] = struct{}{}
	}
	return slices.Sorted(maps.Keys(chosen))
}

// upTo draws by rejection, since only the generator's raw output is fixed for good.
func upTo(random *rand.PCG, most int64) int64 {
	for {
		if pick := int64(random.Uint64() >> bits.LeadingZeros64(uint64(most))); pick <= most {
			return pick
		}
	}
}
