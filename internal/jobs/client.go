// Package jobs makes every change to stored jobs, and runs workers.
//
// Postgres holds all state, and Redis only delivers: each unit is an asynq task
// that names a lease in Postgres. Losing a task, or getting it twice, costs
// nothing but time.
package jobs

import (
	"context"
	"log/slog"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/jobs/queue"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/internal/store"
)

// Config names the servers.
type Config struct {
	DatabaseURL string
	// RedisURL may be empty except for a worker. Work then starts up to a second
	// later, when a worker finds it in Postgres.
	RedisURL string
	// Logger gets notices and the worker's log. The default is slog's.
	Logger *slog.Logger
}

// A Client submits and controls jobs. It is safe for concurrent use.
type Client struct {
	pool  *pgxpool.Pool
	store *store.Store
	db    *state.DB
	queue queue.Queue // nil without Redis
	log   *slog.Logger
}

// Open connects to Postgres and brings its schema up to date. It fails if the schema is newer than this build's,
// or is older and has live workers. Redis need not be up.
func Open(ctx context.Context, config Config) (_ *Client, err error) {
	c := &Client{log: config.Logger}
	if c.log == nil {
		c.log = slog.Default()
	}
	defer func() {
		if err != nil {
			c.Close()
		}
	}()
	if config.RedisURL != "" {
		if c.queue, err = queue.New(config.RedisURL); err != nil {
			return nil, err
		}
	}
	if c.pool, err = postgres.Connect(ctx, config.DatabaseURL); err != nil {
		return nil, err
	}
	c.store, c.db = store.New(c.pool), state.New(postgres.Use(c.pool))
	if err = postgres.Migrate(ctx, c.pool); err == nil && c.queue != nil {
		var installation string
		installation, err = c.db.Installation(ctx)
		c.queue.BelongTo(installation)
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Store reads through the client's connections, and is closed with it.
func (c *Client) Store() *store.Store { return c.store }

// Close closes the connections.
func (c *Client) Close() {
	if c.queue != nil {
		c.queue.Close()
	}
	if c.pool != nil {
		postgres.Close(c.pool)
	}
}

// start gets stored work going at once. If it cannot, workers will.
func (c *Client) start(ctx context.Context) {
	if c.queue == nil {
		return
	}
	var offers []state.Offer
	err := c.queue.Probe(ctx)
	if err == nil {
		offers, err = c.db.Offer(ctx, 0)
	}
	if err == nil {
		err = c.queue.Enqueue(ctx, offers)
	}
	if err != nil && ctx.Err() == nil && !postgres.Locked(err) {
		c.log.WarnContext(ctx, "the work is stored, and starts once the queue is back", "cause", err)
	}
}
