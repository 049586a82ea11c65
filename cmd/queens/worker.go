package main

import (
	"context"
	"log/slog"
	"net"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/jobs"
)

type (
	logFormat string
	logLevel  string
)

const textLog, jsonLog logFormat = "text", "json"

type workerOptions struct {
	config local.WorkerConfig
	listen string
	format logFormat
	level  logLevel
}

func (a *app) workerCommand() *cobra.Command {
	var o workerOptions
	cmd := &cobra.Command{
		Use:   "worker",
		Short: "Solve units until stopped",
		Long: `Solve units until stopped.

Any number of workers, on any machines, share the jobs of one Postgres and one
Redis. SIGTERM or Ctrl-C hands unfinished units back within ten seconds.`,
		Example: "  queens worker --database-url postgres://db/queens --redis-url redis://cache --listen :9090",
		Args:    noArguments,
		RunE:    a.runs(func(ctx context.Context, _ []string) error { return a.worker(ctx, o) }),
	}
	numberFlag(cmd, &o.config.Slots, "concurrency", 1, capacity.MaxThreads,
		"solve `C` units at once (or set QUEENS_CONCURRENCY; default: what CPU and memory limits allow)")
	cmd.Flags().StringVar(&o.listen, "listen", "", "serve /healthz and /metrics on `ADDR`, such as 127.0.0.1:9090")
	choiceFlag(cmd, &o.format, "log-format", "how to log", textLog, jsonLog)
	choiceFlag(cmd, &o.level, "log-level", "the least that is logged", "info", "debug", "warn", "error")
	return cmd
}

func (a *app) logger(o workerOptions) *slog.Logger {
	var level slog.Level
	_ = level.UnmarshalText([]byte(o.level)) // the flag allows only names of levels; none means info
	if o.format == jsonLog || a.print.JSON {
		return slog.New(slog.NewJSONHandler(a.print.Notices, &slog.HandlerOptions{Level: level}))
	}
	return slog.New(slog.NewTextHandler(a.print.Notices, &slog.HandlerOptions{Level: level}))
}

func (o *workerOptions) readEnvironment() error {
	if url := os.Getenv("QUEENS_WEBHOOK_URL"); url != "" {
		kinds := strings.Fields(strings.ReplaceAll(os.Getenv("QUEENS_WEBHOOK_EVENTS"), ",", " "))
		o.config.Webhook = &jobs.Webhook{URL: url, Secret: os.Getenv("QUEENS_WEBHOOK_SECRET"), Events: kinds}
		if err := o.config.Webhook.Check(); err != nil {
			return err
		}
	}
	return fromEnvironment(&o.config.Slots, "QUEENS_CONCURRENCY", capacity.MaxThreads)
}

func (a *app) worker(ctx context.Context, o workerOptions) error {
	if err := o.readEnvironment(); err != nil {
		return err
	}
	var listener net.Listener
	if o.listen != "" {
		var err error
		if listener, err = listen(ctx, o.listen); err != nil {
			return err
		}
		defer listener.Close()
	}
	return a.newService(a.logger(o)).Work(ctx, o.config, listener)
}
