package record

import (
	"math/big"

	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// An Answer is what was solved with no server.
type Answer struct {
	N        int            `json:"n"`
	Goal     solver.Goal    `json:"goal"`
	Count    Digits         `json:"count"`
	Solvable bool           `json:"solvable"`
	Solution solver.Columns `json:"solution"`
	Turns
}

// Turns go with a fundamental count: how many solutions each turn leaves unchanged.
type Turns struct {
	HalfTurn    Digits `json:"half_turn,omitempty"`
	QuarterTurn Digits `json:"quarter_turn,omitempty"`
}

func newTurns(t solver.Turns) Turns { return Turns{digits(t.Half), digits(t.Quarter)} }

// NewAnswer makes the record of a spec's answer.
func NewAnswer(spec solver.Spec, answer solver.Answer) Answer {
	r := Answer{N: spec.Problem.Size(), Goal: spec.Goal, Solvable: answer.Count.Sign() > 0, Solution: answer.Solution.Columns(), Turns: newTurns(answer.Turns)}
	if answer.Solution == nil {
		r.Count = digits(answer.Count)
	}
	return r
}

// A Count is how many stored solutions a query selects.
type Count struct {
	Count int64 `json:"count,string"`
}

// A HeatMap has, by row and column, how many of a problem's solutions have a queen on each square.
type HeatMap struct {
	N        int           `json:"n"`
	Open     string        `json:"open,omitempty"`
	Total    Digits        `json:"total"`
	Counts   [][]Digits    `json:"counts"`
	Jobs     []store.JobID `json:"jobs"`
	Disputed bool          `json:"disputed"`
}

// NewHeatMap makes the record of one that some jobs have given.
func NewHeatMap(p solver.Problem, h solver.HeatMap, jobs []store.JobID, disputed bool) HeatMap {
	counts := List(h.Counts, func(row []*big.Int) []Digits { return List(row, digits) })
	return HeatMap{p.Size(), ledgerfile.OpenSquares(p), digits(h.Total), counts, jobs, disputed}
}

// An Estimate is what a count will cost on some cores. With no unit sampled, it is a rule of thumb.
type Estimate struct {
	N          int           `json:"n"`
	Open       string        `json:"open,omitempty"`
	Title      string        `json:"-"`
	Method     solver.Method `json:"method"`
	Kernel     string        `json:"kernel"`
	Units      int64         `json:"units,string"`
	Sampled    int64         `json:"units_sampled"`
	CPUSeconds float64       `json:"cpu_seconds"`
	// StandardError is null if only one of several units was sampled.
	StandardError *float64 `json:"cpu_seconds_standard_error"`
	LongestUnit   float64  `json:"longest_unit_seconds"`
	Cores         int      `json:"cores"`
	WallSeconds   float64  `json:"wall_seconds"`
	Memory        int64    `json:"memory_bytes_per_thread"`
	PlanVersion   int      `json:"plan_version"`
	// SecondsNeeded is how long to sample for a standard error of a tenth, or 0 if it is there.
	SecondsNeeded float64 `json:"sampling_seconds_needed"`
}

// Threads is how many of the cores the units can keep busy.
func (e Estimate) Threads() int64 { return min(int64(e.Cores), e.Units) }

// A Verdict is what a file of solutions is worth.
type Verdict struct {
	Solutions  int       `json:"solutions"`
	Valid      int       `json:"valid"`
	Invalid    int       `json:"invalid"`
	Duplicates int       `json:"duplicates"`
	Findings   []Finding `json:"findings"`
	FromZero   bool      `json:"from_zero"`
	Complete   *bool     `json:"complete"`
	Total      string    `json:"total,omitempty"`
	// Malformed look like solutions, but are none of this board. The findings describe them too.
	Malformed int `json:"malformed"`
	// Skipped are the lines of other text. The message of the first is that text.
	Skipped      int      `json:"skipped_lines"`
	FirstSkipped *Finding `json:"first_skipped"`
	// Notes say what was inferred.
	Notes []string `json:"notes"`
}

// A Finding is a fault in one solution.
type Finding struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// NewVerdict makes the record of a verdict.
func NewVerdict(file *solutionfile.File, v solutionfile.Verdict) Verdict {
	return Verdict{
		Solutions: v.Solutions, Valid: v.Valid, Invalid: v.Invalid, Duplicates: v.Duplicates,
		Findings: List(v.Findings, func(f solutionfile.Finding) Finding { return Finding(f) }),
		FromZero: file.FromZero, Complete: v.Complete, Total: v.Total,
		Malformed: file.Malformed, Skipped: file.Skipped, FirstSkipped: optional(Finding(file.FirstSkipped)), Notes: append([]string{}, file.Notes...),
	}
}
