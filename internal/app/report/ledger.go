package report

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"encoding/json"
	"io"
	"strings"
	"time"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
	"github.com/queens/queens/store"
)

type ledgerLine struct {
	Job         store.JobID    `json:"job"`
	N           int            `json:"n"`
	PlanVersion int            `json:"plan_version"`
	Unit        string         `json:"unit"`
	Definition  string         `json:"definition"`
	Value       string         `json:"value"`
	Worker      store.WorkerID `json:"worker"`
	Host        string         `json:"host"`
	Build       string         `json:"build"`
	Kernel      string         `json:"kernel"`
	CPUSeconds  float64        `json:"cpu_seconds"`
	FinishedAt  time.Time      `json:"finished_at"`
	Open        string         `json:"open,omitempty"` // the open squares of a constrained board
}

var ledgerHeader = strings.Fields("job n plan_version unit definition value worker host build kernel cpu_seconds finished_at open")

func (l ledgerLine) cells() []string {
	return []string{
		number(l.Job), number(l.N), number(l.PlanVersion), l.Unit, l.Definition, l.Value, number(l.Worker),
		csvText(l.Host), csvText(l.Build), csvText(l.Kernel), decimal(l.CPUSeconds), l.FinishedAt.Format(time.RFC3339Nano), l.Open,
	}
}

// Ledger writes a job's finished units as CSV or JSON Lines. Each line holds all
// that it takes to recompute it.
func Ledger(ctx context.Context, out io.Writer, format Format, from *store.Store, job store.Job) error {
	plan, err := solver.NewPlan(job.Spec)
	if err = cmp.Or(job.CheckUnitsKept(), err); err != nil {
		return err
	}
	buffer := bufio.NewWriter(out)
	table, lines, open := csv.NewWriter(buffer), json.NewEncoder(buffer), openSquares(job.Spec.Problem)
	if format == CSV {
		_ = table.Write(ledgerHeader) // the buffer keeps any error
	}
	err = from.Ledger(ctx, job.ID, func(u store.Unit) error {
		if u.Number >= plan.Units() {
			return fault.Disagreement("job %d has a unit %d, but its plan has only %d", job.ID, u.Number, plan.Units())
		}
		line := ledgerLine{
			job.ID, job.Spec.Problem.Size(), job.Spec.Version, number(u.Number), plan.Describe(u.Number), u.Value.String(),
			u.Worker.ID, u.Worker.Host, u.Worker.Build, u.Worker.Kernel, u.CPUSeconds, u.FinishedAt.UTC(), open,
		}
		if format == CSV {
			return table.Write(line.cells())
		}
		return lines.Encode(line)
	})
	table.Flush()
	return cmp.Or(err, buffer.Flush())
}

// openSquares draws a constrained board on one line, with / between its rows.
func openSquares(p solver.Problem) string {
	if p.IsPlain() {
		return ""
	}
	rows := make([][]byte, p.Size())
	for row := range rows {
		rows[row] = bytes.Repeat([]byte("X"), p.Size())
		for column := range rows[row] {
			if p.Open(solver.Square{Row: row + 1, Column: column + 1}) {
				rows[row][column] = '.'
			}
		}
	}
	return string(bytes.Join(rows, []byte("/")))
}
