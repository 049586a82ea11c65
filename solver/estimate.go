package solver

import (
	"context"
	"math"
	"time"

	"github.com/queens/queens/solver/internal/planv3"
)

// An Estimate is the predicted cost of a plan on this machine.
type Estimate struct {
	CPUSeconds float64
	// StandardError is that of CPUSeconds: 0 if every unit ran, +Inf if only one did.
	StandardError  float64
	LongestUnit    time.Duration
	Sampled, Units int64
	// BudgetNeeded is about the budget that would bring StandardError down to a
	// tenth of CPUSeconds, or 0 if it is there.
	BudgetNeeded time.Duration
}

// GuessConstrained guesses in a millisecond or so the CPU seconds that counting a constrained problem takes by a method.
// [Auto] takes the lesser of the two guesses. They are the same on every machine, and can be far off on a tight board.
func GuessConstrained(p Problem, resolved Method) float64 {
	if resolved == ColorSplit {
		return planv3.SplitSeconds(p.rows())
	}
	return planv3.SearchSeconds(p.rows())
}

// Estimate solves units spread evenly over the plan, on one thread, and
// extrapolates. The layers of the colour split are sampled apart, since their
// units differ widely. It always solves one unit, or one of each layer; after that it
// starts no unit once the budget is spent.
func (p *Plan) Estimate(ctx context.Context, budget time.Duration) (Estimate, error) {
	release, err := p.reserveMemory(ctx, Solving)
	if err != nil {
		return Estimate{}, err
	}
	defer release()
	s := p.newSurvey()
	for start := time.Now(); ; {
		next := s.mostUncertain()
		if next == nil || next.sampled > 0 && time.Since(start) >= budget {
			return s.estimate(), nil
		}
		if err := next.sample(ctx); err != nil {
			return Estimate{}, err
		}
	}
}

func (s survey) estimate() Estimate {
	const goodShare = 0.1
	var e Estimate
	var variance, effort float64
	for _, part := range s {
		e.Sampled, e.Units, e.LongestUnit = e.Sampled+part.sampled, e.Units+part.units.Len(), max(e.LongestUnit, part.longest)
		e.CPUSeconds += part.size() * part.mean()
		variance += part.varianceOfTotal(part.sampled)
		effort += part.size() * math.Sqrt(part.variance()*part.mean())
	}
	e.StandardError = math.Sqrt(variance)
	if good := goodShare * e.CPUSeconds; e.StandardError > good {
		// This is the least time that reaches the variance, shared out as mostUncertain does.
		needed := min(effort*effort/(good*good), e.CPUSeconds)
		e.BudgetNeeded = time.Duration(max(needed, 1.5*s.spent()) * float64(time.Second))
	}
	if e.Sampled == 1 && e.Units > 1 {
		e.StandardError = math.Inf(1)
	}
	return e
}
