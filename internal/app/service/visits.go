package service

import (
	"context"
	"time"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/storage/visits"
)

// What a server remembers of its visitors. A use case that runs within a Request's context makes its change only once.
type (
	Request = postgres.Request
	Reply   = visits.Reply
	SignOut = visits.SignOut
)

// calls go through the reader's connections, so they start no worker.
func (s *Service) calls(ctx context.Context) (postgres.DB, error) {
	_, err := s.reader(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	return postgres.Use(s.pool), err
}

// FirstReply returns the reply that a request has had within a day, or nil. It refuses one whose key is that of another.
func (s *Service) FirstReply(ctx context.Context, r Request) (*Reply, error) {
	db, err := s.calls(ctx)
	if err != nil {
		return nil, err
	}
	return visits.FirstReply(ctx, db, r)
}

// KeepReply keeps a reply for FirstReply.
func (s *Service) KeepReply(ctx context.Context, r Request, reply Reply) error {
	db, err := s.calls(ctx)
	if err != nil {
		return err
	}
	return visits.KeepReply(ctx, db, r, reply)
}

// ShareSignOuts stores some sign-outs, and returns those of all servers since a time. For the first, it starts a local Postgres that was stopped.
func (s *Service) ShareSignOuts(ctx context.Context, own []SignOut, since time.Time) ([]SignOut, error) {
	db, err := s.calls(ctx)
	if len(own) > 0 && err == nil {
		_, _, err = s.locate(ctx, local.Database)
	}
	for i := 0; i < len(own) && err == nil; i++ {
		err = visits.KeepSignOut(ctx, db, own[i])
	}
	if err != nil {
		return nil, err
	}
	return visits.SignOutsSince(ctx, db, since)
}
