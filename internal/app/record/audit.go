package record

import (
	"github.com/queens/queens/internal/app/audit"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// A Plan says what some ledgers are of.
type Plan struct {
	N           int           `json:"n"`
	Open        string        `json:"open,omitempty"`
	Goal        solver.Goal   `json:"goal"`
	Method      solver.Method `json:"method"`
	PlanVersion int           `json:"plan_version"`

	Title string `json:"-"`
}

// NewPlan makes the record of a resolved spec.
func NewPlan(s solver.Spec) Plan {
	return Plan{N: s.Problem.Size(), Open: ledgerfile.OpenSquares(s.Problem), Goal: s.Goal, Method: s.Method, PlanVersion: s.Version, Title: s.Problem.String()}
}

// A Part is how far a ledger has come with a part of a plan. It has no sum, which would be no answer.
type Part struct {
	Plan
	Part      int64  `json:"part,string"`
	Parts     int64  `json:"parts,string"`
	Ledger    string `json:"ledger"`
	Units     int64  `json:"units,string"`
	UnitsDone int64  `json:"units_done,string"`
}

// An Audit is what some ledgers are worth.
type Audit struct {
	Plan
	// Total is null unless every unit is there, and nothing disagrees.
	Total        Digits `json:"total"`
	Lines        int64  `json:"lines,string"`
	Units        int64  `json:"units,string"`
	UnitsMissing int64  `json:"units_missing,string"`
	UnitsTwice   int64  `json:"units_computed_twice,string"`
	Recomputed   int64  `json:"recomputed,string"`
	// Published and Symmetry are null unless every unit is there, and their repeats agree.
	Published *store.Check `json:"published"`
	Symmetry  *store.Check `json:"symmetry"`
	// If the plan is cut into Parts, the MissingParts have the missing units.
	Parts         *int64             `json:"parts,string"`
	MissingParts  []Run              `json:"missing_parts"`
	Torn          []ledgerfile.Place `json:"torn_lines"`
	Disagreements int64              `json:"disagreements"`
	Findings      []LedgerFinding    `json:"findings"`
	Rechecks
	Layers []Layer `json:"layers"`
}

// A Run is the numbers from First to Last.
type Run struct {
	First int64 `json:"first,string"`
	Last  int64 `json:"last,string"`
}

// A Claim is the value that one line of a ledger gives its unit.
type Claim struct {
	ledgerfile.Place
	Host  string            `json:"host"`
	Value ledgerfile.Digits `json:"value"`
}

// A LedgerFinding is a line that disagrees with the plan, with an earlier line or with a recomputation.
type LedgerFinding struct {
	Kind audit.Kind `json:"kind"`
	Unit int64      `json:"unit,string"`
	Claim
	Earlier  *Claim  `json:"earlier"`
	Expected *string `json:"expected"` // the plan's definition, or the recomputed value
}

// NewAudit makes the record of a tally, short of what its total is worth.
func NewAudit(t *audit.Tally, rechecks Rechecks) Audit {
	missing := t.Missing()
	return Audit{
		Plan: NewPlan(t.Plan.Spec()), Lines: t.Lines, Units: t.Needed(), UnitsMissing: missing.Units, UnitsTwice: t.Twice,
		Recomputed: int64(len(rechecks.RecheckedUnits)), Rechecks: rechecks, Layers: List(t.Subtotals().Layers, newLayer),
		Parts: optional(missing.Of), MissingParts: List(missing.Parts, func(r audit.Run) Run { return Run(r) }),
		Torn: append([]ledgerfile.Place{}, t.Torn...), Disagreements: t.Findings.Count,
		Findings: List(t.Findings.First, func(f audit.Finding) LedgerFinding {
			return LedgerFinding{Kind: f.Kind, Unit: f.Unit, Claim: Claim(f.Claim), Earlier: optional(Claim(f.Earlier)), Expected: optional(f.Expected)}
		}),
	}
}
