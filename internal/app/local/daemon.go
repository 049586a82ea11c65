package local

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/storage/postgres"
)

// A daemon is the background process. It answers one request at a time.
type daemon struct {
	home   Home
	log    *slog.Logger
	worker WorkerConfig
	state  State
	stops  []func() // of what it started, in that order
}

// A WorkerConfig says how a worker runs.
type WorkerConfig struct {
	Slots   int           // 0 for the default
	Webhook *jobs.Webhook // nil for none
}

// NewWorker returns a worker that is ready to run.
func (c WorkerConfig) NewWorker(ctx context.Context, client *jobs.Client) (*jobs.Worker, error) {
	worker, err := client.NewWorker(ctx, c.Slots)
	if err == nil && c.Webhook != nil {
		err = worker.Notify(ctx, *c.Webhook)
	}
	return worker, err
}

// Serve is the background process. It returns, with everything stopped, when it
// is told to, when the context ends, or when its home is deleted.
func (h Home) Serve(ctx context.Context, log *slog.Logger, worker WorkerConfig) error {
	syscall.Umask(0o077)
	life, err := h.lock(ctx, "daemon.lock")
	if err != nil {
		return err
	}
	defer life.Close()
	if err := os.Remove(h.controlSocket()); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: h.controlSocket()})
	if err != nil {
		return err
	}
	d := &daemon{home: h, log: log, worker: worker, state: State{Build: build.ID(), Schema: postgres.SchemaVersion, PID: os.Getpid()}}
	log.InfoContext(ctx, "background process started", "pid", d.state.PID, "build", d.state.Build)
	defer d.stopAll()
	defer listener.Close()
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()

	for {
		_ = listener.SetDeadline(time.Now().Add(5 * time.Second)) // Accept reports a closed listener
		connection, err := listener.Accept()
		switch {
		case ctx.Err() != nil:
			return nil
		case errors.Is(err, os.ErrDeadlineExceeded):
			// Without its socket nobody could ever stop it.
			if _, err := os.Stat(h.controlSocket()); err != nil || !h.HasData() {
				return errors.New("stopping, since the control socket or the data is gone")
			}
		case err != nil:
			return err
		case !d.answer(ctx, connection):
			return nil
		}
	}
}

// answer serves one request, and reports whether to go on.
func (d *daemon) answer(ctx context.Context, connection net.Conn) bool {
	defer connection.Close()
	var r request
	if connection.SetReadDeadline(time.Now().Add(5*time.Second)) != nil || json.NewDecoder(connection).Decode(&r) != nil {
		return true
	}
	before, err := d.state.Level, error(nil)
	for r.Build == d.state.Build && d.state.Level < r.Level && err == nil {
		if err = [...]func(context.Context) error{d.startDatabase, d.startQueue, d.startWorker}[d.state.Level](ctx); err == nil {
			d.state.Level++
		}
	}
	reply := d.state
	reply.Raised = reply.Level > before
	if err != nil {
		reply.Error = err.Error()
		d.log.ErrorContext(ctx, "cannot start", "cause", err)
	}
	_ = json.NewEncoder(connection).Encode(reply) // the command may have been interrupted
	return !r.Stop && err == nil
}

// stopAll gives up on what does not stop, so that the process can always end.
func (d *daemon) stopAll() {
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for _, stop := range slices.Backward(d.stops) {
			stop()
		}
	}()
	select {
	case <-stopped:
	case <-time.After(stopLimit):
		d.log.Error("ending although not everything has stopped", "waited", stopLimit)
	}
}

// background runs a task until the daemon stops it, in its turn.
func (d *daemon) background(ctx context.Context, task func(context.Context)) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { task(ctx) })
	d.stops = append(d.stops, func() { cancel(); running.Wait() })
}

// keep starts a server, and starts it again whenever it ends by itself.
func (d *daemon) keep(ctx context.Context, name string, start func(context.Context) (*servers.Process, error), stop syscall.Signal) error {
	process, err := start(ctx)
	if err != nil {
		return err
	}
	d.background(ctx, func(ctx context.Context) {
		for {
			select {
			case <-ctx.Done():
				process.Stop(stop)
				return
			case <-process.Exited():
			}
			d.log.WarnContext(ctx, name+" has ended; starting it again")
			if next, err := start(ctx); err == nil {
				process = next
			} else {
				d.log.ErrorContext(ctx, "cannot start "+name, "cause", err)
				time.Sleep(time.Second)
			}
		}
	})
	return nil
}

func (d *daemon) startDatabase(ctx context.Context) error {
	server := d.home.postgres()
	if err := d.keep(ctx, "Postgres", server.Start, syscall.SIGINT); err != nil {
		return err
	}
	d.state.DatabaseURL = server.URL("postgres")
	ctx, cancel := context.WithTimeout(ctx, servers.StartLimit)
	defer cancel()
	pool, err := postgres.Connect(ctx, d.state.DatabaseURL)
	if err != nil {
		return err
	}
	defer pool.Close()
	return postgres.MigrateRestarted(ctx, pool)
}

func (d *daemon) startQueue(ctx context.Context) (err error) {
	program := os.Getenv("QUEENS_REDIS_SERVER")
	if program == "" {
		program = servers.FindRedis(ctx)
	}
	if program == "" || program == "embedded" {
		serving, stop := context.WithCancel(context.WithoutCancel(ctx))
		d.stops, d.state.Redis = append(d.stops, stop), "embedded (miniredis)"
		d.state.RedisURL, err = servers.StartEmbeddedRedis(serving)
		return err
	}
	server := d.home.redis(program)
	d.state.Redis, d.state.RedisURL = filepath.Base(program), server.URL()
	return d.keep(ctx, "Redis", server.Start, syscall.SIGTERM)
}

func (d *daemon) startWorker(ctx context.Context) error {
	client, err := jobs.Open(ctx, jobs.Config{DatabaseURL: d.state.DatabaseURL, RedisURL: d.state.RedisURL, Logger: d.log})
	if err != nil {
		return err
	}
	d.stops = append(d.stops, client.Close)
	worker, err := d.worker.NewWorker(ctx, client)
	if err != nil {
		return err
	}
	d.background(ctx, func(ctx context.Context) {
		if err := worker.Run(ctx); err != nil {
			d.log.ErrorContext(ctx, "the worker has ended: run queens down and queens up", "cause", err)
		}
	})
	return nil
}
