package service

import (
	"context"
	"errors"
	"net"
	"net/http"
	"runtime"
	"time"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
)

// Version describes this build.
func Version() record.Version {
	return record.Version{
		Build: build.ID(), Kernel: solver.Kernel(), PlanVersion: solver.PlanVersion, SchemaVersion: postgres.WantedVersion(), Go: runtime.Version(),
	}
}

// Up starts the local servers and their worker.
func (s *Service) Up(ctx context.Context) (record.Servers, error) {
	if _, err := s.home(); err != nil {
		return record.Servers{}, err
	}
	_, servers, err := s.locate(ctx, local.Working)
	return servers, err
}

// Down stops all that runs in the local home, and reports whether anything did.
func (s *Service) Down(ctx context.Context) (home local.Home, ran bool, err error) {
	if home, err = s.home(); err != nil {
		return home, false, err
	}
	ran, err = home.Stop(ctx)
	return home, ran, err
}

// Migrate brings the database's schema up to date.
func (s *Service) Migrate(ctx context.Context) (record.Schema, error) {
	config, _, err := s.locate(ctx, local.Queue)
	if err != nil {
		return record.Schema{}, err
	}
	pool, err := postgres.Connect(ctx, config.DatabaseURL)
	if err != nil {
		return record.Schema{}, err
	}
	defer pool.Close()
	if err := postgres.Migrate(ctx, pool); err != nil {
		return record.Schema{}, err
	}
	version, err := postgres.Version(ctx, pool)
	return record.Schema{Version: version}, err
}

// Work runs a worker until the context ends.
// If there is a listener, it serves /healthz and /metrics until that is closed.
func (s *Service) Work(ctx context.Context, how local.WorkerConfig, listener net.Listener) error {
	config, servers, err := s.locate(ctx, local.Queue)
	if err != nil {
		return err
	}
	if config.RedisURL == "" {
		return fault.Advise(fault.SetRedisURL, fault.Invalid("a worker needs Redis too"))
	}
	client, err := jobs.Open(ctx, config)
	if err != nil {
		return err
	}
	defer client.Close()
	worker, err := how.NewWorker(ctx, client)
	if err != nil {
		return err
	}
	if listener != nil {
		config.Logger.InfoContext(ctx, "serving /healthz and /metrics", "address", listener.Addr().String())
		server := &http.Server{Handler: worker.Handler(), ReadHeaderTimeout: 10 * time.Second}
		go func() { _ = server.Serve(listener) }() // It ends when the listener closes.
	}
	if s.Local() {
		var stop context.CancelFunc
		ctx, stop = local.Home{Folder: servers.Home}.WhileServing(ctx, config.RedisURL)
		defer stop()
	}
	if err := worker.Run(ctx); !errors.Is(context.Cause(ctx), local.ErrRedisMoved) {
		return err
	}
	return local.ErrRedisMoved
}
