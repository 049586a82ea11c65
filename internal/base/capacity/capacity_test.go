package capacity

import (
	"errors"
	"testing"
)

func TestThreadsRespectsQuotaAndMemory(t *testing.T) {
	t.Parallel()
	limit := func(bytes uint64) func() (uint64, error) { return func() (uint64, error) { return bytes, nil } }
	none := func() (uint64, error) { return 0, errors.New("no limit") }
	for i, c := range []struct{ got, want int }{
		{slotsFor(16, none, limit(64*ThreadMemory)), 16},
		{slotsFor(16, limit(3*ThreadMemory+1), limit(64*ThreadMemory)), 3},
		{slotsFor(16, limit(100<<20)), 1},
		{slotsFor(0.25), 1},
		{slotsFor(1), 1},
		{slotsFor(1.5), 2},
	} {
		if c.got != c.want {
			t.Errorf("case %d: got %d slots, want %d", i, c.got, c.want)
		}
	}
}
