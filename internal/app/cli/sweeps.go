package cli

import (
	"cmp"
	"strings"
	"time"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/base/words"
)

// Sweeps prints sweeps.
func (p *Printer) Sweeps(sweeps []record.Sweep) error {
	if p.JSON {
		return record.WriteJSON(p.Out, sweeps)
	}
	type column = terminal.Column[record.Sweep]
	return terminal.Table(p.Out, sweeps,
		column{Title: "SWEEP", Cell: func(s record.Sweep) string { return s.Name }},
		column{Title: "SIZES", Cell: record.Sweep.Boards},
		column{Title: "SCHEDULE", Cell: func(s record.Sweep) string { return s.Cron }},
		column{Title: "ZONE", Cell: func(s record.Sweep) string { return s.Zone }},
		column{Title: "METHOD", Cell: func(s record.Sweep) string { return string(s.Method) }},
		column{Title: "PRIORITY", Cell: func(s record.Sweep) string { return string(s.Priority) }},
		column{Title: "NEXT RUN", Cell: func(s record.Sweep) string {
			if s.Paused {
				return "paused"
			}
			return inZone(*s.NextRun, s)
		}},
		column{Title: "LAST RUN", Cell: func(s record.Sweep) string {
			if s.LastRun == nil {
				return ""
			}
			return inZone(s.LastRun.Tick, s)
		}},
		column{Title: "OUTCOME", Cell: func(s record.Sweep) string { return string(cmp.Or(s.LastRun, &record.SweepRun{}).Outcome) }},
	)
}

// PriceOfRun warns of a sweep that is costly.
func (p *Printer) PriceOfRun(which string, price request.Price) {
	if price.WorthTelling() {
		p.Notice("%s takes roughly %s of CPU time", which, words.Seconds(price.Known))
	}
}

func inZone(t time.Time, s record.Sweep) string {
	if zone, err := time.LoadLocation(s.Zone); err == nil {
		t = t.In(zone)
	}
	return t.Format(time.DateTime + " MST")
}

// SweepRuns prints a sweep's runs.
func (p *Printer) SweepRuns(sweep record.Sweep, runs []record.SweepRun) error {
	if p.JSON {
		return record.WriteJSON(p.Out, runs)
	}
	type column = terminal.Column[record.SweepRun]
	return terminal.Table(p.Out, runs,
		column{Title: "TICK", Cell: func(r record.SweepRun) string { return inZone(r.Tick, sweep) }},
		column{Title: "OUTCOME", Cell: func(r record.SweepRun) string { return string(r.Outcome) }},
		column{Title: "JOBS", Cell: func(r record.SweepRun) string { return strings.Join(record.List(r.Jobs, number), " ") }},
		column{Title: "NOTE", Cell: func(r record.SweepRun) string {
			switch {
			case r.Manual:
				return "started by hand"
			case r.Missed > 0:
				return "stands for " + words.Count(r.Missed, "missed tick") + " too"
			}
			return ""
		}},
	)
}
