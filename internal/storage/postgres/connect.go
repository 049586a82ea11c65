// Package postgres connects to the database and keeps its schema current.
package postgres

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/base/serverurl"
)

// Connect opens a pool and makes sure that the server answers.
func Connect(ctx context.Context, url string) (*pgxpool.Pool, error) {
	config, err := Parse(url)
	if err != nil {
		return nil, err
	}
	// A pooler in transaction mode may keep no prepared statements.
	if !strings.Contains(url, "default_query_exec_mode") {
		config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	config.BeforeClose = func(connection *pgx.Conn) {
		// The driver would keep a silent connection's place in the pool for 15 s more.
		if connection.IsClosed() {
			_ = connection.PgConn().Conn().Close()
		}
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	// Each host that the URL names may take its time to refuse.
	patience := callTimeout + config.ConnConfig.ConnectTimeout*time.Duration(len(config.ConnConfig.Fallbacks))
	if err := Use(pool).Within(patience).call(ctx, pool.Ping); err != nil {
		Close(pool)
		return nil, fmt.Errorf("cannot reach Postgres at %s: %w; check that it runs and that the URL is right", serverurl.Redact(url), RootCause(err))
	}
	return pool, nil
}

// Sibling opens another pool to the same database, for a caller that repeats
// calls that fail. So it spends no round trip on testing an idle connection.
func Sibling(ctx context.Context, pool *pgxpool.Pool, connections int) (*pgxpool.Pool, error) {
	config := pool.Config()
	config.MinConns, config.MaxConns, config.MaxConnIdleTime = 0, int32(connections), time.Minute
	config.ShouldPing = func(context.Context, pgxpool.ShouldPingParams) bool { return false }
	return pgxpool.NewWithConfig(ctx, config)
}

// Close closes a pool. It gives up after a moment, since the driver waits long for a frozen server.
func Close(pool *pgxpool.Pool) {
	closed := make(chan struct{})
	go func() { pool.Close(); close(closed) }()
	select {
	case <-closed:
	case <-time.After(500 * time.Millisecond):
	}
}
