package api

import (
	"sync"
	"time"
)

// sharedReads lets requests for the same thing share one read. Each gets a read that
// began after it came, so unlike a cache this never gives an answer that is out of date.
type sharedReads[T any] struct {
	mu    sync.Mutex
	byKey map[string]*sharedRead[T]
}

type sharedRead[T any] struct {
	users int // guarded by the map's lock

	turn  sync.Mutex
	began time.Time
	value T
	err   error
}

// get may return the same value to several callers, so none may change it.
func (s *sharedReads[T]) get(key string, read func() (T, error)) (T, error) {
	came := time.Now()
	r := s.use(key, 1)
	defer s.use(key, -1)
	r.turn.Lock()
	defer r.turn.Unlock()
	if !r.began.After(came) {
		r.began = time.Now()
		r.value, r.err = read()
	}
	return r.value, r.err
}

// use counts a user in or out, and keeps a read only while it has any.
func (s *sharedReads[T]) use(key string, change int) *sharedRead[T] {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byKey == nil {
		s.byKey = map[string]*sharedRead[T]{}
	}
	r := s.byKey[key]
	if r == nil {
		r = &sharedRead[T]{}
		s.byKey[key] = r
	}
	if r.users += change; r.users == 0 {
		delete(s.byKey, key)
	}
	return r
}
