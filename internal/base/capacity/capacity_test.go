package capacity

import (
	"testing"
)

func TestThreadsRespectsQuotaAndMemory(t *testing.T) {
	t.Parallel()
	for i, c := range []struct{ got, want int }{
		{slotsFor(16, 64*ThreadMemory), 16},
		{slotsFor(16, 3*ThreadMemory+1), 3},
		{slotsFor(16, 100<<20), 1},
		{slotsFor(0.25, 64*ThreadMemory), 1},
		{slotsFor(1, 64*ThreadMemory), 1},
		{slotsFor(1.5, 64*ThreadMemory), 2},
	} {
		if c.got != c.want {
			t.Errorf("case %d: got %d slots, want %d", i, c.got, c.want)
		}
	}
}
