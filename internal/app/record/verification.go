package record

import (
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A Verification is the outcome of checking a job whose units add up.
type Verification struct {
	Job        store.JobID  `json:"job"`
	Units      int64        `json:"units,string"`
	Recomputed int64        `json:"recomputed,string"`
	By         *store.JobID `json:"verification_job"`
	Agrees     bool         `json:"agrees"`
	Conflicts  []Conflict   `json:"conflicts"` // over the job's units, whoever found them
	// Decided are the conflicts that a vote has ended. Their other value has lost.
	Decided []Conflict `json:"decided"`
	// Differing is how many of the recomputed units got another value.
	Differing int64       `json:"differing,string"`
	Fast      bool        `json:"fast"`
	State     store.State `json:"state"`
	UnitsDone int64       `json:"units_done,string"`
}

// A Conflict is a unit with two values.
type Conflict struct {
	Unit        int64       `json:"unit,string"`
	Definition  string      `json:"definition"`
	Value       Digits      `json:"value"`
	Worker      Worker      `json:"worker"`
	OtherValue  Digits      `json:"other_value"`
	OtherWorker Worker      `json:"other_worker"`
	FoundBy     store.JobID `json:"found_by"`
}

// NewVerification makes the record of checking one job by another, which is zero if nothing was recomputed.
func NewVerification(of, by store.Job, plan *solver.Plan, conflicts, decided []store.Conflict) Verification {
	newConflict := func(c store.Conflict) Conflict {
		return Conflict{
			Unit: c.Unit, Definition: plan.Describe(c.Unit), Value: digits(c.Value), Worker: NewWorker(c.Worker),
			OtherValue: digits(c.Other), OtherWorker: NewWorker(c.ByWorker), FoundBy: c.FoundBy,
		}
	}
	return Verification{
		Job: of.ID, State: of.State, Units: of.Units, UnitsDone: of.UnitsDone,
		By: optional(by.ID), Recomputed: by.Units, Differing: by.UnitsDiffering, Fast: by.Fast,
		Agrees: len(conflicts) == 0 && by.UnitsDiffering == 0, Conflicts: List(conflicts, newConflict), Decided: List(decided, newConflict),
	}
}
