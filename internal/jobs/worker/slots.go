package worker

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/queens/queens/internal/jobs/state"
)

// slots tracks the units that a worker has in hand. It limits them itself,
// because asynq frees a task's slot in a Redis outage while the handler runs on.
type slots struct {
	solving chan struct{} // a token for each unit that takes a CPU
	inHand  chan struct{} // and one for each of those, and of the units that wait to be stored

	mu       sync.Mutex
	left     chan struct{} // is closed, and replaced, whenever a unit leaves
	units    map[state.Ticket]*heldUnit
	changed  time.Time // when a unit was last taken or let go
	readUpTo time.Time // when the last task that the queue gave was offered, by the database's clock
}

func newSlots(size int) *slots {
	// All the offers in the window may be of one job that cannot be stored, and must not block the others.
	const inHandPerSlot = 4
	return &slots{
		solving: make(chan struct{}, size), inHand: make(chan struct{}, inHandPerSlot*size+mostAhead),
		left: make(chan struct{}), units: map[state.Ticket]*heldUnit{}, changed: time.Now(),
	}
}

func (s *slots) size() int { return cap(s.solving) }
func (s *slots) busy() int { return len(s.solving) }

// use waits for a slot and works in it, unless the worker stops first.
func (s *slots) use(ctx context.Context, work func()) {
	select {
	case s.solving <- struct{}{}:
		defer s.free()
		work()
	case <-ctx.Done():
	}
}

// useIfFree starts work in a slot, if that needs no waiting.
func (s *slots) useIfFree(work func()) {
	select {
	case s.solving <- struct{}{}:
		go func() {
			defer s.free()
			work()
		}()
	default:
	}
}

// hold takes a unit in hand. It reports false if the worker stops first, or has the ticket already.
func (s *slots) hold(ctx context.Context, u *heldUnit) bool {
	select {
	case s.inHand <- struct{}{}:
	case <-ctx.Done():
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.units[u.ticket] != nil || ctx.Err() != nil {
		<-s.inHand
		return false
	}
	s.units[u.ticket] = u
	return true
}

func (s *slots) free() { <-s.solving }

// leave lets go of a unit whose slot is free or about to be.
func (s *slots) leave(u *heldUnit, worked bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if worked {
		s.changed = time.Now()
	}
	delete(s.units, u.ticket)
	<-s.inHand
	close(s.left)
	s.left = make(chan struct{})
}

// awaitStoring waits, for a limited time, until no more units are in hand than there are
// slots, and some extra. So units can be stored while the next is fetched.
func (s *slots) awaitStoring(extra int, limit time.Duration) {
	for giveUp := time.After(limit); ; {
		s.mu.Lock()
		inHand, left := len(s.units), s.left
		s.mu.Unlock()
		if inHand <= s.size()+extra {
			return
		}
		select {
		case <-left:
		case <-giveUp:
			return
		}
	}
}

// close waits until no unit is in hand, and lets none enter afterwards.
func (s *slots) close() {
	for range cap(s.inHand) {
		s.inHand <- struct{}{}
	}
}

func (s *slots) held() []*heldUnit {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.units))
}

func (s *slots) noteDelivery(offeredAt time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changed, s.readUpTo = time.Now(), offeredAt
}

// deliveredBefore returns a time such that the queue, being FIFO, has delivered all
// that it got before. If a slot has stood free for a while, the queue is empty.
func (s *slots) deliveredBefore(while time.Duration) time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.busy() < s.size() && time.Since(s.changed) > while {
		return time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	return s.readUpTo
}
