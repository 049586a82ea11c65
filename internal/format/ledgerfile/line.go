// Package ledgerfile reads and writes ledgers, which have a line for each
// finished unit. Their columns are promised: they may be added to, and never changed.
package ledgerfile

import (
	"math/big"
	"time"

	"github.com/queens/queens/solver"
)

// A Line is one computation of a unit, with all that it takes to repeat it.
type Line struct {
	Job         int64     `json:"job"` // 0, like Worker, if it was solved with no server
	N           int       `json:"n"`
	PlanVersion int       `json:"plan_version"`
	Unit        int64     `json:"unit,string"`
	Definition  string    `json:"definition"`
	Value       Digits    `json:"value"`
	Worker      int64     `json:"worker"`
	Origin                // its fields stand here in JSON
	CPUSeconds  float64   `json:"cpu_seconds"`
	FinishedAt  time.Time `json:"finished_at"`
	Open        string    `json:"open,omitempty"` // the open squares of a constrained board

	// The first release wrote none of these.
	Goal         solver.Goal   `json:"goal"`
	Method       solver.Method `json:"method"`
	Part         Part          `json:"part,omitzero"`
	ImportedFrom string        `json:"imported_from,omitempty"`
	RecomputedBy int64         `json:"recomputed_by,omitempty"` // a worker that got the same value
	// RecheckMethod is the independent code that computed this line, if any did.
	RecheckMethod solver.Code `json:"recheck_method,omitempty"`
}

// An Origin is the machine and the program that computed a unit.
type Origin struct {
	Host   string `json:"host"`
	Build  string `json:"build"`
	Kernel string `json:"kernel"`
}

// Digits is a count in decimal, with no leading zero.
type Digits string

// Int returns the count.
func (d Digits) Int() *big.Int {
	count, _ := new(big.Int).SetString(string(d), 10)
	return count
}

// SameHeading reports whether two lines say the same about their plan.
func (l *Line) SameHeading(other *Line) bool {
	return l.N == other.N && l.PlanVersion == other.PlanVersion && l.Open == other.Open && l.Goal == other.Goal && l.Method == other.Method
}
