package jobs

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/jobs/internal/state"
)

// slots tracks the units that a worker has in hand. It limits them itself,
// because asynq frees a task's slot in a Redis outage while the handler runs on.
type slots struct {
	solving chan struct{} // a token for each unit that takes a CPU
	inHand  chan struct{} // and one for each of those, and of the units that wait to be stored

	mu      sync.Mutex
	left    chan struct{} // is closed, and replaced, whenever a unit leaves
	units   map[state.Ticket]*heldUnit
	changed time.Time // when a unit was last taken or let go
	read    map[postgres.Needs]queueReading
}

// A queueReading is how far a worker has read one queue.
type queueReading struct {
	upTo   time.Time // when the last task that it gave was offered, by the database's clock
	passed int       // tasks that the other queues have given since
}

func newSlots(size int) *slots {
	// All the offers in the window may be of one job that cannot be stored, and must not block the others.
	const inHandPerSlot = 4
	return &slots{
		solving: make(chan struct{}, size), inHand: make(chan struct{}, inHandPerSlot*size+mostAhead),
		left: make(chan struct{}), units: map[state.Ticket]*heldUnit{}, changed: time.Now(), read: map[postgres.Needs]queueReading{},
	}
}

func (s *slots) size() int { return cap(s.solving) }
func (s *slots) busy() int { return len(s.solving) }

// enter waits for a slot. It reports false if the worker stops first, or has the ticket in hand already.
func (s *slots) enter(ctx context.Context, u *heldUnit) bool {
	select {
	case s.solving <- struct{}{}:
	case <-ctx.Done():
		return false
	}
	if !s.hold(ctx, u) {
		s.free()
		return false
	}
	return true
}

// takeIfFree takes a slot if that needs no waiting.
func (s *slots) takeIfFree() bool {
	select {
	case s.solving <- struct{}{}:
		return true
	default:
		return false
	}
}

// hold is enter for a caller that has a slot.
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

// free gives up a unit's slot, and keeps the unit in hand.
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

// noteDelivery notes that a queue has given a task. asynq asks the queues in a
// random order, so one that gives none of many tasks in a row must be empty.
func (s *slots) noteDelivery(from postgres.Needs, offeredAt time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changed = time.Now()
	for _, needs := range postgres.KnownNeeds {
		reading := s.read[needs]
		reading.passed++
		if needs == from || reading.passed > 8*len(postgres.KnownNeeds) {
			reading = queueReading{upTo: offeredAt}
		}
		s.read[needs] = reading
	}
}

// readUpTo returns for each queue a time such that, being FIFO, it has delivered
// all that it got before. If a slot has stood free for a while, they are all empty.
func (s *slots) readUpTo(while time.Duration) map[postgres.Needs]time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	idle, upTo := s.busy() < s.size() && time.Since(s.changed) > while, map[postgres.Needs]time.Time{}
	for _, needs := range postgres.KnownNeeds {
		upTo[needs] = s.read[needs].upTo
		if idle {
			upTo[needs] = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)
		}
	}
	return upTo
}
