package worker

import (
	"sync"

	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// recentJobs remembers the jobs that a worker has met lately. With that it can
// start a further unit of one at once, and need not wait a round trip for the claim.
type recentJobs struct {
	mu     sync.Mutex
	leases map[store.JobID]state.Lease // one of each job
	plans  map[solver.Spec]*solver.Plan
}

const recentJobsKept = 64

func (r *recentJobs) remember(l state.Lease) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.leases == nil || len(r.leases) >= recentJobsKept {
		r.leases = map[store.JobID]state.Lease{}
	}
	r.leases[l.Job] = l
}

// guessLease returns what claiming an offer should give. Postgres checks the guess before it takes a result.
func (r *recentJobs) guessLease(offer state.Offer) (state.Lease, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	l, known := r.leases[offer.Job]
	l.Ticket, l.Unit, l.PlanUnit, l.OfferedAt = offer.Ticket, offer.Unit, offer.Unit, offer.OfferedAt
	l.Place, l.CPUSeconds, l.SecondsLeft = nil, 0, nil
	return l, known && offer.Guessable && l.Unreadable == nil
}

func (r *recentJobs) plan(spec solver.Spec) (*solver.Plan, error) {
	r.mu.Lock()
	plan := r.plans[spec]
	r.mu.Unlock()
	if plan != nil {
		return plan, nil
	}
	plan, err := solver.NewPlan(spec)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.plans == nil || len(r.plans) >= recentJobsKept {
		r.plans = map[solver.Spec]*solver.Plan{}
	}
	r.plans[spec] = plan
	return plan, err
}
