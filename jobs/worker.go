package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/jobs/internal/state"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// timing holds a worker's intervals.
type timing struct {
	beat  time.Duration // between renewals, and between rounds of upkeep
	term  time.Duration // of a lease
	grace time.Duration // in touch with Postgres before judging others' leases
	lost  time.Duration // by which an unclaimed offer is overdue
	drain time.Duration // to store finished units when stopping
}

var defaultTiming = timing{beat: time.Second, term: 15 * time.Second, grace: 5 * time.Second, lost: 3 * time.Second, drain: 5 * time.Second}

// A Worker solves units. Each also keeps the queue fed, recovers the work of
// workers that are gone, and fires sweeps, so there is no leader.
type Worker struct {
	client   *Client
	renewals *state.DB // a connection for renewals alone, which commits that wait for a lock cannot hold up
	id       store.WorkerID
	log      *slog.Logger
	timing   timing
	slots    *slots
	plans    planCache
	metrics  *metrics

	postgres, redis link
	foreign         map[store.JobID]bool // jobs that it has said it leaves alone
}

// NewWorker returns a worker with so many slots, or DefaultConcurrency for 0.
// It fails if Redis is out of reach; once running, it rides out outages.
func (c *Client) NewWorker(ctx context.Context, concurrency int) (*Worker, error) {
	if concurrency == 0 {
		concurrency = DefaultConcurrency()
	}
	if concurrency < 1 || concurrency > MaxConcurrency {
		return nil, fault.Invalid("concurrency %d is out of range: a worker has 1 to %d slots", concurrency, MaxConcurrency)
	}
	if c.queue == nil {
		return nil, fault.Invalid("a worker needs a Redis URL")
	}
	if err := c.queue.Ping(ctx); err != nil {
		return nil, fmt.Errorf("%w; check that it runs and that the URL is right", err)
	}
	if err := c.queue.CheckServer(ctx); err != nil {
		return nil, err
	}
	w := &Worker{
		client: c, timing: defaultTiming, slots: newSlots(concurrency),
		postgres: link{server: "Postgres"}, redis: link{server: "Redis"}, foreign: map[store.JobID]bool{},
	}
	w.metrics = newMetrics(w)
	host, _ := os.Hostname() // may be left blank
	self := store.Worker{Host: host, PID: os.Getpid(), Build: build.ID(), Kernel: solver.Kernel(), PlanVersion: solver.PlanVersion, Slots: concurrency}
	var err error
	if w.id, err = c.db.Register(ctx, self, w.timing.term); err != nil {
		return nil, err
	}
	w.log = c.log.With("worker", w.id)
	w.log.InfoContext(ctx, "worker started", "slots", concurrency, "kernel", self.Kernel, "build", self.Build)
	return w, nil
}

// Run works until the context ends. It then stores what is finished, hands back
// the rest at no cost in attempts, and returns nil within ten seconds. A worker runs once.
func (w *Worker) Run(ctx context.Context) error {
	working, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	storing, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()

	config := w.client.pool.Config()
	config.MinConns, config.MaxConns = 0, 1
	renewals, err := pgxpool.NewWithConfig(storing, config)
	if err != nil {
		return err
	}
	defer closePool(renewals)
	w.renewals = state.New(renewals)

	server, err := w.client.queue.Serve(w.slots.size(), w.log, func(ticket state.Ticket) { w.handle(working, storing, ticket) })
	if err != nil {
		return err
	}
	var loops sync.WaitGroup
	loops.Go(func() { w.every(working, w.upkeep) })
	loops.Go(func() { w.every(working, w.fireSweeps) })
	loops.Go(func() {
		w.every(working, func(ctx context.Context) {
			if err := w.renew(ctx); errors.Is(err, state.ErrUnregistered) {
				stop(err)
			}
		})
	})
	<-working.Done()

	// asynq's shutdown can hang on a frozen Redis, and neither stops handlers nor awaits them.
	shutDown := make(chan struct{})
	go func() { server.Shutdown(); close(shutDown) }()
	defer time.AfterFunc(w.timing.drain, giveUp).Stop()
	w.slots.close()
	loops.Wait()
	retiring, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if err := w.client.db.Retire(retiring, w.id); err != nil {
		w.log.WarnContext(ctx, "could not hand back units; their leases will expire", "cause", err)
	}
	select {
	case <-shutDown:
	case <-retiring.Done():
	}
	w.log.InfoContext(ctx, "worker stopped")
	if err := context.Cause(working); errors.Is(err, state.ErrUnregistered) {
		return err
	}
	return nil
}

// every runs a pass now and at each beat.
func (w *Worker) every(ctx context.Context, pass func(context.Context)) {
	for again := true; again; again = pause(ctx, w.timing.beat) {
		pass(ctx)
	}
}
