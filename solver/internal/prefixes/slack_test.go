//go:build unix

package prefixes

import (
	"math/rand/v2"
	"testing"

	"github.com/queens/queens/solver/internal/guardtest"
)

// A whole page of survivors leaves a list the least room, and none of them is filtered out.
func TestLoopsKeepToTheirLists(t *testing.T) {
	t.Parallel()
	const survivors = 4096
	s := randomStream(rand.New(rand.NewPCG(5, 0)), 6, 7, 7)
	for _, c := range counters() {
		guardtest.CheckSlack(t, "count", func(g *guardtest.Guard) guardtest.Call {
			groups := [][]uint64{guardtest.Exact(g, make([]uint64, survivors))}
			for depth := range len(s.Rows) - s.Tail + 1 {
				l := &c.lists[depth]
				l.resize(len(s.Rows)-depth, survivors)
				l.planes = guardtest.Exact(g, l.planes)
			}
			return func() bool { return requireCount(t, c, s, groups, plainCount(s, groups)) > 0 }
		})
	}
}
