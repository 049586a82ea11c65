//go:build unix && !purego

package quarters

import (
	"testing"

	"github.com/queens/queens/solver/internal/guardtest"
	"github.com/queens/queens/solver/internal/isa"
)

func TestJoinKeepsToItsSlack(t *testing.T) {
	t.Parallel()
	for set, s := range summers() {
		if set == isa.Portable {
			continue
		}
		// The lanes are read furthest past their end. Of two lists of one word, the first is the lanes.
		guardtest.CheckSlack(t, string(set), func(g *guardtest.Guard) guardtest.Call {
			lanes := guardtest.Slackened(g, "lanes", []uint32{1}, make([]uint32, joinSlack))[:1]
			stream := guardtest.Exact(g, append([]uint32{2}, make([]uint32, joinSlack)...))[:1]
			return func() bool {
				one := table{code: &code{indexBits: 2, columnBits: 1}}
				one.load(&block{rows: side{[]member{{0, 2}}, newRanking(1, 1)}, columns: side{[]member{{0, 1}}, newRanking(1, 1)}}, []uint16{7}, 1)
				s.loops.start(&one)
				s.loops.join(lanes, stream)
				return s.loops.finish() == 7
			}
		})
	}
}
