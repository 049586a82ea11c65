package request

import (
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A Schedule has what queens sweep add takes.
type Schedule struct {
	Name     string         `json:"name" example:"nightly"`
	Sizes    string         `json:"sizes" example:"1..18"`
	Cron     string         `json:"cron" example:"0 3 * * *"`
	Zone     string         `json:"zone,omitempty" doc:"The default is UTC."`
	Method   solver.Method  `json:"method,omitempty" enum:"auto,colorsplit,bitmask"`
	Priority store.Priority `json:"priority,omitempty" enum:"normal,low,high"`
}

// Sweep returns the sweep that it asks for.
func (s Schedule) Sweep() (store.Sweep, error) {
	list, err := sizes.Parse(s.Sizes, solver.MaxCountSize)
	return store.Sweep{Name: s.Name, Sizes: list, Cron: s.Cron, Zone: s.Zone, Method: s.Method, Priority: s.Priority}, err
}
