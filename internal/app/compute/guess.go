package compute

import (
	"cmp"
	"math"

	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// These rules of thumb warn people before work starts. They are fitted to the figures in docs/performance.md.

// GuessCPUSeconds guesses the cost of counting or listing. It returns 0 for a search for
// one solution, which is either quick or beyond guessing.
func GuessCPUSeconds(spec solver.Spec) float64 {
	const listing = 4.4 // times as long as counting by the same search
	parts, err := spec.Parts()
	if err != nil || spec.Goal == solver.First {
		return 0
	}
	n, method := float64(spec.Problem.Size()), parts[0].Method
	seconds := 0.45 * math.Pow(7.3, n-16)
	if !spec.Problem.IsPlain() {
		seconds = solver.GuessConstrained(spec.Problem, method)
	} else if method == solver.ColorSplit {
		seconds = 17 * math.Pow(6.4, min(n, 26)-20) * math.Pow(9, max(n, 26)-26) / guessGain(parts[0])
	}
	if spec.Goal == solver.All {
		return listing * seconds
	}
	return seconds
}

// gains has how many times faster each later plan of the colour split is than that of version 1, with AVX2.
var gains = map[int][solver.MaxCountSize + 1]float64{
	2: {18: 1.5, 20: 1.5, 22: 2, 23: 1.5, 24: 2.5, 25: 2, 26: 4.5, 27: 3, 28: 6.1, 29: 5.4, 30: 9.3},
	3: {18: 1.5, 20: 2.5, 21: 1.5, 22: 4, 23: 2, 24: 5, 25: 3, 26: 7.8, 27: 4.5, 28: 11, 29: 7.8, 30: 33},
}

func guessGain(spec solver.Spec) float64 {
	if !spec.Problem.IsPlain() {
		spec.Version = 2 // Its tiles are those of that version, with no rings.
	}
	return max(1, gains[spec.Version][spec.Problem.Size()])
}

// guessRecheckFactor guesses how many times longer a unit takes to recheck than to solve.
func guessRecheckFactor(plan *solver.Plan, way solver.Way) float64 {
	switch spec, code := plan.Spec(), plan.RecheckCode(0, way); {
	case code == solver.Solving:
		return 1
	case code != solver.Backtracking:
		return 2 * guessGain(spec)
	case spec.Method == solver.ColorSplit:
		return 60 * math.Pow(1.15, float64(spec.Problem.Size()-20)) * guessGain(spec)
	case spec.Goal == solver.All:
		return 60
	default:
		return 270
	}
}

// A Recheck recomputes some units, in this process or as a job.
type Recheck struct {
	Job               store.JobID
	Sample, Units     int64
	Seed              *int64 // nil if the units were not drawn
	GuessedCPUSeconds float64
}

// NewRecheck prices a sample of units that took some CPU seconds each.
func NewRecheck(plan *solver.Plan, sample, units int64, secondsEach float64, way solver.Way) Recheck {
	return Recheck{Sample: sample, Units: units, GuessedCPUSeconds: float64(sample) * secondsEach * guessRecheckFactor(plan, way)}
}

// A Round is what one step of a repair recomputes.
type Round struct {
	Job store.JobID
	// Votes are units in dispute, and Solving ones are missing. Confirming ones are computed
	// again by the code that solves, unless only suspects are live, and Rechecking ones by independent code.
	Votes, Solving, Confirming, Rechecking int64
	GuessedCPUSeconds                      float64
	// MostCPUSeconds is for rechecking every unit, which a vote may make necessary, as it does if the only host loses.
	MostCPUSeconds float64
}

// NewRound prices the round for which a job has been reopened, whose units took some CPU seconds each.
func NewRound(plan *solver.Plan, job store.Job, votes int64, secondsEach float64) Round {
	r, factor := Round{Job: job.ID, Votes: votes}, guessRecheckFactor(plan, solver.Way{})
	if !job.OnlyChecks {
		r.Solving = job.Units - job.UnitsDone
	}
	units := job.UnitsDone + r.Solving
	switch job.Doubt {
	case store.DoubtsSolving:
		r.Rechecking = units
	case store.DoubtsValues:
		r.Confirming = units - job.UnitsChecked
	}
	r.Confirming = max(r.Confirming, job.ChecksDue-r.Rechecking-votes)
	secondsEach = cmp.Or(secondsEach, GuessCPUSeconds(job.Spec)/float64(job.Units))
	r.GuessedCPUSeconds = secondsEach * (float64(r.Solving+r.Confirming+votes) + factor*float64(r.Rechecking+votes))
	r.MostCPUSeconds = r.GuessedCPUSeconds + secondsEach*factor*float64(units-r.Rechecking)
	return r
}
