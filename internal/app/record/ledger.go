package record

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"io"
	"iter"
	"strings"
	"time"

	"github.com/queens/queens/store"
)

// A LedgerLine is one finished unit, with all that it takes to recompute it.
type LedgerLine struct {
	Job         store.JobID    `json:"job"`
	N           int            `json:"n"`
	PlanVersion int            `json:"plan_version"`
	Unit        int64          `json:"unit,string"`
	Definition  string         `json:"definition"`
	Value       Digits         `json:"value"`
	Worker      store.WorkerID `json:"worker"`
	Host        string         `json:"host"`
	Build       string         `json:"build"`
	Kernel      string         `json:"kernel"`
	CPUSeconds  float64        `json:"cpu_seconds"`
	FinishedAt  time.Time      `json:"finished_at"`
	Open        string         `json:"open,omitempty"` // the open squares of a constrained board
}

// NewLedgerLine makes the record of a job's unit.
func NewLedgerLine(job *Job, u store.Unit, definition string) LedgerLine {
	return LedgerLine{
		Job: job.Job, N: job.N, PlanVersion: job.PlanVersion, Unit: u.Number, Definition: definition, Value: digits(u.Value),
		Worker: u.Worker.ID, Host: u.Worker.Host, Build: u.Worker.Build, Kernel: u.Worker.Kernel,
		CPUSeconds: u.CPUSeconds, FinishedAt: u.FinishedAt.UTC(), Open: job.Open,
	}
}

// WriteLedgerCSV writes a header and the lines, up to the first error among them.
func WriteLedgerCSV(out io.Writer, lines iter.Seq2[LedgerLine, error]) error {
	table := csv.NewWriter(out)
	// The writer's buffer keeps any error for later.
	_ = table.Write(strings.Fields("job n plan_version unit definition value worker host build kernel cpu_seconds finished_at open"))
	err := writeEach(lines, func(l LedgerLine) error {
		return table.Write([]string{
			number(l.Job), number(l.N), number(l.PlanVersion), number(l.Unit), l.Definition, string(l.Value), number(l.Worker),
			csvText(l.Host), csvText(l.Build), csvText(l.Kernel), decimal(l.CPUSeconds), l.FinishedAt.Format(time.RFC3339Nano), l.Open,
		})
	})
	table.Flush()
	return cmp.Or(err, table.Error())
}

// WriteLedgerJSONL writes the lines as JSON Lines, up to the first error among them.
func WriteLedgerJSONL(out io.Writer, lines iter.Seq2[LedgerLine, error]) error {
	buffer := bufio.NewWriter(out)
	encoder := json.NewEncoder(buffer)
	return cmp.Or(writeEach(lines, func(l LedgerLine) error { return encoder.Encode(l) }), buffer.Flush())
}

func writeEach(lines iter.Seq2[LedgerLine, error], write func(LedgerLine) error) error {
	for line, err := range lines {
		if err == nil {
			err = write(line)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
