package service

import (
	"context"
	"errors"
	"net"
	"net/http"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/pause"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/solver"
)

// Version describes this build.
func Version() record.Version {
	return record.Version{
		Build: build.ID(), Kernel: solver.Kernel(), PlanVersion: solver.PlanVersion, SchemaVersion: postgres.SchemaVersion, Go: runtime.Version(),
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
	return record.Schema{Version: postgres.SchemaVersion}, postgres.Migrate(ctx, pool)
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
	var health atomic.Pointer[http.Handler]
	refuse := func(cause string) {
		health.Store(new(http.Handler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, cause, http.StatusServiceUnavailable) }))))
	}
	if refuse("the worker is starting"); listener != nil {
		config.Logger.InfoContext(ctx, "serving /healthz and /metrics", "address", listener.Addr().String())
		handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*health.Load()).ServeHTTP(w, r) })
		server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
		go func() { _ = server.Serve(listener) }() // It ends when the listener closes.
	}
	client, err := openOnceUpdated(ctx, config, refuse)
	if client == nil {
		return err
	}
	defer client.Close()
	worker, err := how.NewWorker(ctx, client)
	if err != nil {
		return err
	}
	health.Store(new(worker.Handler()))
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

// openOnceUpdated waits for whoever keeps the schema from being updated, and says
// for whom whenever that changes. If the context ends meanwhile, it returns nothing.
func openOnceUpdated(ctx context.Context, config jobs.Config, waiting func(cause string)) (*jobs.Client, error) {
	for said := ""; ; {
		client, err := jobs.Open(ctx, config)
		if !errors.Is(err, postgres.ErrMustWait) {
			return client, err
		}
		if err.Error() != said {
			said = err.Error()
			config.Logger.WarnContext(ctx, "waiting to start", "cause", said)
			waiting(said)
		}
		if !pause.For(ctx, time.Second) {
			return nil, nil
		}
	}
}
