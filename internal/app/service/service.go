// Package service holds the use cases on stored jobs, for any interface to call. It
// takes typed requests, answers with records, and prints nothing. Its errors
// state causes, and carry remedies for the interface to put into words.
package service

import (
	"context"
	"log/slog"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/serverurl"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// Config names the servers. With neither URL, the service runs in local mode.
type Config struct {
	DatabaseURL, RedisURL string
	// Logger gets warnings, and the log of a worker.
	Logger *slog.Logger
	// Started is called when local mode has had to start something.
	Started func(local.Home, local.State)
}

// A Service connects when a use case first needs it, and in local mode starts
// no more than that use case needs. It is safe for concurrent use.
type Service struct {
	config Config

	mu      sync.Mutex
	pool    *pgxpool.Pool // of the store
	store   *store.Store
	servers record.Servers // where the store was looked for
	clients map[local.Level]*jobs.Client
}

// New returns a service that has not yet connected.
func New(config Config) *Service {
	return &Service{config: config, clients: map[local.Level]*jobs.Client{}}
}

// Close closes the connections.
func (s *Service) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.store != nil {
		s.store.Close()
	}
	for _, client := range s.clients {
		client.Close()
	}
}

// Local reports whether the service runs in local mode.
func (s *Service) Local() bool { return s.config.DatabaseURL == "" }

// ErrNothingStored spares a use case that only reads from making a database.
var ErrNothingStored = fault.Advise(fault.SubmitSomething, fault.NotFound("nothing is stored yet"))

// home returns the installation of local mode.
func (s *Service) home() (local.Home, error) {
	switch {
	case !s.Local():
		return local.Home{}, fault.Advise(fault.UnsetDatabaseURL, fault.Invalid("this command is for local mode, but a database URL is set"))
	case s.config.RedisURL != "":
		return local.Home{}, fault.Advise(fault.SetDatabaseURL, fault.Invalid("a Redis URL needs a database URL"))
	}
	return local.FindHome()
}

// locate returns where to connect. In local mode it starts what the level needs.
func (s *Service) locate(ctx context.Context, level local.Level) (jobs.Config, record.Servers, error) {
	config := jobs.Config{DatabaseURL: s.config.DatabaseURL, RedisURL: s.config.RedisURL, Logger: s.config.Logger}
	if !s.Local() {
		return config, record.Servers{Database: serverurl.Redact(config.DatabaseURL), Redis: serverurl.Redact(config.RedisURL)}, nil
	}
	home, err := s.home()
	if err != nil {
		return config, record.Servers{}, err
	}
	if level == local.Database && !home.HasData() {
		return config, record.Servers{Database: "none", Home: home.Folder}, ErrNothingStored
	}
	state, err := home.Ensure(ctx, level)
	if err == nil && state.Raised {
		s.config.Started(home, state)
	}
	config.DatabaseURL, config.RedisURL = state.DatabaseURL, state.RedisURL
	return config, record.Servers{Database: state.DatabaseURL, Redis: state.Redis, Home: home.Folder}, err
}

// reader returns the store of a use case that only reads. It never starts a worker.
// Like writer, it connects with no lock held, so that in an outage no caller waits for another's attempt.
func (s *Service) reader(ctx context.Context) (*store.Store, error) {
	s.mu.Lock()
	opened := s.store
	s.mu.Unlock()
	if opened != nil {
		return opened, nil
	}
	config, servers, err := s.locate(ctx, local.Database)
	var pool *pgxpool.Pool
	if err == nil {
		pool, err = postgres.Open(ctx, config.DatabaseURL)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch s.servers = servers; {
	case err != nil:
		return nil, err
	case s.store == nil:
		s.pool, s.store = pool, store.New(pool)
	default:
		postgres.Close(pool)
	}
	return s.store, nil
}

// writer returns the client of a use case that changes something.
func (s *Service) writer(ctx context.Context, level local.Level) (*jobs.Client, error) {
	s.mu.Lock()
	client := s.clients[level]
	s.mu.Unlock()
	if client != nil {
		return client, s.revive(ctx, client, level)
	}
	config, _, err := s.locate(ctx, level)
	if err == nil {
		client, err = jobs.Open(ctx, config)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case err != nil:
		return nil, err
	case s.clients[level] == nil:
		s.clients[level] = client
	default:
		client.Close()
	}
	return s.clients[level], nil
}

// revive starts local mode again for new work if it has been stopped, as a command would.
func (s *Service) revive(ctx context.Context, client *jobs.Client, level local.Level) error {
	if !s.Local() || level == local.Database {
		return nil
	}
	if workers, _ := client.Store().Workers(ctx); len(workers) > 0 {
		return nil
	}
	_, _, err := s.locate(ctx, level)
	return err
}

// Connect readies the service for all use cases. A Postgres that is out of reach is only logged, since each use case tries again.
func (s *Service) Connect(ctx context.Context) error {
	_, err := s.writer(ctx, local.Working)
	if err == nil {
		_, err = s.reader(ctx)
	}
	if s.Local() || !Unavailable(err) || strings.HasPrefix(postgres.Code(err), refusedLogin) {
		return err
	}
	s.config.Logger.WarnContext(ctx, "going on without Postgres until it answers", "cause", err)
	return nil
}

// refusedLogin is the class of Postgres's errors for a wrong user or password.
const refusedLogin = "28"

// Unavailable reports whether an error comes from an outage of Postgres, and may go away by waiting.
func Unavailable(err error) bool { return err != nil && postgres.Transient(err) }

// change makes one change that has no answer.
func (s *Service) change(ctx context.Context, level local.Level, apply func(*jobs.Client) error) error {
	client, err := s.writer(ctx, level)
	if err != nil {
		return err
	}
	return apply(client)
}
