package api

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
)

func TestASharedReadIsNeverOlderThanItsRequest(t *testing.T) {
	t.Parallel()
	const clients, each = 8, 500
	var shared sharedReads[int64]
	var stored, reads atomic.Int64
	var all sync.WaitGroup
	for range clients {
		all.Go(func() {
			for range each {
				written := stored.Add(1)
				got, _ := shared.get("key", func() (int64, error) {
					defer runtime.Gosched()
					reads.Add(1)
					return stored.Load(), nil
				})
				if got < written {
					t.Errorf("read %d after writing %d", got, written)
				}
			}
		})
	}
	all.Wait()
	if reads.Load() == clients*each || len(shared.byKey) > 0 {
		t.Errorf("%d reads, and %d are kept", reads.Load(), len(shared.byKey))
	}
}
