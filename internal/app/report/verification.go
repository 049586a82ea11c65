package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

// A Verification is the outcome of checking a job that adds up.
type Verification struct {
	Of         store.Job
	By         store.JobID // 0 if nothing was recomputed
	Recomputed int64
	Conflicts  []store.Conflict // over the job's units, whoever found them
}

type conflictRecord struct {
	Unit        string       `json:"unit"`
	Definition  string       `json:"definition"`
	Value       string       `json:"value"`
	Worker      workerRecord `json:"worker"`
	OtherValue  string       `json:"other_value"`
	OtherWorker workerRecord `json:"other_worker"`
	FoundBy     store.JobID  `json:"found_by"`
}

// Write writes the outcome as text or JSON.
func (v Verification) Write(out io.Writer, format Format) error {
	plan, err := solver.NewPlan(v.Of.Spec)
	if err != nil {
		return err
	}
	if format == JSON {
		return WriteJSON(out, struct {
			Job        store.JobID      `json:"job"`
			Units      string           `json:"units"`
			Recomputed string           `json:"recomputed"`
			By         *store.JobID     `json:"verification_job"`
			Agrees     bool             `json:"agrees"`
			Conflicts  []conflictRecord `json:"conflicts"`
		}{
			v.Of.ID, number(v.Of.Units), number(v.Recomputed), optional(v.By), len(v.Conflicts) == 0,
			convert(v.Conflicts, func(c store.Conflict) conflictRecord {
				return conflictRecord{
					number(c.Unit), plan.Describe(c.Unit), c.Value.String(), newWorkerRecord(c.Worker),
					c.Other.String(), newWorkerRecord(c.ByWorker), c.FoundBy,
				}
			}),
		})
	}
	lines := []string{fmt.Sprintf("Job %d has %s, each once, and they add up to its result.", v.Of.ID, terminal.Count(v.Of.Units, "unit"))}
	for _, c := range v.Conflicts {
		lines = append(lines, terminal.Safe(fmt.Sprintf("Unit %d (%s) disagrees: %v stored %v, but %v got %v in job %d.",
			c.Unit, plan.Describe(c.Unit), c.Worker, c.Value, c.ByWorker, c.Other, c.FoundBy)))
	}
	if v.Recomputed > 0 && len(v.Conflicts) == 0 {
		lines = append(lines, fmt.Sprintf("Job %d recomputed %d of them with separate code, and got the same values.", v.By, v.Recomputed))
	}
	_, err = io.WriteString(out, strings.Join(lines, "\n")+"\n")
	return err
}
