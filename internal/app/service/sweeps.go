package service

import (
	"context"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
)

// AddSweep stores a sweep.
func (s *Service) AddSweep(ctx context.Context, sweep store.Sweep) (record.Sweep, error) {
	client, err := s.writer(ctx, local.Working)
	if err == nil {
		sweep, err = client.AddSweep(ctx, sweep)
	}
	return record.NewSweep(sweep), err
}

// Sweeps returns the sweeps by name, each with its last run.
func (s *Service) Sweeps(ctx context.Context) ([]record.Sweep, error) {
	var sweeps []store.Sweep
	from, err := s.reader(ctx)
	if err == nil {
		sweeps, err = from.Sweeps(ctx)
	}
	records := record.List(sweeps, record.NewSweep)
	for i, sweep := range sweeps {
		runs, err := from.SweepRuns(ctx, sweep.Name, store.RunQuery{Limit: 1})
		if err := unlessEmpty(err); err != nil { // It may just have been removed.
			return nil, err
		}
		records[i].LastRun = lastRun(runs)
	}
	return records, unlessEmpty(err)
}

func lastRun(runs []store.SweepRun) *record.SweepRun {
	if len(runs) == 0 {
		return nil
	}
	return new(record.NewSweepRun(runs[len(runs)-1]))
}

// SweepHistory returns a sweep and its last runs, oldest first.
func (s *Service) SweepHistory(ctx context.Context, name string, q store.RunQuery) (record.SweepHistory, error) {
	from, err := s.reader(ctx)
	if err != nil {
		return record.SweepHistory{}, err
	}
	stored, err := from.Sweep(ctx, name)
	if err != nil {
		return record.SweepHistory{}, err
	}
	runs, err := from.SweepRuns(ctx, name, q)
	sweep := record.NewSweep(stored)
	sweep.LastRun = lastRun(runs)
	return record.SweepHistory{Sweep: sweep, Runs: record.List(runs, record.NewSweepRun)}, err
}

// RunSweep starts a run now, and returns its jobs.
func (s *Service) RunSweep(ctx context.Context, name string) ([]record.Job, error) {
	client, err := s.writer(ctx, local.Working)
	if err != nil {
		return nil, err
	}
	run, err := client.RunSweep(ctx, name)
	if err != nil {
		return nil, err
	}
	started, err := client.Store().Jobs(ctx, run.Jobs...)
	return record.List(started, record.NewJob), err
}

// PauseSweep stops a sweep's ticks.
func (s *Service) PauseSweep(ctx context.Context, name string) error {
	return s.change(ctx, local.Database, func(c *jobs.Client) error { return c.PauseSweep(ctx, name) })
}

// ResumeSweep lets a paused sweep tick again.
func (s *Service) ResumeSweep(ctx context.Context, name string) error {
	return s.change(ctx, local.Working, func(c *jobs.Client) error { return c.ResumeSweep(ctx, name) })
}

// RemoveSweep removes a sweep and its history, and keeps its results.
func (s *Service) RemoveSweep(ctx context.Context, name string) error {
	return s.change(ctx, local.Database, func(c *jobs.Client) error { return c.RemoveSweep(ctx, name) })
}
