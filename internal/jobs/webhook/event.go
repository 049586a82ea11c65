// Package webhook posts events to an operator's receiver, signed as Standard Webhooks describes.
package webhook

import (
	"encoding/json"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// Lifetime is how long an event is tried before it is given up.
const Lifetime = 7 * 24 * time.Hour

// A Kind says what has happened.
type Kind string

var allKinds = []Kind{"job.done", "job.failed", "job.cancelled", "problem.disputed", "sweep.ended"}

// ParseKinds returns the kinds that are named, or all if none is. A name without a dot stands for all that start with it.
func ParseKinds(names []string) (kinds []Kind, err error) {
	if len(names) == 0 {
		return allKinds, nil
	}
	for _, name := range names {
		named := slices.DeleteFunc(slices.Clone(allKinds), func(k Kind) bool { return !strings.HasPrefix(string(k)+".", name+".") })
		if len(named) == 0 {
			return nil, fault.Invalid("unknown kind of event %q: use some of %s", name, allKinds)
		}
		kinds = append(kinds, named...)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds), nil
}

// An Event is something that has happened, as the database noted it.
type Event struct {
	ID        string
	Kind      Kind
	Data      json.RawMessage
	CreatedAt time.Time
	Attempts  int // with the present one
}

// Backoff is how long to wait after the present attempt: about a second at first, and twice as long each time, up to an hour.
func (e Event) Backoff() time.Duration {
	longest := min(time.Second<<min(e.Attempts, 12), time.Hour)
	return longest/2 + rand.N(longest/2)
}

// A payload is what a receiver gets. Like the records of the command line, it may gain fields, and never changes one.
type payload struct {
	Type      Kind      `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      facts     `json:"data"`
}

// facts are of one job, or of a sweep's run.
type facts struct {
	Job     *jobFacts     `json:"job,omitzero"`
	Sweep   string        `json:"sweep,omitzero"`
	Sizes   []int         `json:"sizes,omitzero"`
	Tick    time.Time     `json:"tick,omitzero"`
	Manual  *bool         `json:"manual,omitzero"`
	Outcome store.Outcome `json:"outcome,omitzero"`
	Jobs    []*jobFacts   `json:"jobs,omitzero"`
}

type jobFacts struct {
	Job        store.JobID    `json:"job"`
	N          int            `json:"n"`
	Plain      bool           `json:"plain"`
	Names      []string       `json:"names"`
	Goal       solver.Goal    `json:"goal"`
	State      store.State    `json:"state"`
	Count      *string        `json:"count"`
	Solution   []int          `json:"solution"`
	Published  store.Check    `json:"published"`
	Disputed   bool           `json:"disputed"`
	Failure    *store.Failure `json:"failure"`
	Error      *string        `json:"error"`
	Verifies   *store.JobID   `json:"verifies"`
	Labels     []string       `json:"labels"`
	Submitter  *string        `json:"submitter"`
	CPUSeconds float64        `json:"cpu_seconds"`
}

// body adds what the database cannot know: how the counts compare with the published ones.
func (e Event) body() ([]byte, error) {
	p := payload{Type: e.Kind, Timestamp: e.CreatedAt.UTC()}
	if err := json.Unmarshal(e.Data, &p.Data); err != nil {
		return nil, err
	}
	if p.Data.Job != nil {
		p.Data.Job.judge()
	} else {
		var judged []store.Job
		for _, job := range p.Data.Jobs {
			judged = append(judged, job.judge())
		}
		p.Data.Tick, p.Data.Outcome = p.Data.Tick.UTC(), store.Sweep{Sizes: p.Data.Sizes}.Outcome(judged)
	}
	return json.Marshal(p)
}

// judge compares the count with the published one, and returns the job as far as a run's outcome needs it.
func (f *jobFacts) judge() store.Job {
	job := store.Job{State: f.State, Disputed: f.Disputed, Spec: solver.Spec{Goal: f.Goal}}
	if f.Plain && f.Count != nil {
		job.Spec.Problem, _ = solver.Plain(f.N) // The size is that of a problem.
		job.Answer.Count, _ = new(big.Int).SetString(*f.Count, 10)
	}
	f.Published = job.Published()
	job.Disputed = job.Disputed || f.Published == store.Disagrees // Schema 17 stored events without that.
	return job
}
