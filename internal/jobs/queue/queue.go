// Package queue carries tickets to workers through asynq. It only delivers, so
// all that it holds may be lost at any moment.
package queue

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/maintnotifications"
	"golang.org/x/sync/errgroup"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/serverurl"
	"github.com/queens/queens/internal/jobs/state"
)

const (
	unitTask = "queens:unit" // Its payload is an offer, as JSON.
	// noTimeout stands in for one, since asynq reads zero as 30 minutes.
	noTimeout = 10 * 365 * 24 * time.Hour
	// pollInterval is how often an idle worker looks for a task.
	pollInterval = 40 * time.Millisecond
	callTimeout  = 3 * time.Second
)

// A Queue is the part of a Redis that belongs to one database. It is an interface so that go-redis's types stay in
// this package: every package that can reach them compiles thousands of their methods again, which takes seconds.
type Queue interface {
	// BelongTo names the database. It must be called before the queue is used.
	BelongTo(installation string)
	// Name is that of the asynq queue.
	Name() string
	// Enqueue makes a task of each offer, roughly in order.
	Enqueue(context.Context, []state.Offer) error
	// Serve passes offers to handle, several at a time, until it is shut down.
	Serve(concurrency int, log *slog.Logger, handle func(state.Offer)) (shutDown func(), err error)
	// Probe says what keeps the queue from working, if anything.
	Probe(context.Context) error
	// CheckServer refuses a server that a worker cannot use.
	CheckServer(context.Context) error
	// Close closes the connections. Nothing is buffered.
	Close()
}

type asynqQueue struct {
	name     string
	options  redis.Options
	redis    *redis.Client
	tasks    *asynq.Client
	refusals *refusals
	address  string // without the password
}

// New returns a queue that has not yet connected.
func New(url string) (Queue, error) {
	if err := serverurl.Check("Redis", url, "redis://:password@host:6379/0", "redis", "rediss", "unix"); err != nil {
		return nil, err
	}
	// asynq's own parser drops the user name, and refuses unix sockets.
	options, err := redis.ParseURL(url)
	if err != nil {
		return nil, fault.Invalid("the Redis URL is unusable: %w", err)
	}
	options.DialerRetries, options.ContextTimeoutEnabled = 1, true
	options.ReadTimeout = cmp.Or(options.ReadTimeout, callTimeout)
	options.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	options.MaxRetries, options.MinRetryBackoff = 1, 50*time.Millisecond
	q := &asynqQueue{options: *options, refusals: &refusals{}, address: serverurl.Redact(url)}
	q.redis = q.newClient()
	q.tasks = asynq.NewClientFromRedisClient(q.redis)
	return q, nil
}

func (q *asynqQueue) newClient() *redis.Client {
	client := redis.NewClient(new(q.options))
	client.AddHook(q.refusals)
	return client
}

func (q *asynqQueue) Close() { _ = q.redis.Close() }

func (q *asynqQueue) BelongTo(installation string) { q.name = "queens-" + installation }

func (q *asynqQueue) Name() string { return q.name }

// Enqueue sends many offers side by side, since asynq has no batches.
func (q *asynqQueue) Enqueue(ctx context.Context, offers []state.Offer) error {
	const inOrder, sideBySide = 8, 16
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(sideBySide)
	for some := range slices.Chunk(offers, inOrder) {
		if len(offers) <= inOrder {
			return q.enqueueInOrder(ctx, some)
		}
		group.Go(func() error { return q.enqueueInOrder(ctx, some) })
	}
	return group.Wait()
}

func (q *asynqQueue) enqueueInOrder(ctx context.Context, offers []state.Offer) error {
	for _, offer := range offers {
		payload, err := json.Marshal(offer)
		if err != nil {
			return err
		}
		// The ticket is new for each offer, so the ID meets no earlier task, archived or not.
		id := fmt.Sprintf("%d:%d:%s", offer.Job, offer.Unit, offer.Ticket)
		_, err = q.tasks.EnqueueContext(ctx, asynq.NewTask(unitTask, payload), asynq.Queue(q.name), asynq.TaskID(id), asynq.MaxRetry(0), asynq.Timeout(noTimeout))
		if err != nil && !errors.Is(err, asynq.ErrTaskIDConflict) {
			return fmt.Errorf("cannot enqueue in Redis at %s: %w", q.address, err)
		}
	}
	return nil
}

func (q *asynqQueue) Serve(concurrency int, log *slog.Logger, handle func(state.Offer)) (shutDown func(), err error) {
	// The server panics if its client is closed before its shutdown has ended, and that may hang. So it has its own.
	client := q.newClient()
	server := asynq.NewServerFromRedisClient(client, asynq.Config{
		Concurrency:       concurrency,
		Queues:            map[string]int{q.name: 1},
		TaskCheckInterval: pollInterval,
		ShutdownTimeout:   time.Second,
		Logger:            asynqLog{log},
	})
	shutDown = func() { server.Shutdown(); _ = client.Close() }
	// The task's context is ignored: it ends in a Redis outage, and a unit should not.
	return shutDown, server.Start(asynq.HandlerFunc(func(_ context.Context, task *asynq.Task) error {
		var offer state.Offer
		// A task that is no offer is dropped, as a lost one would be.
		if json.Unmarshal(task.Payload(), &offer) == nil && offer.Ticket != "" {
			handle(offer)
		}
		return nil
	}))
}

// asynqLog demotes asynq's messages. The worker reports outages itself, once.
type asynqLog struct{ log *slog.Logger }

func (l asynqLog) Debug(args ...any) { l.log.Debug(fmt.Sprint(args...), "from", "asynq") }
func (l asynqLog) Info(args ...any)  { l.Debug(args...) }
func (l asynqLog) Warn(args ...any)  { l.Debug(args...) }
func (l asynqLog) Error(args ...any) { l.Debug(args...) }
func (l asynqLog) Fatal(args ...any) { l.log.Error(fmt.Sprint(args...), "from", "asynq") }
