package service

import (
	"context"
	"errors"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/selection"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A SetQuery names a stored set by its problem, or by its job and further constraints.
type SetQuery struct {
	Problem     solver.Problem
	Job         store.JobID
	Constraints solver.Constraints
	Selection   selection.Query
	// Step, unless it is nil, is called before each solution is read. It may wait, or end the reading with an error.
	Step func() error
}

// ErrSetNotStored matches the error for a problem whose solutions no stored set has.
var ErrSetNotStored = fault.NotFound("the solutions are not stored yet")

var errNotSymmetric = fault.Invalid("only plain boards have fundamental solutions: constraints break the symmetry")

// Solutions are those that a query selects from a stored set.
type Solutions struct {
	// Problem is the one that was asked about, which may be narrower than that of the set.
	Problem solver.Problem
	// Job stored the set.
	Job record.Job
	// Faults explains a dispute.
	Faults error

	set       selection.Set
	selection selection.Query
	service   *Service
}

// Count counts the solutions.
func (s *Solutions) Count(ctx context.Context) (record.Count, error) {
	count, err := s.selection.Count(ctx, s.set)
	return record.Count{Count: count}, s.service.noteDamage(ctx, s.Job, err)
}

// Each yields the solutions in order, until yield returns an error.
func (s *Solutions) Each(ctx context.Context, yield func(solver.Solution) error) error {
	return s.service.noteDamage(ctx, s.Job, s.selection.Each(ctx, s.set, yield))
}

// Solutions opens a stored set. A constrained problem without one of its own is filtered from the plain board's.
func (s *Service) Solutions(ctx context.Context, q SetQuery) (*Solutions, error) {
	if q.Job == 0 && q.Selection.Fundamental && !q.Problem.IsPlain() {
		return nil, errNotSymmetric
	}
	var job store.Job
	from, err := s.reader(ctx)
	if err == nil {
		job, q.Problem, err = findSet(ctx, from, q)
	}
	if q.Job == 0 && errors.Is(err, store.ErrNotFound) {
		err = ErrSetNotStored
	}
	if err != nil {
		return nil, err
	}
	stored, err := from.Set(job)
	if err != nil {
		return nil, err
	}
	var set selection.Set = stored
	if q.Step != nil {
		set = steppedSet{stored, q.Step}
	}
	if job.Spec.Problem != q.Problem {
		q.Selection.Fits = &q.Problem
	}
	return &Solutions{Problem: q.Problem, Job: record.NewJob(job), Faults: dispute(ctx, from, job), set: set, selection: q.Selection, service: s}, nil
}

// ReadQuickly yields what a query selects, and reports false if the time ran out first.
func (s *Service) ReadQuickly(ctx context.Context, q SetQuery, limit time.Duration, yield func(solver.Solution)) (inTime bool, err error) {
	errLate, start, steps := errors.New("late"), time.Now(), 0
	q.Step = func() error {
		if steps++; steps%1024 == 0 && time.Since(start) > limit {
			return errLate
		}
		return nil
	}
	set, err := s.Solutions(ctx, q)
	if err == nil {
		err = set.Each(ctx, func(found solver.Solution) error { yield(found); return nil })
	}
	if errors.Is(err, errLate) {
		return false, nil
	}
	return true, err
}

type steppedSet struct {
	*store.Set
	step func() error
}

func (s steppedSet) At(ctx context.Context, rank int64) (solver.Solution, error) {
	if err := s.step(); err != nil {
		return nil, err
	}
	return s.Set.At(ctx, rank)
}

// findSet returns the job whose set to read, and the problem that is asked about.
func findSet(ctx context.Context, from *store.Store, q SetQuery) (job store.Job, asked solver.Problem, err error) {
	asked = q.Problem
	if q.Job != 0 {
		if job, err = from.Job(ctx, q.Job); err == nil {
			asked, err = job.Spec.Problem.With(q.Constraints)
		}
	}
	switch {
	case err != nil:
	case q.Selection.Fundamental && !asked.IsPlain():
		err = errNotSymmetric
	case q.Job == 0:
		job, err = from.Latest(ctx, asked, solver.All)
		if errors.Is(err, store.ErrNotFound) {
			plain, _ := solver.Plain(asked.Size()) // The size is that of a problem.
			job, err = from.Latest(ctx, plain, solver.All)
		}
	}
	return job, asked, err
}
