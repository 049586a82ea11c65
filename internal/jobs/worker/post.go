package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/queens/queens/internal/jobs/webhook"
)

// A poster posts events to a webhook. It takes no slot, so no unit waits for a receiver.
type poster struct {
	*base
	sender             *webhook.Sender
	kinds              []webhook.Kind
	subscribed, warned time.Time
	// The receiver has asked for no posts before quietUntil, or if it is gone for none at all.
	quietUntil time.Time
	gone       bool
}

// subscribe renews the worker's interest in events once an hour.
func (p *poster) subscribe(ctx context.Context) error {
	if time.Since(p.subscribed) < time.Hour {
		return nil
	}
	err := p.db.Subscribe(ctx, p.kinds)
	if err == nil {
		p.subscribed = time.Now()
	}
	return err
}

// pass posts the events that are due, until none is or one fails.
func (p *poster) pass(ctx context.Context) {
	if p.gone {
		return
	}
	err := p.subscribe(ctx)
	for more := time.Now().After(p.quietUntil); more && err == nil; {
		more, err = p.postSomeEvents(ctx)
	}
	p.noteUpkeep(ctx, "posting events", err)
}

func (p *poster) postSomeEvents(ctx context.Context) (more bool, err error) {
	const atOnce = 8
	events, err := p.db.TakeEvents(ctx, p.kinds, atOnce, p.timing.Post*4/3)
	if len(events) == 0 {
		return false, err
	}
	refusals, errs := make([]error, len(events)), make([]error, len(events))
	var posts sync.WaitGroup
	for i, event := range events {
		posts.Go(func() { refusals[i], errs[i] = p.post(ctx, event) })
	}
	posts.Wait()
	for _, refusal := range refusals {
		p.heed(ctx, refusal)
	}
	refusal := cmp.Or(refusals...)
	if refusal != nil && !p.gone && time.Since(p.warned) > 10*time.Minute && ctx.Err() == nil {
		p.warned = time.Now()
		p.log.WarnContext(ctx, "the webhook did not take an event; will keep trying", "cause", refusal)
	}
	return refusal == nil, errors.Join(errs...)
}

func (p *poster) heed(ctx context.Context, refusal error) {
	answer, _ := errors.AsType[webhook.Refusal](refusal)
	if until := time.Now().Add(answer.Wait); until.After(p.quietUntil) {
		p.quietUntil = until
	}
	if answer.Final() && !p.gone {
		p.gone = true
		p.log.ErrorContext(ctx, "the webhook is gone, so this worker posts no more until it is restarted", "cause", refusal)
	}
}

func (p *poster) post(ctx context.Context, event webhook.Event) (refusal, err error) {
	sending, cancel := context.WithTimeout(ctx, p.timing.Post)
	defer cancel()
	if refusal = p.sender.Send(sending, event); refusal != nil {
		p.metrics.posts.WithLabelValues(postRefused).Inc()
		answer, _ := errors.AsType[webhook.Refusal](refusal)
		return fmt.Errorf("%s: %w", event.Kind, refusal), p.db.PutOffEvent(ctx, event, max(event.Backoff(), answer.Wait))
	}
	p.metrics.posts.WithLabelValues(postDelivered).Inc()
	return nil, p.db.DropEvent(ctx, event)
}
