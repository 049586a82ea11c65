package ask

import (
	"cmp"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/jobs"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A Submission has what queens submit takes as flags.
type Submission struct {
	Board
	Goal         solver.Goal    `json:"goal,omitempty" enum:"count,fundamental,first,solutions"`
	Method       solver.Method  `json:"method,omitempty" enum:"auto,colorsplit,bitmask"`
	PlanVersion  int            `json:"plan_version,omitempty" minimum:"1"`
	Priority     store.Priority `json:"priority,omitempty" enum:"normal,low,high"`
	Force        bool           `json:"force,omitempty" doc:"Computes again what is stored or running."`
	Timeout      string         `json:"timeout,omitempty" doc:"A limit on each job's CPU time, such as 90s or 2h."`
	MaxSolutions int64          `json:"max_solutions,omitempty" minimum:"1" doc:"A limit on the size of a set."`
	DoubleCheck  float64        `json:"double_check,omitempty" minimum:"0" maximum:"100" doc:"The percentage of the units to compute twice."`
	Seed         *int64         `json:"seed,omitempty" minimum:"0" doc:"Draws those units. The default is 1."`
	Labels       []string       `json:"labels,omitempty"`
	Submitter    string         `json:"submitter,omitempty"`
}

// Origin says whose jobs they are.
func (s Submission) Origin() jobs.Origin {
	return jobs.Origin{Submitter: s.Submitter, Labels: s.Labels}
}

// Requests returns one for each problem. Unless the submission limits its sets, maxSolutions does.
func (s Submission) Requests(maxSolutions int64) ([]jobs.Request, error) {
	statements, badProblem := s.Statements()
	timeout, badTimeout := Duration("timeout", s.Timeout)
	requests := make([]jobs.Request, len(statements))
	for i, stated := range statements {
		p, err := stated.Problem()
		if err != nil {
			return nil, err
		}
		name := s.ID
		if stated.Listed {
			name = stated.Name
		}
		requests[i] = jobs.Request{
			Spec: solver.Spec{Problem: p, Goal: cmp.Or(s.Goal, solver.Count), Method: s.Method, Version: s.PlanVersion}, ExactVersion: s.PlanVersion != 0,
			Name: name, Priority: s.Priority, Force: s.Force, Timeout: timeout, MaxSolutions: cmp.Or(s.MaxSolutions, maxSolutions),
			DoubleCheck: s.DoubleCheck, Seed: *cmp.Or(s.Seed, new(int64(1))),
		}
	}
	return requests, cmp.Or(badProblem, badTimeout)
}

// Duration reads a length of time, which is 0 if the text is empty.
func Duration(what, text string) (time.Duration, error) {
	if text == "" {
		return 0, nil
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return 0, fault.Invalid("the %s %q is not a length of time such as 90s, 5m or 2h", what, text)
	}
	return d, nil
}
