package request

import (
	"cmp"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/solver"
)

// A Problem is one that a job can take, with the name that results will show.
type Problem struct {
	solver.Problem
	Name string
}

// An Order is a submission that is ready to be stored.
type Order struct {
	jobs.Order
	Items []Item
}

// An Item is the request for one of an order's problems.
type Item struct {
	jobs.Request
	// GuessedCPUSeconds is a rule of thumb for one computation of it, or 0 if there is none.
	GuessedCPUSeconds float64
}

// NewOrder checks, plans and prices the jobs for some problems. It needs no server, so a bad request starts none.
func NewOrder(t Terms, problems []Problem) (o Order, err error) {
	timeout, err := Duration("timeout", t.Timeout)
	if err != nil {
		return o, fault.In("timeout", err)
	}
	requests := record.List(problems, func(p Problem) jobs.Request {
		return jobs.Request{
			Spec: solver.Spec{Problem: p.Problem, Goal: cmp.Or(t.Goal, solver.Count), Method: t.Method, Version: t.PlanVersion}, ExactVersion: t.PlanVersion != 0,
			Name: p.Name, Priority: t.Priority, Force: t.Force, Timeout: timeout, MaxSolutions: t.MaxSolutions,
			DoubleCheck: t.DoubleCheck, Seed: t.Seed, Submitter: t.Submitter, Labels: t.Labels,
		}
	})
	if o.Order, err = jobs.NewOrder(requests...); err != nil {
		return o, err
	}
	o.Items = record.List(requests, func(r jobs.Request) Item { return Item{r, compute.GuessCPUSeconds(r.Spec)} })
	return o, nil
}

// Storable reports whether an order for a problem's set would be taken.
func Storable(p solver.Problem, maxSolutions int64) bool {
	_, err := NewOrder(Terms{Goal: solver.All, MaxSolutions: maxSolutions}, []Problem{{Problem: p}})
	return err == nil
}
