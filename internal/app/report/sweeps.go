package report

import (
	"io"
	"strings"
	"time"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

type sweepRecord struct {
	Name     string         `json:"name"`
	Sizes    []int          `json:"sizes"`
	Cron     string         `json:"cron"`
	Zone     string         `json:"zone"`
	Method   solver.Method  `json:"method"`
	Priority store.Priority `json:"priority"`
	Paused   bool           `json:"paused"`
	NextRun  *time.Time     `json:"next_run"`
}

// Sweeps writes sweeps as a table or JSON.
func Sweeps(out io.Writer, format Format, sweeps []store.Sweep) error {
	if format == JSON {
		return WriteJSON(out, convert(sweeps, func(s store.Sweep) sweepRecord {
			return sweepRecord{s.Name, s.Sizes, s.Cron, s.Zone, s.Method, s.Priority, s.Next.IsZero(), moment(s.Next)}
		}))
	}
	type column = terminal.Column[store.Sweep]
	return terminal.Table(out, sweeps,
		column{Title: "SWEEP", Cell: func(s store.Sweep) string { return s.Name }},
		column{Title: "SIZES", Cell: func(s store.Sweep) string { return sizes.Format(s.Sizes) }},
		column{Title: "SCHEDULE", Cell: func(s store.Sweep) string { return s.Cron }},
		column{Title: "ZONE", Cell: func(s store.Sweep) string { return s.Zone }},
		column{Title: "METHOD", Cell: func(s store.Sweep) string { return string(s.Method) }},
		column{Title: "PRIORITY", Cell: func(s store.Sweep) string { return string(s.Priority) }},
		column{Title: "NEXT RUN", Cell: func(s store.Sweep) string {
			if s.Next.IsZero() {
				return "paused"
			}
			return inZone(s.Next, s)
		}},
	)
}

func inZone(t time.Time, s store.Sweep) string {
	if zone, err := time.LoadLocation(s.Zone); err == nil {
		t = t.In(zone)
	}
	return t.Format(time.DateTime + " MST")
}

type runRecord struct {
	Tick    time.Time     `json:"tick"`
	Outcome store.Outcome `json:"outcome"`
	Missed  int64         `json:"missed"`
	Manual  bool          `json:"manual"`
	Jobs    []store.JobID `json:"jobs"`
}

// SweepRuns writes a sweep's runs as a table or JSON.
func SweepRuns(out io.Writer, format Format, sweep store.Sweep, runs []store.SweepRun) error {
	if format == JSON {
		return WriteJSON(out, convert(runs, func(r store.SweepRun) runRecord {
			return runRecord{r.Tick.UTC(), r.Outcome, r.Missed, r.Manual, r.Jobs}
		}))
	}
	type column = terminal.Column[store.SweepRun]
	return terminal.Table(out, runs,
		column{Title: "TICK", Cell: func(r store.SweepRun) string { return inZone(r.Tick, sweep) }},
		column{Title: "OUTCOME", Cell: func(r store.SweepRun) string { return string(r.Outcome) }},
		column{Title: "JOBS", Cell: func(r store.SweepRun) string { return strings.Join(convert(r.Jobs, number), " ") }},
		column{Title: "NOTE", Cell: func(r store.SweepRun) string {
			switch {
			case r.Manual:
				return "started by hand"
			case r.Missed > 0:
				return "stands for " + terminal.Count(r.Missed, "missed tick") + " too"
			}
			return ""
		}},
	)
}
