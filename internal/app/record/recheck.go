package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/queens/queens/internal/app/audit"
	"github.com/queens/queens/solver"
)

// Rechecks say which units were recomputed, and how, so that a report can be repeated.
type Rechecks struct {
	Seed *int64 `json:"seed"` // null if none were drawn
	// RecheckedUnits is null if they are more than a sample can have.
	RecheckedUnits []string `json:"rechecked_units"`
	// RecheckMethod has the codes that were used, with commas between them.
	RecheckMethod *string `json:"recheck_method"`
}

// NewRechecks makes the record of the code that recomputed each of some units.
func NewRechecks(seed *int64, codes map[int64]solver.Code) Rechecks {
	var units []int64
	var names []string
	for unit, code := range codes {
		units, names = append(units, unit), append(names, CodeName(code))
	}
	slices.Sort(units)
	slices.Sort(names)
	return Rechecks{Seed: seed, RecheckedUnits: List(units, number), RecheckMethod: optional(strings.Join(slices.Compact(names), ","))}
}

// CodeName names the code that solves too.
func CodeName(code solver.Code) string { return cmp.Or(string(code), "solver") }

// A Layer is a part of the colour split whose subtotal is the same in every plan version.
type Layer struct {
	K        int    `json:"k"`
	Units    int64  `json:"units,string"`
	Subtotal Digits `json:"subtotal"` // null while units are missing
}

func newLayer(s audit.Subtotal) Layer {
	if s.Present < s.Units {
		return Layer{K: s.K, Units: s.Units}
	}
	return Layer{s.K, s.Units, digits(s.Sum)}
}
