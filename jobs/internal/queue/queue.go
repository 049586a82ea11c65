// Package queue carries tickets to workers through asynq. It only delivers, so
// all that it holds may be lost at any moment.
package queue

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"strconv"
	"time"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/maintnotifications"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/redisversion"
	"github.com/queens/queens/internal/base/serverurl"
	"github.com/queens/queens/jobs/internal/state"
	"github.com/queens/queens/solver"
)

const (
	unitTask = "queens:unit" // its payload is a ticket
	// noTimeout stands in for one, since asynq reads zero as 30 minutes.
	noTimeout = 10 * 365 * 24 * time.Hour
	// pollInterval is how often an idle worker looks for a task.
	pollInterval = 40 * time.Millisecond
	redisTimeout = 2 * time.Second
)

// A Queue is the part of a Redis that belongs to one database.
type Queue struct {
	redis   *redis.Client
	tasks   *asynq.Client
	address string // without the password
	// Installation names the database. It must be set before the queue is used.
	Installation string
}

// New returns a queue that has not yet connected.
func New(url string) (*Queue, error) {
	if err := serverurl.Check("Redis", url, "redis://:password@host:6379/0", "redis", "rediss", "unix"); err != nil {
		return nil, err
	}
	// asynq's own parser drops the user name, and refuses unix sockets.
	options, err := redis.ParseURL(url)
	if err != nil {
		return nil, fault.Invalid("the Redis URL is unusable: %w", err)
	}
	options.DialerRetries, options.ContextTimeoutEnabled = 1, true
	options.MaintNotificationsConfig = &maintnotifications.Config{Mode: maintnotifications.ModeDisabled}
	// asynq asks again at once after an error, so these pauses keep it from spinning in an outage.
	options.MaxRetries, options.MinRetryBackoff = 1, 50*time.Millisecond
	client := redis.NewClient(options)
	return &Queue{redis: client, tasks: asynq.NewClientFromRedisClient(client), address: serverurl.Redact(url)}, nil
}

// Close closes the connections. Nothing is buffered.
func (q *Queue) Close() { _ = q.redis.Close() }

// Name gives each plan version a queue, so that no worker takes a unit it cannot solve.
func (q *Queue) Name(planVersion int) string {
	return fmt.Sprintf("queens-%s-v%d", q.Installation, planVersion)
}

// Ping reports whether the server answers.
func (q *Queue) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, redisTimeout)
	defer cancel()
	if err := q.redis.Ping(ctx).Err(); err != nil {
		return fmt.Errorf("cannot reach Redis at %s: %w", q.address, err)
	}
	return nil
}

var redisVersion = regexp.MustCompile(`redis_version:(\d+)\.(\d+)`)

// CheckServer refuses a server that asynq cannot use.
func (q *Queue) CheckServer(ctx context.Context) error { return checkVersion(q.redis.Info(ctx).Val()) }

func checkVersion(info string) error {
	version := redisVersion.FindStringSubmatch(info)
	if version == nil {
		return nil
	}
	major, _ := strconv.Atoi(version[1])
	minor, _ := strconv.Atoi(version[2])
	return redisversion.Check(major, minor)
}

// Enqueue makes a task of each offer.
func (q *Queue) Enqueue(ctx context.Context, offers []state.Offer) error {
	for _, offer := range offers {
		// The ticket is new for each offer, so the ID meets no earlier task, archived or not.
		id := fmt.Sprintf("%d:%d:%s", offer.Job, offer.Unit, offer.Ticket)
		_, err := q.tasks.EnqueueContext(ctx, asynq.NewTask(unitTask, []byte(offer.Ticket)),
			asynq.Queue(q.Name(offer.PlanVersion)), asynq.TaskID(id), asynq.MaxRetry(0), asynq.Timeout(noTimeout))
		if err != nil && !errors.Is(err, asynq.ErrTaskIDConflict) {
			return fmt.Errorf("cannot enqueue in Redis at %s: %w", q.address, err)
		}
	}
	return nil
}

// Serve passes tickets to handle, several at a time, until the server is shut down.
func (q *Queue) Serve(concurrency int, log *slog.Logger, handle func(state.Ticket)) (*asynq.Server, error) {
	queues := map[string]int{}
	for version := 1; version <= solver.PlanVersion; version++ {
		queues[q.Name(version)] = 1
	}
	server := asynq.NewServerFromRedisClient(q.redis, asynq.Config{
		Concurrency:       concurrency,
		Queues:            queues,
		TaskCheckInterval: pollInterval,
		ShutdownTimeout:   time.Second,
		Logger:            asynqLog{log},
	})
	// The task's context is ignored: it ends in a Redis outage, and a unit should not.
	return server, server.Start(asynq.HandlerFunc(func(_ context.Context, task *asynq.Task) error {
		handle(state.Ticket(task.Payload()))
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
