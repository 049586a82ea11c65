package request

import (
	"cmp"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Submission states its problems as JSON and forms do.
type Submission struct {
	Board
	Terms
}

// Terms are all that a submission says beside its problems.
type Terms struct {
	Goal         solver.Goal    `json:"goal,omitempty" enum:"count,fundamental,first,solutions"`
	HeatMap      bool           `json:"heatmap,omitempty" doc:"Adds the counts that give each problem's heat map: one with a queen on each class of squares."`
	Method       solver.Method  `json:"method,omitempty" enum:"auto,colorsplit,bitmask"`
	PlanVersion  int            `json:"plan_version,omitempty" minimum:"1"`
	Priority     store.Priority `json:"priority,omitempty" enum:"normal,low,high"`
	Force        bool           `json:"force,omitempty" doc:"Computes again what is stored or running."`
	Timeout      string         `json:"timeout,omitempty" doc:"A limit on each job's CPU time, such as 90s or 2h."`
	MaxSolutions int64          `json:"max_solutions,omitempty" minimum:"1" doc:"A limit on the size of a set."`
	DoubleCheck  float64        `json:"double_check,omitempty" minimum:"0" maximum:"100" doc:"The percentage of the units to compute twice."`
	Seed         *int64         `json:"seed,omitempty" minimum:"0" doc:"Draws those units. The default is a random one, which the job has once it is done."`
	Labels       []string       `json:"labels,omitempty"`
	Submitter    string         `json:"submitter,omitempty"`
}

// Order returns the order for the stated problems. Unless the submission limits its sets, maxSolutions does.
func (s Submission) Order(maxSolutions int64) (Order, error) {
	problems, err := s.Problems()
	if err != nil {
		return Order{}, err
	}
	s.MaxSolutions = cmp.Or(s.MaxSolutions, maxSolutions)
	return NewOrder(s.Terms, problems)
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
