//go:build unix && !purego

package quarters

import (
	"testing"

	"github.com/queens/queens/solver/internal/guardtest"
)

func TestJoinKeepsToItsSlack(t *testing.T) {
	t.Parallel()
	s := summers()["avx2"]
	if s == nil {
		return // this processor never runs the assembly
	}
	// Only the lanes are read past their end. Of two lists of one word, the first is the lanes.
	guardtest.CheckSlack(t, "join", func(g *guardtest.Guard) guardtest.Call {
		lanes, stream := guardtest.Slackened(g, "lanes", []uint32{1}, make([]uint32, joinSlack))[:1], guardtest.Exact(g, []uint32{2})
		return func() bool {
			s.loops.start(&table{cells: []uint16{0, 0, 0, 7, 0}, code: &code{indexBits: 2}, loaded: new(block)})
			s.loops.join(lanes, stream)
			return s.loops.finish() == 7
		}
	})
}
