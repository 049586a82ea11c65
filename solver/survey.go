package solver

import (
	"context"
	"time"

	"github.com/queens/queens/internal/base/cputime"
	"github.com/queens/queens/solver/internal/planv1"
	"github.com/queens/queens/solver/internal/unit"
)

// A survey samples the cost of a plan, in strata whose units are alike.
type survey []*stratum

// A stratum is some units, in an order in which the first are a fair sample.
type stratum struct {
	units        unit.Sequence
	sampled      int64
	sum, squares float64 // of the sampled units' CPU seconds
	longest      time.Duration
}

func (p *Plan) newSurvey() (s survey) {
	if tiles, ok := p.units.(layered); ok {
		for _, layer := range tiles.layers {
			s = append(s, &stratum{units: planv1.GoldenOrder(layer)})
		}
		return s
	}
	if p.spec.Goal == First || p.spec.Goal == All {
		// These plans keep the order of their search.
		return survey{{units: planv1.GoldenOrder(p.units)}}
	}
	return survey{{units: p.units}}
}

// mostUncertain returns the stratum in which one more unit removes the most variance
// for its time. Those without a sample come first. It returns nil if every unit has run.
func (s survey) mostUncertain() (best *stratum) {
	mostGain := 0.0
	for _, part := range s {
		switch part.sampled {
		case 0:
			return part
		case part.units.Len():
			continue
		}
		gain := (part.varianceOfTotal(part.sampled) - part.varianceOfTotal(part.sampled+1)) / max(part.mean(), 1e-9)
		if best == nil || gain > mostGain {
			best, mostGain = part, gain
		}
	}
	return best
}

func (s survey) spent() (seconds float64) {
	for _, part := range s {
		seconds += part.sum
	}
	return seconds
}

// sample solves the next unit.
func (s *stratum) sample(ctx context.Context) (err error) {
	// Unit 0 comes last: it is the corner of its plan, and far from typical.
	next := s.units.At((s.sampled + 1) % s.units.Len())
	s.record(cputime.Of(func() { _, err = next.Solve(ctx, unit.Step{Instructions: instructions()}) }))
	return err
}

func (s *stratum) record(cost time.Duration) {
	s.sampled, s.longest = s.sampled+1, max(s.longest, cost)
	s.sum, s.squares = s.sum+cost.Seconds(), s.squares+cost.Seconds()*cost.Seconds()
}

func (s *stratum) size() float64 { return float64(s.units.Len()) }
func (s *stratum) mean() float64 { return s.sum / float64(s.sampled) }

// variance is that of one unit's seconds. A few units can agree by chance, so it
// counts one more that is half the mean away, as units of a layer usually are.
func (s *stratum) variance() float64 {
	deviations := max(s.squares-s.sum*s.mean(), 0)
	return (deviations + s.mean()*s.mean()/4) / float64(s.sampled)
}

// varianceOfTotal is that of the stratum's seconds, if they are estimated from so many units.
func (s *stratum) varianceOfTotal(sampled int64) float64 {
	return s.size() * s.variance() * (s.size()/float64(sampled) - 1)
}
