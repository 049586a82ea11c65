package pages

import (
	"context"
	"html/template"
	"sync"
	"time"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// answerWithHeatMap takes the first that can give it: stored counts, the board's own set, a second of counting, and the plain board's set.
func (p *Pages) answerWithHeatMap(ctx context.Context, board solver.Problem, v *boardView) (err error) {
	heat := v.Counted.HeatMap
	v.HeatDisputes = record.List(fault.Each(v.Counted.Faults), advice.Explain)
	if heat.Total == nil && !v.Result.SolutionsStored {
		err = p.Gate.Solve(ctx, func() (err error) {
			if err = countQuickly(ctx, &v.Total, solver.Spec{Problem: board, Goal: solver.Count}); err == nil && v.Total != "" {
				heat, err = compute.HeatMapQuickly(ctx, board, gate.SolveTime)
			}
			return err
		})
	}
	switch {
	case err != nil || v.Total == "0":
	case heat.Total != nil:
		v.HeatMap = heatFigure(heat)
	case v.Set != 0:
		v.HeatMap, err = p.heatOf(ctx, heatKey{v.Set, board, v.Total}, v.Setup.Constraints)
		v.Reading = v.HeatMap == ""
	}
	return err
}

// heatFigure is safe in a page, since it holds only numbers.
func heatFigure(heat solver.HeatMap) template.HTML {
	return template.HTML(solutionfile.HeatFigure(heat))
}

// heatMaps keeps those of stored sets, since reading one may take minutes.
type heatMaps struct {
	mu       sync.Mutex
	readings map[heatKey]*heatReading
}

// A heatKey has the count too, since a repair may change a set.
type heatKey struct {
	set   store.JobID
	board solver.Problem
	count record.Digits
}

type heatReading struct {
	done   chan struct{}
	figure template.HTML
	err    error
}

// heatOf returns nothing while the set is still being read. That goes on after the request, as one download does.
func (p *Pages) heatOf(ctx context.Context, key heatKey, c solver.Constraints) (template.HTML, error) {
	const mostKept = 256
	p.heat.mu.Lock()
	reading := p.heat.readings[key]
	if reading == nil {
		if p.heat.readings == nil || len(p.heat.readings) == mostKept {
			p.heat.readings = map[heatKey]*heatReading{}
		}
		reading = &heatReading{done: make(chan struct{})}
		p.heat.readings[key] = reading
		go p.readHeat(context.WithoutCancel(ctx), key, c, reading)
	}
	p.heat.mu.Unlock()
	select {
	case <-reading.done:
		return reading.figure, reading.err
	case <-time.After(gate.SolveTime):
		return "", nil
	}
}

func (p *Pages) readHeat(ctx context.Context, key heatKey, c solver.Constraints, reading *heatReading) {
	defer close(reading.done)
	reading.err = p.Gate.Stream(ctx, func(step func() error) error {
		heat, err := p.Service.ReadHeatMap(ctx, service.SetQuery{Job: key.set, Constraints: c, Step: step})
		if err == nil {
			reading.figure = heatFigure(heat.HeatMap)
		}
		return err
	})
	if reading.err != nil {
		p.heat.mu.Lock()
		defer p.heat.mu.Unlock()
		delete(p.heat.readings, key)
	}
}
