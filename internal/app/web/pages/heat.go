package pages

import (
	"context"
	"html/template"
	"math"
	"sync"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/selection"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/store"
)

func newHeatMap(size int) *solutionfile.HeatMap {
	heat, _ := solutionfile.NewHeatMap(nil, size, solutionfile.Style{Format: solutionfile.SVG}) // It has this format.
	return heat
}

// heatMaps keeps those of stored sets, since reading one may take minutes.
type heatMaps struct {
	mu       sync.Mutex
	readings map[heatKey]*heatReading
}

// A heatKey has the count too, since a repair may change a set.
type heatKey struct {
	set   store.JobID
	count record.Digits
}

type heatReading struct {
	done   chan struct{}
	figure template.HTML
	err    error
}

// heatOf returns nothing while the set is still being read. That goes on after the request, as one download does.
func (p *Pages) heatOf(ctx context.Context, key heatKey) (template.HTML, error) {
	const mostKept = 256
	p.heat.mu.Lock()
	reading := p.heat.readings[key]
	if reading == nil {
		if p.heat.readings == nil || len(p.heat.readings) == mostKept {
			p.heat.readings = map[heatKey]*heatReading{}
		}
		reading = &heatReading{done: make(chan struct{})}
		p.heat.readings[key] = reading
		go p.readHeat(context.WithoutCancel(ctx), key, reading)
	}
	p.heat.mu.Unlock()
	select {
	case <-reading.done:
		return reading.figure, reading.err
	case <-time.After(gate.SolveTime):
		return "", nil
	}
}

func (p *Pages) readHeat(ctx context.Context, key heatKey, reading *heatReading) {
	defer close(reading.done)
	reading.err = p.Gate.Stream(ctx, func(step func() error) error {
		set, err := p.Service.Solutions(ctx, service.SetQuery{Job: key.set, Selection: selection.Query{Limit: math.MaxInt64}, Step: step})
		if err != nil {
			return err
		}
		heat := newHeatMap(set.Problem.Size())
		err = set.Each(ctx, heat.Write)
		reading.figure = template.HTML(heat.Figure()) // It holds only numbers.
		return err
	})
	if reading.err != nil {
		p.heat.mu.Lock()
		defer p.heat.mu.Unlock()
		delete(p.heat.readings, key)
	}
}
