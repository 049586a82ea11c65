// Package worker has the roles of a worker, a small type for each.
//
// A ticket goes one way through them:
//
//	execute.go   an executor gives it a slot, and has its lease claimed or guessed
//	search.go    a search computes the unit, and saves its place as it goes
//	commit.go    a committer stores the result, or hands the unit back; quick.go stores many at once
//	feed.go      a feeder enqueues the unit that takes its place
//
// The other roles each have a pass that runs at every beat: renew.go, check.go, reclaim.go,
// repair.go, upkeep.go and post.go. All share a base, which has the servers and how they are.
package worker

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/base/build"
	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/base/pause"
	"github.com/queens/queens/internal/jobs/queue"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/jobs/webhook"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// Timing holds a worker's intervals.
type Timing struct {
	Beat     time.Duration // between renewals, and between rounds of upkeep
	Term     time.Duration // of a lease
	Save     time.Duration // between two places of a search
	Patience time.Duration // with a call that keeps failing, while Postgres otherwise works
	Grace    time.Duration // in touch with Postgres before judging others' leases
	Lost     time.Duration // by which an unclaimed offer is overdue
	Drain    time.Duration // to store finished units when stopping
	Post     time.Duration // for a webhook to answer
}

// DefaultTiming is that of the product. Tests are brisker.
var DefaultTiming = Timing{
	Beat: time.Second, Term: 15 * time.Second, Save: 2 * time.Second, Patience: 15 * time.Second,
	Grace: 5 * time.Second, Lost: 3 * time.Second, Drain: 5 * time.Second, Post: 15 * time.Second,
}

// Config is what a worker is made from.
type Config struct {
	// Pool is the client's. A running worker has connections of its own, as many as that if their number is fixed.
	Pool   *pgxpool.Pool
	Queue  queue.Queue
	Log    *slog.Logger
	Slots  int
	Timing Timing
}

// A base is what all roles of a worker share.
type base struct {
	id      store.WorkerID
	db      *state.DB
	queue   queue.Queue
	log     *slog.Logger
	timing  Timing
	slots   *slots
	metrics *metrics

	postgres, redis *health
	contact         contact
}

// A Worker joins the roles, and runs their passes.
type Worker struct {
	*base
	config Config

	executor  *executor
	committer *committer
	feeder    *feeder
	checker   *checker
	renewer   *renewer
	reclaimer *reclaimer
	sweeper   *sweeper
	janitor   *janitor
	repairer  *repairer
	poster    *poster // nil without a webhook
}

// New registers a worker.
func New(ctx context.Context, c Config) (*Worker, error) {
	b := &base{db: state.New(postgres.Use(c.Pool)), queue: c.Queue, timing: c.Timing, slots: newSlots(c.Slots)}
	host, _ := os.Hostname() // It may be left blank.
	self := store.Worker{Host: host, PID: os.Getpid(), Build: build.ID(), Kernel: solver.Kernel(), PlanVersion: solver.PlanVersion, Slots: c.Slots}
	disputes, err := b.db.CountDisputes(ctx)
	if err != nil {
		return nil, err
	}
	if b.id, err = b.db.Register(ctx, self, c.Timing.Term); err != nil {
		return nil, err
	}
	b.log = c.Log.With("worker", b.id)
	b.postgres, b.redis = newHealth("Postgres", b.log), newHealth("Redis", b.log)
	b.metrics = newMetrics(b.slots, b.postgres, b.redis)
	b.metrics.disputes.Set(float64(disputes))
	b.metrics.disagreements.Add(float64(disputes))

	w := &Worker{base: b, config: c, feeder: newFeeder(b)}
	w.committer = &committer{base: b, feeder: w.feeder}
	quick := &quickCommitter{committer: w.committer}
	w.executor = &executor{base: b, committer: w.committer, quick: quick}
	w.checker = &checker{base: b, executor: w.executor, due: &w.committer.checksDue}
	w.renewer = &renewer{base: b, renewals: b.db, quick: quick, feeder: w.feeder}
	w.reclaimer, w.sweeper, w.janitor, w.repairer = &reclaimer{b, w.feeder}, &sweeper{b, w.feeder}, &janitor{b, w.committer}, &repairer{b, w.feeder}
	b.log.InfoContext(ctx, "worker started", "slots", c.Slots, "kernel", self.Kernel, "build", self.Build)
	return w, nil
}

