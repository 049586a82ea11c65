// Package jobs submits work to queens, and runs workers.
package jobs

import (
	"context"

	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/store"
)

type (
	// A Config names the servers by DatabaseURL and RedisURL, and may have a Logger. Only a worker needs Redis.
	Config = jobs.Config
	// A Request asks for its Spec to be solved. Its other fields are optional, and match the flags of queens submit.
	Request = jobs.Request
	// A Submission has the Job that answers a request, and says whether that was Reused.
	Submission = jobs.Submission
)

// A Client submits jobs. It is safe for concurrent use.
type Client struct{ client *jobs.Client }

// Open connects to Postgres and brings its schema up to date. It fails if the schema is newer than this build's,
// or is older and has live workers. Redis need not be up.
func Open(ctx context.Context, config Config) (*Client, error) {
	opened, err := jobs.Open(ctx, config)
	if err != nil {
		return nil, err
	}
	return &Client{opened}, nil
}

// Close closes the connections.
func (c *Client) Close() { c.client.Close() }

// Submit stores a job for every request, or for none. An error for a bad request matches solver.ErrInvalid.
func (c *Client) Submit(ctx context.Context, requests ...Request) ([]Submission, error) {
	return c.client.Submit(ctx, requests...)
}

// Wait returns the jobs once each is done, failed or cancelled. It rides out a
// database outage of 30 seconds. If watch is not nil, it sees every poll.
func (c *Client) Wait(ctx context.Context, watch func([]store.Job), ids ...store.JobID) ([]store.Job, error) {
	return c.client.Wait(ctx, watch, ids...)
}

// Cancel ends all of the jobs or none, and keeps their finished units.
func (c *Client) Cancel(ctx context.Context, ids ...store.JobID) error {
	_, err := c.client.Cancel(ctx, jobs.Target{IDs: ids})
	return err
}

// A Worker solves units, and does its share of keeping the queue.
type Worker struct{ worker *jobs.Worker }

// NewWorker returns a worker with so many slots, or for 0 one for each CPU, as far as memory allows.
// It fails if Redis is out of reach or unusable; once running, it rides out outages.
func (c *Client) NewWorker(ctx context.Context, concurrency int) (*Worker, error) {
	worker, err := c.client.NewWorker(ctx, concurrency)
	if err != nil {
		return nil, err
	}
	return &Worker{worker}, nil
}

// Run works until the context ends. It then stores what is finished, hands back the rest, and returns nil within ten seconds.
// It ends with an error if the database no longer knows the worker or has another schema, or if a unit would pass a limit
// on the process's memory. A worker runs once.
func (w *Worker) Run(ctx context.Context) error { return w.worker.Run(ctx) }
