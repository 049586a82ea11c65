package solver

import (
	"context"
	"math"
	"time"

	"github.com/queens/queens/internal/base/cputime"
	"github.com/queens/queens/solver/internal/planv1"
	"github.com/queens/queens/solver/internal/unit"
)

// An Estimate is the predicted cost of a plan on this machine.
type Estimate struct {
	CPUSeconds float64
	// StandardError is that of CPUSeconds: 0 if every unit ran, +Inf if only one did.
	StandardError  float64
	LongestUnit    time.Duration
	Sampled, Units int64
}

// Estimate solves units spread evenly over the plan, on one thread, and
// extrapolates. It starts no unit once the budget is spent, but always solves at least one.
func (p *Plan) Estimate(ctx context.Context, budget time.Duration) (Estimate, error) {
	order := p.units
	if p.spec.Goal == First || p.spec.Goal == All {
		// These plans keep the order of their search, so their first units are no fair sample.
		order = planv1.GoldenOrder(order)
	}
	e := Estimate{Units: p.Units()}
	var sum, squares float64
	for start := time.Now(); e.Sampled == 0 || e.Sampled < e.Units && time.Since(start) < budget; e.Sampled++ {
		var err error
		// Unit 0 comes last: it is the corner of its plan, and far from typical.
		cost := cputime.Of(func() { _, err = order.At((e.Sampled+1)%e.Units).Solve(ctx, unit.Step{}) })
		if err != nil {
			return Estimate{}, err
		}
		e.LongestUnit = max(e.LongestUnit, cost)
		sum, squares = sum+cost.Seconds(), squares+cost.Seconds()*cost.Seconds()
	}
	sampled, units := float64(e.Sampled), float64(e.Units)
	e.CPUSeconds = sum / sampled * units
	switch e.Sampled {
	case e.Units:
	case 1:
		e.StandardError = math.Inf(1)
	default:
		variance := max(squares-sum*sum/sampled, 0) / (sampled - 1)
		e.StandardError = units * math.Sqrt(variance/sampled*(1-sampled/units))
	}
	return e, nil
}
