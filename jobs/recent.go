package jobs

import (
	"sync"

	"github.com/queens/queens/internal/storage/postgres"
	"github.com/queens/queens/jobs/internal/state"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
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
	// Only a claim tells which unit a recheck stands for, and how much time a job has
	// left. A quick commit would not draw a unit for a double check.
	if l.Recheck || l.Needs.Level() >= postgres.Checking || l.SecondsLeft != nil || l.Unreadable != nil {
		r.forget(l.Job)
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.leases == nil || len(r.leases) >= recentJobsKept {
		r.leases = map[store.JobID]state.Lease{}
	}
	r.leases[l.Job] = l
}

func (r *recentJobs) forget(job store.JobID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.leases, job)
}

// guessLease returns what claiming an offer should give. Postgres checks the guess before it takes a result.
func (r *recentJobs) guessLease(offer state.Offer) (state.Lease, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	l, known := r.leases[offer.Job]
	l.Ticket, l.Unit, l.PlanUnit, l.OfferedAt = offer.Ticket, offer.Unit, offer.Unit, offer.OfferedAt
	l.Place, l.CPUSeconds = nil, 0
	return l, known && offer.Fresh && offer.Needs == l.Needs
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
