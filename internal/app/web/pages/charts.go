package pages

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/store"
)

// A rateChart has a bar for each span of a job's time.
type rateChart struct {
	Bars     []bar
	From, To time.Time
	Peak     string
	Lasting  string
}

type bar struct {
	Height float64 // up to 100
	Rate   string
}

// newRateChart takes units that each stand for so many. It goes on until a time, if that is after the last of them.
func newRateChart(units []store.Unit, weight float64, until time.Time) *rateChart {
	const mostBars, unitsPerBar = 60, 4
	c := &rateChart{From: units[0].FinishedAt, To: until}
	for _, u := range units {
		if started := u.FinishedAt.Add(-time.Duration(u.CPUSeconds * float64(time.Second))); started.Before(c.From) {
			c.From = started
		}
		if u.FinishedAt.After(c.To) {
			c.To = u.FinishedAt
		}
	}
	rates := make([]float64, min(1+len(units)/unitsPerBar, mostBars))
	whole := max(c.To.Sub(c.From), time.Millisecond).Seconds()
	span := whole / float64(len(rates))
	for _, u := range units {
		rates[min(int(u.FinishedAt.Sub(c.From).Seconds()/span), len(rates)-1)] += weight / span
	}
	peak := slices.Max(rates)
	for _, rate := range rates {
		c.Bars = append(c.Bars, bar{math.Round(100 * rate / peak), describeRate(rate)})
	}
	c.Peak, c.Lasting = describeRate(peak), words.Seconds(whole)
	return c
}

func describeRate(perSecond float64) string {
	switch {
	case perSecond >= 10:
		return fmt.Sprintf("%.0f units a second", perSecond)
	case perSecond >= 1:
		return fmt.Sprintf("%.1f units a second", perSecond)
	case perSecond >= 1.0/60:
		return fmt.Sprintf("%.1f units a minute", perSecond*60)
	}
	return fmt.Sprintf("%.1f units an hour", perSecond*3600)
}

// A growthPlot shows counts on a logarithmic scale, in a box of plotWidth by plotHeight.
type growthPlot struct {
	Totals, Classes series
	Sizes, Powers   []tick
}

const plotWidth, plotHeight = 560, 240

// A series has a line for each run of neighbouring sizes, so that none is drawn through a zero or a size that is missing.
type series [][]point

func (s *series) add(p point) {
	if last := len(*s) - 1; last >= 0 && (*s)[last][len((*s)[last])-1].size == p.size-1 {
		(*s)[last] = append((*s)[last], p)
	} else {
		*s = append(*s, []point{p})
	}
}

type point struct {
	size  int
	X, Y  int
	Label string
}

type tick struct{ At, Value int }

// newGrowthPlot returns nil for fewer than two counts above 0. It leaves out those that are in doubt.
func newGrowthPlot(results []record.Result) *growthPlot {
	power := func(count record.Digits) float64 {
		value, _ := strconv.ParseFloat(string(count), 64) // None gives 0.
		return math.Log10(value)
	}
	results = slices.DeleteFunc(slices.Clone(results), func(r record.Result) bool { return power(r.Count) < 0 || r.Disputed })
	if len(results) < 2 {
		return nil
	}
	first, last := results[0], results[len(results)-1]
	powerStep, sizeStep := 1+int(power(last.Count))/5, 1+(last.N-first.N)/12
	top := powerStep * (int(power(last.Count))/powerStep + 1)
	x := func(n int) int { return plotWidth * (n - first.N) / (last.N - first.N) }
	y := func(power float64) int { return plotHeight - int(plotHeight*power/float64(top)) }
	plot := &growthPlot{}
	for _, r := range results {
		plot.Totals.add(point{r.N, x(r.N), y(power(r.Count)), fmt.Sprintf("n=%d: %s", r.N, r.Count)})
		if power(r.Fundamental) >= 0 {
			plot.Classes.add(point{r.N, x(r.N), y(power(r.Fundamental)), fmt.Sprintf("n=%d: %s up to symmetry", r.N, r.Fundamental)})
		}
	}
	for n := first.N; n <= last.N; n += sizeStep {
		plot.Sizes = append(plot.Sizes, tick{x(n), n})
	}
	for exponent := 0; exponent <= top; exponent += powerStep {
		plot.Powers = append(plot.Powers, tick{y(float64(exponent)), exponent})
	}
	return plot
}