// ID is the worker's number in the database.
func (w *Worker) ID() store.WorkerID { return w.id }

// Notify makes the worker post events of some kinds. It must come before Run.
func (w *Worker) Notify(ctx context.Context, sender *webhook.Sender, kinds []webhook.Kind) error {
	w.poster = &poster{base: w.base, sender: sender, kinds: kinds}
	return w.poster.subscribe(ctx)
}

// A shift is the two contexts of a running worker. Solving ends with working.
// Storing lasts a little longer, so that a finished unit is not lost.
type shift struct {
	working, storing context.Context
	stop             context.CancelCauseFunc // ends working
}

// Run works until the context ends, the database is no longer the one that it registered in, or a unit needs more memory than it may have.
func (w *Worker) Run(ctx context.Context) error {
	working, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	context.AfterFunc(working, func() { w.committer.stopping.Store(true) })
	storing, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()
	s := shift{working, storing, stop}

	disconnect, err := w.connect(storing)
	if err != nil {
		return err
	}
	defer disconnect()
	stopServing, err := w.queue.Serve(w.slots.size(), w.log, func(offer state.Offer) {
		w.slots.use(working, func() {
			w.executor.runOffer(s, offer)
			w.checker.runDue(s)
		})
	})
	if err != nil {
		return err
	}
	loops := w.startPasses(s)
	<-working.Done()

	// asynq's shutdown can hang on a frozen Redis, and neither stops handlers nor awaits them.
	shutDown := make(chan struct{})
	go func() { stopServing(); close(shutDown) }()
	defer time.AfterFunc(w.timing.Drain, giveUp).Stop()
	w.slots.close()
	loops.Wait()
	w.retire(ctx, shutDown)
	if err := context.Cause(working); isDismissal(err) {
		return err
	}
	return nil
}

func isDismissal(err error) bool {
	return errors.Is(err, state.ErrUnregistered) || errors.As(err, new(postgres.OtherSchema)) || errors.Is(err, capacity.ErrTooLittleMemory)
}

func (w *Worker) startPasses(s shift) *sync.WaitGroup {
	passes := []func(context.Context){
		w.probeRedis, w.reclaimer.pass, w.sweeper.pass, w.janitor.pass, w.repairer.pass,
		func(context.Context) { w.checker.pass(s) },
		func(ctx context.Context) {
			if err := w.renewer.pass(ctx); isDismissal(err) {
				s.stop(err)
			}
		},
	}
	if w.poster != nil {
		passes = append(passes, w.poster.pass)
	}
	loops := new(sync.WaitGroup)
	loops.Go(func() { w.feeder.run(s.working) })
	for _, pass := range passes {
		loops.Go(func() {
			for again := true; again; again = pause.For(s.working, w.timing.Beat) {
				pass(s.working)
			}
		})
	}
	return loops
}

// retire hands back what is left, and waits a moment for the queue's server to be shut down.
func (w *Worker) retire(ctx context.Context, shutDown <-chan struct{}) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if err := w.renewer.renewals.Retire(ctx, w.id); err != nil {
		w.log.WarnContext(ctx, "could not hand back units; their leases will expire", "cause", err)
	}
	select {
	case <-shutDown:
	case <-ctx.Done():
	}
	w.log.InfoContext(ctx, "worker stopped")
}

// connect opens the worker's own connections, as they are needed. A call holds one for a round trip, so
// a large worker that is far away needs more of them. Renewals have one that nothing else can hold up.
func (w *Worker) connect(ctx context.Context) (disconnect func(), err error) {
	const slotsPerConnection, mostConnections, renewalTimeout = 4, 16, 5 * time.Second
	connections := int(w.config.Pool.Config().MaxConns)
	if !postgres.FixesPoolSize(w.config.Pool.Config().ConnString()) {
		connections = max(connections, min(w.slots.size()/slotsPerConnection, mostConnections))
	}
	work, err := postgres.Sibling(ctx, w.config.Pool, connections)
	if err != nil {
		return nil, err
	}
	renewals, err := postgres.Sibling(ctx, w.config.Pool, 1)
	if err != nil {
		work.Close()
		return nil, err
	}
	w.db, w.renewer.renewals = state.New(postgres.Use(work)), state.New(postgres.Use(renewals).Within(renewalTimeout))
	return func() { postgres.Close(work); postgres.Close(renewals) }, nil
}
