package solver

import (
	"cmp"
	"fmt"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver/internal/planv3"
)

// A Goal is what is asked of a problem.
type Goal string

// The goals.
const (
	Count       Goal = "count"       // how many solutions there are
	Fundamental Goal = "fundamental" // how many there are up to rotation and reflection
	First       Goal = "first"       // one solution, the same every time
	All         Goal = "solutions"   // every solution
)

// A Method is a way of searching.
type Method string

// The methods.
const (
	Auto       Method = "auto"       // the fastest that applies
	ColorSplit Method = "colorsplit" // counts without visiting solutions
	Bitmask    Method = "bitmask"    // backtracking, for every problem and goal
)

// PlanVersion is the newest way of cutting work into units. This package can
// still make the plans of every version from 1 up to it.
const PlanVersion = 3

// A Spec determines a plan. Fields left zero mean Count, Auto and PlanVersion.
type Spec struct {
	Problem Problem
	Goal    Goal
	Method  Method
	Version int
}

// Resolved checks the spec and replaces its defaults and Auto by what they stand for.
func (s Spec) Resolved() (Spec, error) {
	s.Goal, s.Method, s.Version = cmp.Or(s.Goal, Count), cmp.Or(s.Method, Auto), cmp.Or(s.Version, PlanVersion)
	plain, size := s.Problem.IsPlain(), s.Problem.Size()
	splits := s.Goal == Count && (plain || s.Version >= 3 && size <= MaxCountSize)
	if s.Method == Auto {
		s.Method = Bitmask
		if splits && (plain || planv3.PrefersSplit(s.Problem.rows())) {
			s.Method = ColorSplit
		}
	}
	var flaw string
	switch {
	case size == 0:
		flaw = "the problem has no board"
	case s.Goal != Count && s.Goal != Fundamental && s.Goal != First && s.Goal != All:
		flaw = fmt.Sprintf("unknown goal %q", s.Goal)
	case s.Method != ColorSplit && s.Method != Bitmask:
		flaw = fmt.Sprintf("unknown method %q: use auto, colorsplit or bitmask", s.Method)
	case s.Version < 1 || s.Version > PlanVersion:
		flaw = fmt.Sprintf("plan version %d is unknown to this build, which has 1 to %d", s.Version, PlanVersion)
	case s.Goal == Fundamental && !plain:
		flaw = "only plain boards can be counted up to symmetry"
	case s.Method == ColorSplit && !splits:
		flaw = fmt.Sprintf("the colour split only counts, and takes constraints up to n=%d and from plan version 3 on: use the method auto or bitmask", MaxCountSize)
	case plain && s.Goal != First && size > MaxCountSize:
		flaw = fmt.Sprintf("size %d is out of range: the limit depends on the goal, and plain boards are counted or listed for sizes 1 to %d", size, MaxCountSize)
	default:
		return s, nil
	}
	return Spec{}, fault.Invalid("%s", flaw)
}

// Parts returns the specs whose plans a spec needs, in order. That is the spec
// itself, resolved, except that a Fundamental count needs the total first; the
// method then applies to the total.
func (s Spec) Parts() ([]Spec, error) {
	parts := []Spec{s}
	if s.Goal == Fundamental {
		parts = append(parts, s)
		parts[0].Goal, parts[1].Method = Count, Auto
	}
	for i, part := range parts {
		resolved, err := part.Resolved()
		if err != nil {
			return nil, err
		}
		parts[i] = resolved
	}
	return parts, nil
}
