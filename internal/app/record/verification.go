package record

import (
	"time"

	"github.com/queens/queens/internal/app/audit"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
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
	Rechecks
	// Disputed says that the results of the job's problem do not stand. Count is null then, and until the job is done.
	Disputed bool    `json:"disputed"`
	Count    Digits  `json:"count"`
	Layers   []Layer `json:"layers"`
	// Findings are the checks of the whole job that have failed.
	Findings []FailedCheck `json:"findings"`
	// Repaired are the jobs that a repair has reopened.
	Repaired []store.JobID `json:"repaired_jobs"`

	Title string `json:"-"`
}

// A FailedCheck is a check of a whole job that has failed.
type FailedCheck struct {
	Kind    store.FindingKind `json:"kind"`
	Detail  string            `json:"detail"`
	FoundAt time.Time         `json:"found_at"`
	Settled bool              `json:"settled"`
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
	OtherCode   string      `json:"other_code"`
}

// NewVerification makes the record of checking one job by another, which is zero if nothing was recomputed.
func NewVerification(of, by store.Job, plan *solver.Plan, e store.Evidence, rechecks Rechecks, sums *audit.Subtotals) Verification {
	newConflict := func(c store.Conflict) Conflict {
		return Conflict{
			Unit: c.Unit, Definition: plan.Describe(c.Unit), Value: digits(c.Value), Worker: NewWorker(c.Worker),
			OtherValue: digits(c.Other), OtherWorker: NewWorker(c.ByWorker), FoundBy: c.FoundBy, OtherCode: CodeName(c.ByCode),
		}
	}
	v := Verification{
		Job: of.ID, State: of.State, Units: of.Units, UnitsDone: of.UnitsDone,
		By: optional(by.ID), Recomputed: by.Units, Differing: by.UnitsDiffering, Fast: by.Fast,
		Agrees: len(e.Conflicts) == 0 && by.UnitsDiffering == 0 && !of.Disputed, Conflicts: List(e.Conflicts, newConflict), Decided: List(e.Decided, newConflict),
		Rechecks: rechecks, Disputed: of.Disputed, Layers: List(sums.Layers, newLayer), Repaired: []store.JobID{}, Title: Title(of.Spec.Problem, of.Names),
		Findings: List(e.Findings, func(f store.Finding) FailedCheck { return FailedCheck{f.Kind, f.Detail, f.FoundAt.UTC(), f.Settled} }),
	}
	if !of.Disputed {
		v.Count = NewJob(of).Count
	}
	return v
}
