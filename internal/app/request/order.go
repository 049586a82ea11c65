package request

import (
	"cmp"
	"fmt"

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

	terms  Terms
	stated []Problem
}

// An Item is the request for one of an order's jobs.
type Item struct {
	jobs.Request
	// GuessedCPUSeconds is a rule of thumb for one computation of it, or 0 if there is none.
	GuessedCPUSeconds float64
}

// NewOrder checks, plans and prices the jobs for some problems. It needs no server, so a bad request starts none.
func NewOrder(t Terms, problems []Problem) (Order, error) { return newOrder(t, problems, nil) }

// newOrder has a job for each problem. For a heat map it adds those of the other parts, unless the problem has a set.
func newOrder(t Terms, stated []Problem, hasSet map[solver.Problem]bool) (Order, error) {
	o, goal := Order{terms: t, stated: stated}, cmp.Or(t.Goal, solver.Count)
	timeout, err := Duration("timeout", t.Timeout)
	if err != nil {
		return o, fault.In("timeout", err)
	}
	if t.HeatMap && goal != solver.Count {
		return o, fault.In("heatmap", fault.Invalid("a heat map is made of counts, so it cannot have the goal %s", goal))
	}
	var problems []Problem
	for _, p := range stated {
		if problems = append(problems, p); t.HeatMap && !hasSet[p.Problem] {
			problems = append(problems, p.withEachQueen()...)
		}
	}
	requests := record.List(problems, func(p Problem) jobs.Request {
		return jobs.Request{
			Spec: solver.Spec{Problem: p.Problem, Goal: goal, Method: t.Method, Version: t.PlanVersion}, ExactVersion: t.PlanVersion != 0,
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

// withEachQueen returns the other parts of the problem's heat map.
func (p Problem) withEachQueen() (parts []Problem) {
	for _, class := range p.SquareClasses() {
		part := Problem{Problem: class.Problem}
		if p.Name != "" {
			part.Name = fmt.Sprintf("%s --queen %v", p.Name, class.Squares[0])
		}
		if class.Problem != p.Problem {
			parts = append(parts, part)
		}
	}
	return parts
}

// TakesAnyAnswer reports whether whatever is stored of a problem will do.
func (o Order) TakesAnyAnswer() bool {
	t := o.terms
	return !t.Force && t.DoubleCheck == 0 && t.PlanVersion == 0 && cmp.Or(t.Method, solver.Auto) == solver.Auto
}

// LessStoredSets returns the order without the counts of squares that a stored set makes needless.
func (o Order) LessStoredSets(isStored func(solver.Problem) (bool, error)) (Order, error) {
	if !o.terms.HeatMap || !o.TakesAnyAnswer() {
		return o, nil
	}
	hasSet := map[solver.Problem]bool{}
	for _, p := range o.stated {
		if stored, err := isStored(p.Problem); err != nil {
			return o, err
		} else if stored {
			hasSet[p.Problem] = true
		}
	}
	if len(hasSet) == 0 {
		return o, nil
	}
	return newOrder(o.terms, o.stated, hasSet)
}

// Storable reports whether an order for a problem's set would be taken.
func Storable(p solver.Problem, maxSolutions int64) bool {
	_, err := NewOrder(Terms{Goal: solver.All, MaxSolutions: maxSolutions}, []Problem{{Problem: p}})
	return err == nil
}
