package record

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/solver"
)

// A Decision says whether a problem has a solution.
type Decision string

// The decisions.
const (
	Satisfiable   Decision = "satisfiable"
	Unsatisfiable Decision = "unsatisfiable"
	TimedOut      Decision = "timeout"
)

func decided(solvable bool) Decision {
	if solvable {
		return Satisfiable
	}
	return Unsatisfiable
}

// A Row is what became of one problem of a batch.
type Row struct {
	Name       string         `json:"name"`
	N          int            `json:"n"`
	Verdict    Decision       `json:"verdict"`
	Count      Digits         `json:"count"`
	Solution   solver.Columns `json:"solution"`
	CPUSeconds float64        `json:"cpu_seconds"`
	Nodes      uint64         `json:"nodes"`
}

// NewRow makes the row of an answer. If the time ran out, nothing of that counts.
func NewRow(name string, n int, a Answer, timedOut bool, cpu time.Duration, nodes uint64) Row {
	row := Row{Name: name, N: n, Verdict: TimedOut, CPUSeconds: cpu.Seconds(), Nodes: nodes}
	if !timedOut {
		row.Verdict, row.Solution = decided(a.Solvable), a.Solution
		if a.Goal != solver.First {
			row.Count = a.Count
		}
	}
	return row
}

// SolutionText has the columns with spaces between.
func (r Row) SolutionText() string { return strings.Trim(fmt.Sprint(r.Solution), "[]") }

// Header names the columns of CSV.
func (Row) Header() []string {
	return strings.Fields("name n verdict count solution cpu_seconds nodes")
}

// Cells are those of CSV.
func (r Row) Cells() []string {
	return []string{words.Cell(r.Name), number(r.N), string(r.Verdict), string(r.Count), r.SolutionText(), decimal(r.CPUSeconds), strconv.FormatUint(r.Nodes, 10)}
}

// A Mark is what an answer is worth.
type Mark string

// The marks.
const (
	Valid     Mark = "valid"
	Invalid   Mark = "invalid"
	Malformed Mark = "malformed" // the record or its answer cannot be read
	Undecided Mark = "timeout"
)

// A Grade is the mark of one record of a batch.
type Grade struct {
	Name    string `json:"name"`
	Line    int    `json:"line"`
	Verdict Mark   `json:"verdict"`
	Reason  string `json:"reason"`
}

// Header names the columns of CSV.
func (Grade) Header() []string { return strings.Fields("name line verdict reason") }

// Cells are those of CSV.
func (g Grade) Cells() []string {
	return []string{words.Cell(g.Name), number(g.Line), string(g.Verdict), words.Cell(g.Reason)}
}
