package jobs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/queens/queens/jobs/internal/webhook"
)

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
	_, err := h.notifier()
	return err
}

type notifier struct {
	sender     *webhook.Sender
	kinds      []webhook.Kind
	subscribed time.Time
	warned     time.Time
}

func (h Webhook) notifier() (n *notifier, err error) {
	n = &notifier{}
	if n.sender, err = webhook.NewSender(h.URL, h.Secret); err == nil {
		n.kinds, err = webhook.ParseKinds(h.Events)
	}
	return n, err
}

// Notify makes the worker post each event from now on at least once, whichever process has caused it. Call it before [Worker.Run].
func (w *Worker) Notify(ctx context.Context, hook Webhook) error {
	n, err := hook.notifier()
	if err != nil {
		return err
	}
	w.notifier = n
	return w.subscribe(ctx)
}

// subscribe renews the worker's interest in events once an hour.
func (w *Worker) subscribe(ctx context.Context) error {
	if time.Since(w.notifier.subscribed) < time.Hour {
		return nil
	}
	err := w.db.Subscribe(ctx, w.notifier.kinds)
	if err == nil {
		w.notifier.subscribed = time.Now()
	}
	return err
}

// postEvents posts the events that are due, until none is or one fails. It takes no slot, so no unit waits for a receiver.
func (w *Worker) postEvents(ctx context.Context) {
	if w.notifier == nil {
		return
	}
	err := w.subscribe(ctx)
	for more := true; more && err == nil; {
		more, err = w.postSomeEvents(ctx)
	}
	w.noteUpkeep(ctx, "posting events", err)
}

func (w *Worker) postSomeEvents(ctx context.Context) (more bool, err error) {
	const atOnce = 8
	events, err := w.db.TakeEvents(ctx, w.notifier.kinds, atOnce, w.timing.post*4/3)
	if len(events) == 0 {
		return false, err
	}
	refusals, errs := make([]error, len(events)), make([]error, len(events))
	var posts sync.WaitGroup
	for i, event := range events {
		posts.Go(func() { refusals[i], errs[i] = w.post(ctx, event) })
	}
	posts.Wait()
	refusal := cmp.Or(refusals...)
	if refusal != nil && time.Since(w.notifier.warned) > 10*time.Minute && ctx.Err() == nil {
		w.notifier.warned = time.Now()
		w.log.WarnContext(ctx, "the webhook did not take an event; will keep trying", "cause", refusal)
	}
	return refusal == nil, errors.Join(errs...)
}

func (w *Worker) post(ctx context.Context, event webhook.Event) (refusal, err error) {
	sending, cancel := context.WithTimeout(ctx, w.timing.post)
	defer cancel()
	if refusal = w.notifier.sender.Send(sending, event); refusal != nil {
		w.metrics.posts.WithLabelValues(postRefused).Inc()
		return fmt.Errorf("%s: %w", event.Kind, refusal), w.db.PutOffEvent(ctx, event, event.Backoff())
	}
	w.metrics.posts.WithLabelValues(postDelivered).Inc()
	return nil, w.db.DropEvent(ctx, event)
}

// dropOldEvents is every worker's duty, since none may have a webhook any more.
func (w *Worker) dropOldEvents(ctx context.Context) error {
	dropped, err := w.db.DropOldEvents(ctx)
	if dropped > 0 {
		w.log.WarnContext(ctx, "gave up on events that no webhook has taken for a week", "events", dropped)
	}
	return err
}
