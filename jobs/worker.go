package jobs

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/jobs/internal/state"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// timing holds a worker's intervals.
type timing struct {
	beat     time.Duration // between renewals, and between rounds of upkeep
	term     time.Duration // of a lease
	save     time.Duration // between two places of a search
	patience time.Duration // with a call that keeps failing, while Postgres otherwise works
	grace    time.Duration // in touch with Postgres before judging others' leases
	lost     time.Duration // by which an unclaimed offer is overdue
	drain    time.Duration // to store finished units when stopping
	post     time.Duration // for a webhook to answer
}

var defaultTiming = timing{
	beat: time.Second, term: 15 * time.Second, save: 2 * time.Second, patience: 15 * time.Second,
	grace: 5 * time.Second, lost: 3 * time.Second, drain: 5 * time.Second, post: 15 * time.Second,
}

// A Worker solves units. Each also keeps the queue fed, recovers the work of
// workers that are gone, and fires sweeps, so there is no leader.
type Worker struct {
	client *Client
	// The worker has connections of its own, and one for renewals alone, which nothing else can hold up.
	db, renewals *state.DB

	id       store.WorkerID
	log      *slog.Logger
	timing   timing
	slots    *slots
	recent   recentJobs
	quick    quickUnits
	metrics  *metrics
	notifier *notifier // nil without a webhook

	postgres, redis *health
	contact         contact
	stopping        atomic.Bool
	checksDue       atomic.Bool          // Postgres may have a check for this worker
	hungry          chan struct{}        // asks for the window to be filled
	untidy          atomic.Int64         // units stored since the queue's tables were last tidied
	foreign         map[store.JobID]bool // jobs that it has said it leaves alone
}

// NewWorker returns a worker with so many slots, or DefaultConcurrency for 0.
// It fails if Redis is out of reach or unusable; once running, it rides out outages.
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
	if err := c.queue.CheckServer(ctx); err != nil {
		return nil, err
	}
	w := &Worker{
		client: c, db: c.db, timing: defaultTiming, slots: newSlots(concurrency),
		hungry: make(chan struct{}, 1), foreign: map[store.JobID]bool{},
	}
	host, _ := os.Hostname() // It may be left blank.
	self := store.Worker{Host: host, PID: os.Getpid(), Build: build.ID(), Kernel: solver.Kernel(), PlanVersion: solver.PlanVersion, Slots: concurrency}
	var err error
	if w.id, err = c.db.Register(ctx, self, w.timing.term); err != nil {
		return nil, err
	}
	w.log = c.log.With("worker", w.id)
	w.postgres, w.redis = newHealth("Postgres", w.log), newHealth("Redis", w.log)
	w.metrics = newMetrics(w)
	w.log.InfoContext(ctx, "worker started", "slots", concurrency, "kernel", self.Kernel, "build", self.Build)
	return w, nil
}

// Run works until the context ends. It then stores what is finished, hands back the rest
// with its place and at no cost in attempts, and returns nil within ten seconds. A worker runs once.
func (w *Worker) Run(ctx context.Context) error {
	working, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	context.AfterFunc(working, func() { w.stopping.Store(true) })
	storing, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()

	disconnect, err := w.connect(storing)
	if err != nil {
		return err
	}
	defer disconnect()
	server, err := w.client.queue.Serve(w.slots.size(), w.log, func(offer state.Offer) { w.handle(working, storing, offer) })
	if err != nil {
		return err
	}
	var loops sync.WaitGroup
	loops.Go(func() { w.feed(working) })
	lookForChecks := func(ctx context.Context) { w.lookForChecks(ctx, storing) }
	for _, pass := range []func(context.Context){w.probeRedis, w.recover, w.fireSweeps, w.clearUp, w.postEvents, lookForChecks} {
		loops.Go(func() { w.every(working, pass) })
	}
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
	if err := w.renewals.Retire(retiring, w.id); err != nil {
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

// connect opens the worker's own connections, as they are needed. A call holds
// one for a round trip, so a large worker that is far away needs more of them.
func (w *Worker) connect(ctx context.Context) (disconnect func(), err error) {
	const slotsPerConnection, mostConnections, renewalTimeout = 4, 16, 5 * time.Second
	connections := int(w.client.pool.Config().MaxConns)
	if !w.client.poolSizeGiven {
		connections = max(connections, min(w.slots.size()/slotsPerConnection, mostConnections))
	}
	work, err := postgres.Sibling(ctx, w.client.pool, connections)
	if err != nil {
		return nil, err
	}
	renewals, err := postgres.Sibling(ctx, w.client.pool, 1)
	if err != nil {
		work.Close()
		return nil, err
	}
	w.db, w.renewals = state.New(postgres.Use(work)), state.New(postgres.Use(renewals).Within(renewalTimeout))
	return func() { postgres.Close(work); postgres.Close(renewals) }, nil
}

// every runs a pass now and at each beat.
func (w *Worker) every(ctx context.Context, pass func(context.Context)) {
	for again := true; again; again = pause(ctx, w.timing.beat) {
		pass(ctx)
	}
}
