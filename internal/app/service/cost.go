package service

import (
	"math"

	"github.com/queens/queens/solver"
)

// These rules of thumb warn people before work starts. They are fitted to the figures in docs/performance.md.

// guessCPUSeconds guesses the cost of counting or listing a plain board. It returns 0
// for other work, which is either quick or beyond guessing.
func guessCPUSeconds(spec solver.Spec) float64 {
	parts, err := spec.Parts()
	if err != nil || !spec.Problem.IsPlain() || spec.Goal == solver.First {
		return 0
	}
	n := float64(spec.Problem.Size())
	if parts[0].Method == solver.ColorSplit {
		return 8 * math.Pow(6.5, min(n, 26)-20) * math.Pow(8.9, max(n, 26)-26)
	}
	if spec.Goal == solver.All {
		return 2 * math.Pow(7.3, n-16)
	}
	return 0.45 * math.Pow(7.3, n-16)
}

// guessRecheckFactor guesses how many times longer a unit takes to recheck than to solve.
func guessRecheckFactor(spec solver.Spec) float64 {
	switch {
	case spec.Method == solver.ColorSplit:
		return 60 * math.Pow(1.15, float64(spec.Problem.Size()-20))
	case spec.Goal == solver.All:
		return 60
	default:
		return 270
	}
}
