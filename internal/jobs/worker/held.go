package worker

import (
	"bytes"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/queens/queens/internal/base/cputime"
	"github.com/queens/queens/internal/jobs/state"
)

// A heldUnit is a unit that a worker has in hand, from the delivery of its
// offer until it is stored or handed back.
type heldUnit struct {
	ticket        state.Ticket
	stop          context.CancelFunc // ends the work on it at once
	yield         atomic.Bool        // ends it at the next place that can be saved
	cpu           cputime.Meter
	ensureClaimed func() bool // claims the unit, unless that has been tried, and says how it went

	mu           sync.Mutex
	lease        *state.Lease // nil until it is claimed
	place        []byte       // nil once Postgres has it
	solved       bool
	waitingSince time.Time // for Postgres to take something of it, or else zero
}

func (u *heldUnit) change(apply func()) {
	u.mu.Lock()
	defer u.mu.Unlock()
	apply()
}

// totalCPU is the unit's CPU time on this worker and before.
func (u *heldUnit) totalCPU(l state.Lease) time.Duration {
	return time.Duration(l.CPUSeconds*float64(time.Second)) + u.cpu.Read()
}

// report says how the unit stands, if its lease is to be renewed. It is not, once
// Postgres has refused the unit for so long: another worker may have better luck.
func (u *heldUnit) report(t Timing) (_ state.Report, renew bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	var waited time.Duration
	if !u.waitingSince.IsZero() {
		waited = time.Since(u.waitingSince)
	}
	if u.lease == nil || waited > t.Patience {
		return state.Report{}, false
	}
	return state.Report{Ticket: u.ticket, CPUSeconds: u.totalCPU(*u.lease).Seconds(), Place: u.place, Solved: u.solved && waited > t.Beat}, true
}

// saved notes that Postgres has a place, which need not be sent again.
func (u *heldUnit) saved(place []byte) {
	u.change(func() {
		if bytes.Equal(u.place, place) {
			u.place = nil
		}
	})
}
