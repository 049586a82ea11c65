package cli

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/queens/queens/internal/app/cli/terminal"
	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/words"
)

// A RowFormat is a way of printing the rows of a batch.
type RowFormat string

// The formats.
const (
	AsTable RowFormat = "table"
	AsCSV   RowFormat = "csv"
	AsJSONL RowFormat = "jsonl"
)

type row interface {
	Header() []string
	Cells() []string
}

// Rows prints those of a batch. A table comes whole at Close, and the other formats as they go.
type Rows[Row row] struct {
	Write func(Row) error
	Close func() error
}

func newRows[Row row](p *Printer, format RowFormat, columns ...terminal.Column[Row]) Rows[Row] {
	if format == AsTable {
		var rows []Row
		return Rows[Row]{func(r Row) error { rows = append(rows, r); return nil }, func() error { return terminal.Table(p.Out, rows, columns...) }}
	}
	out := bufio.NewWriter(p.Out)
	lines, cells := json.NewEncoder(out), csv.NewWriter(out)
	lines.SetEscapeHTML(false)
	write := func(r Row) error { return lines.Encode(r) }
	if format == AsCSV {
		write = func(r Row) error { return cells.Write(r.Cells()) }
		_ = cells.Write((*new(Row)).Header()) // The buffer keeps any error.
	}
	// A row that was slow to come is passed on at once, and so are the first few, which may be followed by a slow one.
	const flushedFirst = 1000
	written, last := 0, time.Now()
	return Rows[Row]{func(r Row) error {
		err := write(r)
		if written++; err == nil && (written <= flushedFirst || time.Since(last) > 10*time.Millisecond) {
			err, last = out.Flush(), time.Now()
		}
		return err
	}, out.Flush}
}

// SolvedRows prints what becomes of the problems of a batch.
func (p *Printer) SolvedRows(format RowFormat) Rows[record.Row] {
	type column = terminal.Column[record.Row]
	return newRows(p, format,
		column{Title: "NAME", Cell: func(r record.Row) string { return r.Name }},
		column{Title: "N", Right: true, Cell: func(r record.Row) string { return number(r.N) }},
		column{Title: "VERDICT", Cell: func(r record.Row) string { return string(r.Verdict) }},
		column{Title: "COUNT", Right: true, Cell: func(r record.Row) string { return string(r.Count) }},
		column{Title: "CPU", Right: true, Cell: func(r record.Row) string { return words.Seconds(r.CPUSeconds) }},
		column{Title: "NODES", Right: true, Cell: func(r record.Row) string { return fmt.Sprint(r.Nodes) }},
		column{Title: "SOLUTION", Cell: record.Row.SolutionText},
	)
}

// Grades prints those of a batch of answers.
func (p *Printer) Grades(format RowFormat) Rows[record.Grade] {
	type column = terminal.Column[record.Grade]
	return newRows(p, format,
		column{Title: "LINE", Right: true, Cell: func(g record.Grade) string { return number(g.Line) }},
		column{Title: "NAME", Cell: func(g record.Grade) string { return g.Name }},
		column{Title: "VERDICT", Cell: func(g record.Grade) string { return string(g.Verdict) }},
		column{Title: "REASON", Cell: func(g record.Grade) string { return g.Reason }},
	)
}

// Graded sums the grades up.
func (p *Printer) Graded(g compute.Graded) {
	if len(g.Ignored) > 0 {
		p.Notice("these fields mean nothing to queens, and were ignored: %s", strings.Join(g.Ignored, ", "))
	}
	m, scope := g.Marks, ""
	if g.Partial {
		scope = "stopped early, and the rest was not graded. The first "
	}
	p.Notice("%s%s: %d valid, %d invalid, %d malformed, %d out of time", scope,
		words.Count(m[record.Valid]+m[record.Invalid]+m[record.Malformed]+m[record.Undecided], "record"), m[record.Valid], m[record.Invalid], m[record.Malformed], m[record.Undecided])
}
