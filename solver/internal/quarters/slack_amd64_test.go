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
				s.loops.start(&table{cells: []uint16{0, 0, 0, 7, 0}, code: &code{indexBits: 2}, loaded: new(block)})
				s.loops.join(lanes, stream)
				return s.loops.finish() == 7
			}
		})
	}
}
