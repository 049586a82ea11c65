package request

import (
	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Price is a rule of thumb for what some jobs will cost, in CPU seconds.
type Price struct {
	// Known is for the jobs that will finish.
	Known float64
	// Cut jobs will stop unfinished, since their limits allow less than they need.
	Cut             int64
	Needed, Allowed float64
	// Unknown jobs are searches for one solution of a large constrained board. AtMost is the sum of their limits, or 0 if they have none.
	Unknown int64
	AtMost  float64
}

// Add adds an item's job, with its checks.
func (p *Price) Add(item Item) {
	const largestQuickSearch = 16
	guess, limit, problem := item.GuessedCPUSeconds*(1+item.DoubleCheck/100), item.Timeout.Seconds(), item.Spec.Problem
	switch {
	case guess == 0 && problem.Size() > largestQuickSearch && !problem.IsPlain():
		p.Unknown, p.AtMost = p.Unknown+1, p.AtMost+limit
	case limit > 0 && guess > limit:
		p.Cut, p.Needed, p.Allowed = p.Cut+1, p.Needed+guess, p.Allowed+limit
	default:
		p.Known += guess
	}
}

// WorthTelling reports whether people should know of the price: if it may pass a minute, or buys no answer.
func (p Price) WorthTelling() bool {
	const minute = 60
	return p.Known+p.AtMost > minute || p.Cut > 0 && p.Needed > minute || p.Unknown > 0 && p.AtMost == 0
}

// PriceOfRun is that of one run of a sweep.
func PriceOfRun(s record.Sweep) (p Price) {
	specs, _ := store.Sweep{Sizes: s.Sizes, Method: s.Method, Constraints: solver.Constraints{Queens: squares(s.Queens), Blocked: squares(s.Blocked)}}.Specs() // It has been checked.
	for _, spec := range specs {
		p.Known += compute.GuessCPUSeconds(spec)
	}
	return p
}
