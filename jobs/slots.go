package jobs

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/queens/queens/jobs/internal/state"
)

// slots tracks the units that a worker has in hand. It limits them itself,
// because asynq frees a task's slot in a Redis outage while the handler runs on.
type slots struct {
	taken chan struct{}

	mu        sync.Mutex
	handling  map[state.Ticket]bool
	claimed   map[state.Ticket]context.CancelFunc
	changed   time.Time // when a unit was last claimed or let go
	lastOffer time.Time // when the last claimed unit was offered, by the database's clock
}

func newSlots(size int) *slots {
	return &slots{
		taken:    make(chan struct{}, size),
		handling: map[state.Ticket]bool{}, claimed: map[state.Ticket]context.CancelFunc{}, changed: time.Now(),
	}
}

func (s *slots) size() int { return cap(s.taken) }
func (s *slots) busy() int { return len(s.taken) }

// enter waits for a slot. It reports false if the worker stops first, or has the ticket in hand already.
func (s *slots) enter(ctx context.Context, ticket state.Ticket) bool {
	select {
	case s.taken <- struct{}{}:
	case <-ctx.Done():
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.handling[ticket] || ctx.Err() != nil {
		<-s.taken
		return false
	}
	s.handling[ticket] = true
	return true
}

// hold notes a claimed lease, and how to stop work on it.
func (s *slots) hold(l state.Lease, stop context.CancelFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.claimed[l.Ticket], s.changed, s.lastOffer = stop, time.Now(), l.OfferedAt
}

func (s *slots) leave(ticket state.Ticket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.claimed[ticket] != nil {
		s.changed = time.Now()
	}
	delete(s.handling, ticket)
	delete(s.claimed, ticket)
	<-s.taken
}

// close waits for every slot, and keeps them.
func (s *slots) close() {
	for range s.size() {
		s.taken <- struct{}{}
	}
}

func (s *slots) tickets() []state.Ticket {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Keys(s.claimed))
}

// stop ends the work on a ticket, if there still is any.
func (s *slots) stop(ticket state.Ticket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if stop := s.claimed[ticket]; stop != nil {
		stop()
	}
}

// readUpTo returns a time such that the queue, being FIFO, has delivered all it
// got before. The zero time means now: a slot has stood free for a while.
func (s *slots) readUpTo(while time.Duration) (upTo time.Time, known bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.busy() < s.size() && time.Since(s.changed) > while {
		return time.Time{}, true
	}
	return s.lastOffer, !s.lastOffer.IsZero()
}
