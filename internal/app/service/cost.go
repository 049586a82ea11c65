package service

import (
	"context"
	"math"
	"slices"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/jobs"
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

// A Price is a rule of thumb for what some requests will cost.
type Price struct {
	CPUSeconds float64
	// Unbounded says that one of them is a search on a large board, with no limit of time.
	Unbounded bool
}

// Price leaves out the requests that the store answers. A bad request is an error.
func (s *Service) Price(ctx context.Context, origin jobs.Origin, requests []jobs.Request) (price Price, err error) {
	const largestQuickSearch = 16
	if err := checkSubmission(origin, requests); err != nil {
		return price, err
	}
	stored, err := s.Results(ctx, ResultsQuery{Problems: record.List(requests, func(r jobs.Request) solver.Problem { return r.Spec.Problem }), Terse: true})
	for _, r := range requests {
		p := r.Spec.Problem
		anew := r.Force || r.DoubleCheck > 0 || r.ExactVersion || r.Spec.Method != "" && r.Spec.Method != solver.Auto
		if !anew && slices.ContainsFunc(stored.Results, func(s record.Result) bool {
			return s.N == p.Size() && s.Open == ledgerfile.OpenSquares(p) && s.Solvable != nil && s.Jobs[r.Spec.Goal] != 0
		}) {
			continue
		}
		guess := guessCPUSeconds(r.Spec) * (1 + r.DoubleCheck/100)
		if r.Timeout > 0 && (guess == 0 && p.Size() > largestQuickSearch || guess > r.Timeout.Seconds()) {
			guess = r.Timeout.Seconds()
		}
		price.CPUSeconds += guess
		price.Unbounded = price.Unbounded || guess == 0 && !p.IsPlain() && p.Size() > largestQuickSearch
	}
	return price, err
}
