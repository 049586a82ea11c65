package main

import (
	"cmp"
	"context"
	"log/slog"
	"os"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/report"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/serverurl"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/store"
)

// errNothingStored spares a command that only reads from making a database.
var errNothingStored = fault.NotFound("nothing is stored yet: try queens submit 1..16 --wait")

// configured returns the servers that flags or the environment name. It has no
// database URL in local mode.
func (a *app) configured() (jobs.Config, error) {
	config := jobs.Config{
		DatabaseURL: cmp.Or(a.databaseURL, os.Getenv("QUEENS_DATABASE_URL")),
		RedisURL:    cmp.Or(a.redisURL, os.Getenv("QUEENS_REDIS_URL")),
		Logger:      slog.New(noticeHandler{a}),
	}
	if config.DatabaseURL == "" && config.RedisURL != "" {
		return config, fault.Invalid("a Redis URL needs a database URL: set QUEENS_DATABASE_URL too, or neither for local mode")
	}
	return config, nil
}

// servers returns where to connect. In local mode it starts what the level needs.
func (a *app) servers(ctx context.Context, level local.Level) (jobs.Config, report.Servers, error) {
	config, err := a.configured()
	if err != nil || config.DatabaseURL != "" {
		return config, report.Servers{Database: serverurl.Redact(config.DatabaseURL), Redis: serverurl.Redact(config.RedisURL)}, err
	}
	home, err := local.FindHome()
	if err != nil {
		return config, report.Servers{}, err
	}
	if level == local.Database && !home.HasData() {
		return config, report.Servers{Database: "none", Home: home.Folder}, errNothingStored
	}
	state, err := home.Ensure(ctx, level)
	if err == nil && state.Raised {
		running := map[local.Level]string{
			local.Database: "Postgres", local.Queue: "Postgres and " + state.Redis, local.Working: "Postgres, " + state.Redis + " and a worker",
		}
		a.notice("started %s in %s; queens down stops everything", running[state.Level], home.Folder)
	}
	config.DatabaseURL, config.RedisURL = state.DatabaseURL, state.RedisURL
	return config, report.Servers{Database: state.DatabaseURL, Redis: state.Redis, Home: home.Folder}, err
}

// reading runs a body that only reads. It never starts a worker.
func (a *app) reading(ctx context.Context, body func(*store.Store) error) error {
	config, _, err := a.servers(ctx, local.Database)
	if err != nil {
		return err
	}
	from, err := store.Open(ctx, config.DatabaseURL)
	if err != nil {
		return err
	}
	defer from.Close()
	return body(from)
}

// writing runs a body that changes something.
func (a *app) writing(ctx context.Context, level local.Level, body func(*jobs.Client) error) error {
	config, _, err := a.servers(ctx, level)
	if err != nil {
		return err
	}
	client, err := jobs.Open(ctx, config)
	if err != nil {
		return err
	}
	defer client.Close()
	return body(client)
}

// noticeHandler shows a client's warnings as notices.
type noticeHandler struct{ app *app }

func (noticeHandler) Enabled(_ context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn
}
func (h noticeHandler) WithAttrs([]slog.Attr) slog.Handler { return h }
func (h noticeHandler) WithGroup(string) slog.Handler      { return h }

func (h noticeHandler) Handle(_ context.Context, record slog.Record) error {
	message := record.Message
	for attr := range record.Attrs {
		message += ": " + attr.Value.String()
	}
	h.app.notice("%s", message)
	return nil
}
