package request

import (
	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/solver"
)

// A Price is a rule of thumb for what some jobs will cost, in CPU seconds.
type Price struct {
	// Known is for the jobs that will finish.
	Known float64
	// Cut jobs will stop unfinished, since their limits allow less than they need.
	Cut             int64
	Needed, Allowed float64
	// Unknown jobs are searches on large boards. AtMost is the sum of their limits, or 0 if they have none.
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
func PriceOfRun(sizes []int, method solver.Method) (p Price) {
	for _, size := range sizes {
		board, _ := solver.Plain(size) // A size that no sweep can have costs nothing.
		p.Known += compute.GuessCPUSeconds(solver.Spec{Problem: board, Method: method})
	}
	return p
}
