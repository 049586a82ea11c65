package ledgerfile

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"io"
)

// A Layout is the form of a ledger's lines.
type Layout struct {
	separator rune // 0 for JSON Lines
	columns   []column
}

// The layouts of new ledgers.
var (
	CSV   = Layout{',', firstColumns(len(columnNames))}
	JSONL = Layout{}
)

func firstColumns(count int) (columns []column) {
	for c := range column(count) {
		columns = append(columns, c)
	}
	return columns
}

// A Writer writes lines to a buffer.
type Writer struct {
	columns []column
	buffer  *bufio.Writer
	table   *csv.Writer // nil for JSON Lines
}

// NewWriter returns a writer that has not yet written a header.
func NewWriter(out io.Writer, layout Layout) *Writer {
	w := &Writer{columns: layout.columns, buffer: bufio.NewWriterSize(out, 1<<16)}
	if layout.separator != 0 {
		w.table = csv.NewWriter(w.buffer) // It takes that buffer for its own.
		w.table.Comma = layout.separator
	}
	return w
}

// WriteHeader names the columns, if the layout has any.
func (w *Writer) WriteHeader() error {
	if w.table == nil {
		return nil
	}
	return w.table.Write(columnNames)
}

// Write writes a line.
func (w *Writer) Write(l Line) error {
	if w.table == nil {
		return json.NewEncoder(w.buffer).Encode(l)
	}
	all, row := l.cells(), make([]string, len(w.columns))
	for i, c := range w.columns {
		row[i] = all[c]
	}
	return w.table.Write(row)
}

// Flush writes what is buffered. After an error, nothing more is written.
func (w *Writer) Flush() error { return w.buffer.Flush() }
