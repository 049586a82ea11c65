package postgres

import (
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/serverurl"
)

// Parse reads a database URL as libpq would. Its errors never show a password.
func Parse(url string) (*pgxpool.Config, error) {
	parts, err := serverurl.SplitPostgres(url)
	if err != nil {
		return nil, err
	}
	config, err := pgxpool.ParseConfig(url)
	if err == nil && lacksHostNames(&config.ConnConfig.Config) {
		config, err = pgxpool.ParseConfig(parts.WithHosts(config.ConnConfig.RuntimeParams[hostAddresses]))
	}
	if err != nil {
		return nil, withoutURL(err)
	}
	if err := applyLibpqKeywords(&config.ConnConfig.Config); err != nil {
		return nil, fault.Invalid("the database URL is unusable: %w", err)
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = 5 * time.Second
	}
	if !FixesPoolSize(url) {
		config.MaxConns = 4
	}
	return config, nil
}

// FixesPoolSize reports whether a URL says how many connections to use.
func FixesPoolSize(url string) bool { return strings.Contains(url, "pool_max_conns") }

// withoutURL keeps only the cause of the driver's refusal. The driver quotes the
// URL before it, and for bad syntax it quotes pieces of the URL in the cause too.
func withoutURL(err error) error {
	refusal, ok := errors.AsType[*pgconn.ParseConfigError](err)
	if !ok {
		return serverurl.ErrMalformedPostgres
	}
	refusal.ConnString = ""
	cause := strings.TrimPrefix(refusal.Error(), "cannot parse ``: ")
	if strings.HasPrefix(cause, "failed to parse as URL") {
		return serverurl.ErrMalformedPostgres
	}
	return fault.Invalid("the database URL is unusable: %s", cause)
}
