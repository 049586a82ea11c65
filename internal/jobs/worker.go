package jobs

import (
	"context"
	"net/http"

	"github.com/queens/queens/internal/base/capacity"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs/webhook"
	"github.com/queens/queens/internal/jobs/worker"
)

// A Worker solves units. Each also keeps the queue fed, recovers the work of
// workers that are gone, and fires sweeps, so there is no leader.
type Worker struct{ roles *worker.Worker }

// NewWorker returns a worker with so many slots, or for 0 one for each CPU, as far as memory allows.
// It fails if Redis is out of reach or unusable; once running, it rides out outages.
func (c *Client) NewWorker(ctx context.Context, concurrency int) (*Worker, error) {
	return c.newWorker(ctx, concurrency, worker.DefaultTiming)
}

func (c *Client) newWorker(ctx context.Context, concurrency int, timing worker.Timing) (*Worker, error) {
	if concurrency == 0 {
		concurrency = capacity.Threads()
	}
	if concurrency < 1 || concurrency > capacity.MaxThreads {
		return nil, fault.Invalid("concurrency %d is out of range: a worker has 1 to %d slots", concurrency, capacity.MaxThreads)
	}
	if c.queue == nil {
		return nil, fault.Invalid("a worker needs a Redis URL")
	}
	if err := c.queue.CheckServer(ctx); err != nil {
		return nil, err
	}
	roles, err := worker.New(ctx, worker.Config{Pool: c.pool, Queue: c.queue, Log: c.log, Slots: concurrency, Timing: timing})
	if err != nil {
		return nil, err
	}
	return &Worker{roles}, nil
}

// Run works until the context ends. It then stores what is finished, hands back the rest with its place and at
// no cost in attempts, and returns nil within ten seconds. It ends with an error if the database
// no longer knows the worker or has another schema, or if a unit would pass a limit on the process's memory. A worker runs once.
func (w *Worker) Run(ctx context.Context) error { return w.roles.Run(ctx) }

// Handler serves /metrics for Prometheus, and /healthz, which fails with the
// cause while Postgres or Redis is out of reach or refuses work.
func (w *Worker) Handler() http.Handler { return w.roles.Handler() }

// A Webhook says where a worker posts events. All workers that have one should have the same.
type Webhook struct {
	URL string
	// Secret signs each post. It is base64, with or without whsec_ before it.
	Secret string
	// Events are the kinds to post, such as job.failed, or job for all of a job's. With none, all are posted.
	Events []string
}

// Check says what is wrong with a webhook.
func (h Webhook) Check() error {
	_, _, err := h.parse()
	return err
}

func (h Webhook) parse() (sender *webhook.Sender, kinds []webhook.Kind, err error) {
	if sender, err = webhook.NewSender(h.URL, h.Secret); err == nil {
		kinds, err = webhook.ParseKinds(h.Events)
	}
	return sender, kinds, err
}

// Notify makes the worker post each event from now on at least once, whichever process has caused it. Call it before [Worker.Run].
func (w *Worker) Notify(ctx context.Context, hook Webhook) error {
	sender, kinds, err := hook.parse()
	if err != nil {
		return err
	}
	return w.roles.Notify(ctx, sender, kinds)
}
