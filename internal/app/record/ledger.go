package record

import (
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/store"
)

// NewLedgerLine makes the line of a job's unit.
func NewLedgerLine(job *Job, u store.Unit, definition string) ledgerfile.Line {
	return ledgerfile.Line{
		Job: int64(job.Job), N: job.N, PlanVersion: job.PlanVersion, Open: job.Open, Goal: job.Goal, Method: job.Method,
		Unit: u.Number, Definition: definition, Value: ledgerfile.Digits(u.Value.String()), CPUSeconds: u.CPUSeconds, FinishedAt: u.FinishedAt.UTC(),
		Worker: int64(u.Worker.ID), Origin: ledgerfile.Origin{Host: u.Worker.Host, Build: u.Worker.Build, Kernel: u.Worker.Kernel},
	}
}
