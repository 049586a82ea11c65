// Package postgres connects to the database and keeps its schema current.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/serverurl"
)

// Parse checks a database URL.
func Parse(url string) (*pgxpool.Config, error) {
	if err := serverurl.Check("database", url, "postgres://user:password@host:5432/queens", "postgres", "postgresql"); err != nil {
		return nil, err
	}
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// The driver's message quotes the URL, and then gives the cause.
		message := err.Error()
		return nil, fault.Invalid("the database URL is unusable: %s", message[strings.LastIndex(message, "`: ")+1:][2:])
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = 5 * time.Second
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = 4
	}
	return config, nil
}

// Connect opens a pool and makes sure that the server answers.
func Connect(ctx context.Context, url string) (*pgxpool.Pool, error) {
	config, err := Parse(url)
	if err != nil {
		return nil, err
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, fmt.Errorf("cannot reach Postgres at %s: %w; check that it runs and that the URL is right", serverurl.Redact(url), rootCause(err))
	}
	return pool, nil
}

// rootCause picks one cause from the driver's list of attempts.
func rootCause(err error) error {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return failure.Err
	}
	return err
}

// Transient reports whether an error may go away by waiting: an outage, a
// failover or a lost race.
func Transient(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		classes := []string{"08", "25", "28", "40", "53", "55", "57", "58"}
		return slices.Contains(classes, refusal.Code[:2])
	}
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, network := errors.AsType[net.Error](err)
	return connecting || network || pgconn.SafeToRetry(err) || pgconn.Timeout(err) ||
		errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || errors.Is(err, pgconn.ErrConnClosed)
}
