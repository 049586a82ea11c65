package postgres

import "github.com/queens/queens/solver"

// A Level says what a worker can do besides cutting plans. Each includes those before it.
type Level int

// The levels.
const (
	// Basic workers run each unit to its end.
	Basic Level = iota
	// Yielding workers save their place, give up a slot, and heed a time limit.
	Yielding
	// Checking workers take checks, and record each repeat of a unit.
	Checking

	// OwnLevel is that of this build.
	OwnLevel = Checking
)

// Needs is what a job needs of a worker: a plan version and a level. The column
// plan_version holds both, since that is the only one by which Basic workers
// tell that a job is beyond them.
type Needs int

const perLevel = 1000

// NeedsOf returns the needs of a job of a plan version that takes a worker of a level.
func NeedsOf(planVersion int, level Level) Needs { return Needs(planVersion + perLevel*int(level)) }

// PlanVersion is the version of the job's plan.
func (n Needs) PlanVersion() int { return int(n) % perLevel }

// Level is the least that a worker of the job must have.
func (n Needs) Level() Level { return Level(n / perLevel) }

// MetBy reports whether a worker with some abilities may take the job.
func (n Needs) MetBy(abilities Needs) bool {
	return n.PlanVersion() <= abilities.PlanVersion() && n.Level() <= abilities.Level()
}

// KnownNeeds lists all the needs that this build meets. The first is met by every build.
var KnownNeeds = func() (known []Needs) {
	for level := range OwnLevel + 1 {
		for version := 1; version <= solver.PlanVersion; version++ {
			known = append(known, NeedsOf(version, level))
		}
	}
	return known
}()
