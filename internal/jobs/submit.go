package jobs

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/label"
	"github.com/queens/queens/internal/base/sample"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// DefaultMaxSolutions is the size limit of a solution set. It admits the plain board up to n=18.
const DefaultMaxSolutions = 1_000_000_000

// A Request asks for a problem to be solved. Only the spec's problem is required.
type Request struct {
	Spec solver.Spec
	// Name labels the problem in results, as the name of its file would.
	Name     string
	Priority store.Priority
	// Force makes a new job even if one has answered, or is answering, the same.
	Force bool
	// MaxSolutions limits the set of a job with the goal All.
	MaxSolutions int64
	// Timeout limits the job's CPU time, unless it is 0. A job that reaches it
	// fails with [store.FailedTimeout], and [Client.Resume] lets it go on.
	Timeout time.Duration
	// ExactVersion reuses only a job of the spec's plan version. Without it, that
	// version says only how a new job is cut.
	ExactVersion bool
	// DoubleCheck is the percentage of a count's units to compute twice, drawn by the Seed,
	// or for nil by a random one. A finished job is reused only if it was checked as much.
	DoubleCheck float64
	Seed        *int64
	// Submitter is noted on a job that is made. Nothing checks that they are who they say.
	Submitter string
	// Labels go on the job, also if it is reused.
	Labels []string
}

// A Submission is the job that answers a request.
type Submission struct {
	Job    store.JobID
	Reused bool
	// Raised has the terms of a job under way that the request has changed.
	Raised []store.Term
}

// Submit stores a job for every request, or for none, and enqueues their first units. Together
// they get the same share of the slots as any other call's jobs of their priority.
// An error for a bad request matches [solver.ErrInvalid].
func (c *Client) Submit(ctx context.Context, requests ...Request) ([]Submission, error) {
	order, err := NewOrder(requests...)
	if err != nil {
		return nil, err
	}
	return order.Place(ctx, c)
}

// An Order is requests that have been checked and planned, which takes no server.
type Order struct{ drafts []*state.Draft }

// NewOrder is the first half of [Client.Submit].
func NewOrder(requests ...Request) (Order, error) {
	drafts := make([]*state.Draft, len(requests))
	for i, r := range requests {
		var err error
		if drafts[i], err = r.draft(); err != nil && r.Name != "" {
			err = fmt.Errorf("%s: %w", r.Name, err)
		}
		if err := cmp.Or(label.Check(r.Labels), label.CheckSubmitter(r.Submitter), err); err != nil {
			return Order{}, err
		}
	}
	return Order{drafts}, nil
}

// Place is the second half.
func (o Order) Place(ctx context.Context, c *Client) ([]Submission, error) {
	submitted, err := c.db.Submit(ctx, o.drafts)
	if err != nil {
		return nil, err
	}
	submissions, anyNew := make([]Submission, len(submitted)), false
	for i, s := range submitted {
		submissions[i], anyNew = Submission(s), anyNew || !s.Reused
	}
	if anyNew {
		c.start(ctx)
	}
	return submissions, nil
}

func (r Request) draft() (*state.Draft, error) {
	priority, err := checkPriority(r.Priority)
	if err != nil {
		return nil, err
	}
	if r.MaxSolutions < 0 {
		return nil, fault.Invalid("the limit of a set must be positive, not %d", r.MaxSolutions)
	}
	if r.Timeout < 0 {
		return nil, fault.Invalid("the limit of CPU time must be positive, not %v", r.Timeout)
	}
	if !(r.DoubleCheck >= 0 && r.DoubleCheck <= 100) {
		return nil, fault.In("double_check", fault.Invalid("a double check takes 0 to 100 percent of the units, not %v", r.DoubleCheck))
	}
	if r.DoubleCheck > 0 && (r.Spec.Goal == solver.First || r.Spec.Goal == solver.All) {
		return nil, fault.In("double_check", fault.Invalid("only counts can be double-checked, and this job has the goal %s: verify it instead", r.Spec.Goal))
	}
	draft, err := state.NewDraft(r.Spec, r.Name, priority)
	if err != nil {
		return nil, err
	}
	draft.Force, draft.ExactVersion, draft.Submitter, draft.Labels = r.Force, r.ExactVersion, r.Submitter, r.Labels
	draft.CPULimit, draft.DoubleCheck, draft.CheckSeed = r.Timeout.Seconds(), r.DoubleCheck, sample.Seed(r.Seed)
	if r.Spec.Goal == solver.All {
		draft.MaxSolutions = cmp.Or(r.MaxSolutions, DefaultMaxSolutions)
		if p := r.Spec.Problem; p.IsPlain() {
			// Boards past the published ones have more solutions than an int64 holds.
			size := cmp.Or(solver.Published(p, solver.Count), new(big.Int).SetUint64(math.MaxUint64))
			return draft, state.CheckSetSize(p, size, draft.MaxSolutions)
		}
	}
	return draft, nil
}

func checkPriority(p store.Priority) (store.Priority, error) {
	p = cmp.Or(p, store.Normal)
	if p != store.Low && p != store.Normal && p != store.High {
		return "", fault.Invalid("unknown priority %q: use low, normal or high", p)
	}
	return p, nil
}
