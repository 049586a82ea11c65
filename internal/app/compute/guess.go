package compute

import (
	"math"

	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// These rules of thumb warn people before work starts. They are fitted to the figures in docs/performance.md.

// GuessCPUSeconds guesses the cost of counting or listing a plain board. It returns 0
// for other work, which is either quick or beyond guessing.
func GuessCPUSeconds(spec solver.Spec) float64 {
	parts, err := spec.Parts()
	if err != nil || !spec.Problem.IsPlain() || spec.Goal == solver.First {
		return 0
	}
	n := float64(spec.Problem.Size())
	if parts[0].Method == solver.ColorSplit {
		return 17 * math.Pow(6.4, min(n, 26)-20) * math.Pow(9, max(n, 26)-26) / guessGain(parts[0])
	}
	if spec.Goal == solver.All {
		return 2 * math.Pow(7.3, n-16)
	}
	return 0.45 * math.Pow(7.3, n-16)
}

// guessGain guesses how many times faster a plan of the colour split is than that of version 1.
func guessGain(spec solver.Spec) float64 {
	gains := [solver.MaxCountSize + 1]float64{18: 1.5, 20: 1.5, 22: 2, 23: 1.5, 24: 2.5, 25: 2, 26: 4.5, 27: 3, 28: 6.1, 29: 5.4, 30: 9.3}
	if spec.Version == 1 {
		return 1
	}
	return max(1, gains[spec.Problem.Size()])
}

// guessRecheckFactor guesses how many times longer a unit takes to recheck than to solve.
func guessRecheckFactor(spec solver.Spec) float64 {
	switch {
	case spec.Method == solver.ColorSplit:
		return 60 * math.Pow(1.15, float64(spec.Problem.Size()-20)) * guessGain(spec)
	case spec.Goal == solver.All:
		return 60
	default:
		return 270
	}
}

// A Recheck is a job that recomputes some units of another.
type Recheck struct {
	Job               store.JobID
	Sample, Units     int64
	GuessedCPUSeconds float64
}

// NewRecheck prices a sample of units that took some CPU seconds each.
func NewRecheck(spec solver.Spec, sample, units int64, secondsEach float64, fast bool) Recheck {
	r := Recheck{Sample: sample, Units: units, GuessedCPUSeconds: float64(sample) * secondsEach}
	if !fast {
		r.GuessedCPUSeconds *= guessRecheckFactor(spec)
	}
	return r
}
