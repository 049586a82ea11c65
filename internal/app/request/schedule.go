package request

import (
	"cmp"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Schedule has what queens sweep add takes.
type Schedule struct {
	Name     string         `json:"name" example:"nightly"`
	Sizes    string         `json:"sizes" example:"1..18"`
	Cron     string         `json:"cron" example:"0 3 * * *"`
	Zone     string         `json:"zone,omitempty" doc:"The default is UTC."`
	Method   solver.Method  `json:"method,omitempty" enum:"auto,colorsplit,bitmask"`
	Priority store.Priority `json:"priority,omitempty" enum:"normal,low,high"`
	Queens   [][2]int       `json:"queens,omitempty" doc:"Squares that must hold a queen on each board, as [row, column]."`
	Blocked  [][2]int       `json:"blocked,omitempty" doc:"Squares that must stay empty."`
}

// Sweep checks the sweep that it asks for. That needs no server, so a bad one starts none.
func (s Schedule) Sweep() (store.Sweep, error) {
	list, badSizes := sizes.Parse(s.Sizes, solver.MaxCountSize)
	sweep, err := jobs.CheckSweep(store.Sweep{
		Name: s.Name, Sizes: list, Cron: s.Cron, Zone: s.Zone, Method: s.Method, Priority: s.Priority,
		Constraints: solver.Constraints{Queens: squares(s.Queens), Blocked: squares(s.Blocked)},
	})
	return sweep, cmp.Or(fault.In("sizes", badSizes), err)
}
