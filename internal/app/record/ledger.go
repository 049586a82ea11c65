package record

import (
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/store"
)

// NewLedgerLine makes the line of a job's unit.
func NewLedgerLine(job *Job, u store.Unit, definition string) ledgerfile.Line {
	return ledgerfile.Line{
		Job: int64(job.Job), N: job.N, PlanVersion: job.PlanVersion, Open: job.Open, Goal: job.Goal, Method: job.Method,
		Unit: u.Number, Definition: definition, Value: ledgerfile.Digits(u.Value.String()), CPUSeconds: u.CPUSeconds, FinishedAt: u.FinishedAt.UTC(),
		Worker: int64(u.Worker.ID), Origin: ledgerfile.Origin{Host: u.Worker.Host, Build: u.Worker.Build, Kernel: u.Worker.Kernel},
		ImportedFrom: u.Worker.ImportedFrom, RecomputedBy: int64(u.RecomputedBy), RecheckMethod: u.Code,
	}
}

// An Import says what became of the lines of some ledgers.
type Import struct {
	Job
	Made  bool  `json:"made"` // there was no job to take them
	Lines int64 `json:"lines,string"`
	// Lines were new units, or further computations of units that agree or differ, or on record already.
	Added     int64 `json:"added,string"`
	Agreeing  int64 `json:"agreeing,string"`
	Differing int64 `json:"differing,string"`
	Known     int64 `json:"known,string"`

	Torn []ledgerfile.Place `json:"torn_lines"`
}
