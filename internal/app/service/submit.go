package service

import (
	"cmp"
	"context"
	"slices"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Submission is the job that answers a request.
type Submission struct {
	Job    record.Job
	Reused bool
	Raised []store.Term
	Price  request.Price
	// CheckedLess is a finished job that would have been reused but for the double check, or 0.
	CheckedLess store.JobID
	// Disputed is a job that disputes the problem, or 0.
	Disputed store.JobID
}

// Submit stores a job for every item of an order, or for none.
func (s *Service) Submit(ctx context.Context, order request.Order) ([]Submission, error) {
	level := s.levelFor(order)
	client, err := s.writer(ctx, level)
	if err != nil {
		return nil, err
	}
	if order, err = s.lessStoredSets(ctx, order); err != nil {
		return nil, err
	}
	checkedLess := record.List(order.Items, func(item request.Item) store.JobID { return checkedLessThan(ctx, client.Store(), item) })
	submitted, err := order.Place(ctx, client)
	if err == nil && level < local.Working {
		_, err = s.writer(ctx, local.Working)
	}
	if err != nil {
		return nil, err
	}
	stored, err := client.Store().Jobs(ctx, record.List(submitted, func(s jobs.Submission) store.JobID { return s.Job })...)
	disputed, unknown := disputingJobs(ctx, client.Store(), stored)
	submissions := make([]Submission, len(stored))
	for i, job := range stored {
		submissions[i] = Submission{Job: record.NewJob(job), Reused: submitted[i].Reused, Raised: submitted[i].Raised}
		submissions[i].Price.Add(order.Items[i])
		submissions[i].Disputed = disputed[job.Spec.Problem]
		if !submitted[i].Reused {
			submissions[i].CheckedLess = checkedLess[i]
		}
	}
	return submissions, cmp.Or(err, unknown)
}

// checkedLessThan returns a finished job that only an item's double check keeps from being reused, or 0.
// It must be asked before the item's own job is made, which may finish at once.
func checkedLessThan(ctx context.Context, from *store.Store, item request.Item) store.JobID {
	if item.DoubleCheck == 0 || item.Force {
		return 0
	}
	earlier, err := from.Latest(ctx, item.Spec.Problem, item.Spec.Goal)
	if err != nil || earlier.Disputed || earlier.DoubleCheck >= item.DoubleCheck {
		return 0
	}
	return earlier.ID
}

// levelFor starts no worker for a double check. One that started first could finish the job before that joins it.
func (s *Service) levelFor(order request.Order) local.Level {
	if s.Local() && slices.ContainsFunc(order.Items, func(r request.Item) bool { return r.DoubleCheck > 0 }) {
		return local.Queue
	}
	return local.Working
}

// disputingJobs names, for each disputed problem of some jobs, a job that disputes it.
func disputingJobs(ctx context.Context, from *store.Store, about []store.Job) (map[solver.Problem]store.JobID, error) {
	found, err := from.Disputes(ctx, 0, record.List(about, func(j store.Job) solver.Problem { return j.Spec.Problem })...)
	byProblem := map[solver.Problem]store.JobID{}
	for _, job := range found {
		byProblem[job.Spec.Problem] = job.ID
	}
	return byProblem, err
}

// Price leaves out the items that the store answers. In local mode it starts what submitting them would.
func (s *Service) Price(ctx context.Context, order request.Order) (price request.Price, err error) {
	if _, err := s.writer(ctx, s.levelFor(order)); err != nil {
		return price, err
	}
	if order, err = s.lessStoredSets(ctx, order); err != nil {
		return price, err
	}
	stored, err := s.Results(ctx, ResultsQuery{Problems: record.List(order.Items, func(r request.Item) solver.Problem { return r.Spec.Problem }), Terse: true})
	for _, r := range order.Items {
		p := r.Spec.Problem
		if !order.TakesAnyAnswer() || !slices.ContainsFunc(stored.Results, func(s record.Result) bool {
			return s.N == p.Size() && s.Open == ledgerfile.OpenSquares(p) && s.Solvable != nil && !s.Disputed && s.Jobs[r.Spec.Goal] != 0
		}) {
			price.Add(r)
		}
	}
	return price, err
}
