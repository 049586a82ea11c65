package record

import (
	"fmt"
	"time"

	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Sweep recounts some boards on a schedule.
type Sweep struct {
	Name     string         `json:"name"`
	Sizes    []int          `json:"sizes"`
	Cron     string         `json:"cron"`
	Zone     string         `json:"zone"`
	Method   solver.Method  `json:"method"`
	Priority store.Priority `json:"priority"`
	Paused   bool           `json:"paused"`
	NextRun  *time.Time     `json:"next_run"`
	LastRun  *SweepRun      `json:"last_run"`
	Queens   [][2]int       `json:"queens,omitempty"`
	Blocked  [][2]int       `json:"blocked,omitempty"`
}

// Boards names them briefly, as in "4..12, queen 1,1".
func (s Sweep) Boards() string {
	name := sizes.Format(s.Sizes)
	for _, at := range s.Queens {
		name += fmt.Sprintf(", queen %d,%d", at[0], at[1])
	}
	for _, at := range s.Blocked {
		name += fmt.Sprintf(", blocked %d,%d", at[0], at[1])
	}
	return name
}

// Pairs returns squares as [row, column].
func Pairs(squares []solver.Square) [][2]int {
	return List(squares, func(s solver.Square) [2]int { return [2]int{s.Row, s.Column} })
}

// NewSweep makes the record of a sweep.
func NewSweep(s store.Sweep) Sweep {
	return Sweep{
		Name: s.Name, Sizes: s.Sizes, Cron: s.Cron, Zone: s.Zone, Method: s.Method, Priority: s.Priority,
		Paused: s.Next.IsZero(), NextRun: moment(s.Next), Queens: Pairs(s.Constraints.Queens), Blocked: Pairs(s.Constraints.Blocked),
	}
}

// A SweepHistory is a sweep with its last runs, oldest first.
type SweepHistory struct {
	Sweep
	Runs []SweepRun `json:"runs"`
}

// A SweepRun is one tick of a sweep.
type SweepRun struct {
	Tick    time.Time     `json:"tick"`
	Outcome store.Outcome `json:"outcome"`
	Missed  int64         `json:"missed"`
	Manual  bool          `json:"manual"`
	Jobs    []store.JobID `json:"jobs"`
	Skipped int64         `json:"-"`
}

// NewSweepRun makes the record of a run.
func NewSweepRun(r store.SweepRun) SweepRun {
	return SweepRun{Tick: r.Tick.UTC(), Outcome: r.Outcome, Missed: r.Missed, Manual: r.Manual, Jobs: r.Jobs, Skipped: r.Skipped}
}
