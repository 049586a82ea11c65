package access

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/pause"
)

// signOuts is a server's copy of the sign-ins that have ended early. So it knows them while Postgres is down.
type signOuts struct {
	service *service.Service

	mu       sync.Mutex
	expiries map[string]time.Time // by id; nil until Postgres has answered
	unstored map[string]service.SignOut
	newest   time.Time
}

func (s *signOuts) has(ctx context.Context, id string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.expiries == nil {
		s.mu.Unlock()
		s.share(ctx)
		s.mu.Lock()
	}
	_, unstored := s.unstored[id]
	_, stored := s.expiries[id]
	return unstored || stored
}

func (s *signOuts) add(ctx context.Context, ended signIn) {
	s.mu.Lock()
	s.unstored[ended.id] = service.SignOut{ID: ended.id, ExpiresAt: time.Unix(ended.expires, 0)}
	s.mu.Unlock()
	// A connection may have died with an earlier Postgres, and a local one may have to start.
	for giveUp := time.Now().Add(3 * time.Second); !s.share(ctx) && time.Now().Before(giveUp); {
		pause.For(ctx, 100*time.Millisecond)
	}
}

// share brings the copy and the database level, and reports false if that does not answer soon.
func (s *signOuts) share(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	s.mu.Lock()
	own, since := slices.Collect(maps.Values(s.unstored)), s.newest
	s.mu.Unlock()
	stored, err := s.service.ShareSignOuts(ctx, own, since)
	if err != nil {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.expiries == nil {
		s.expiries = map[string]time.Time{}
	}
	for _, out := range slices.Concat(own, stored) {
		delete(s.unstored, out.ID)
		if s.expiries[out.ID] = out.ExpiresAt; out.CreatedAt.After(s.newest) {
			s.newest = out.CreatedAt
		}
	}
	maps.DeleteFunc(s.expiries, func(_ string, expiry time.Time) bool { return time.Now().After(expiry) })
	return true
}

// ShareSignOuts tells other servers of this one's sign-outs, and learns of theirs, each second until the context ends.
func (g *Guard) ShareSignOuts(ctx context.Context) {
	for again := true; again; again = pause.For(ctx, time.Second) {
		g.signOuts.share(ctx)
	}
}
