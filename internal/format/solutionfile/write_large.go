package solutionfile

import (
	"bufio"
	"io"
	"strconv"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

// A BoardWriter writes solutions of a board of any size. Nothing is complete before Close.
type BoardWriter interface {
	WriteColumns(solver.Columns) error
	Flush() error
	// Abandon passes on every solution, and leaves the output unfinished.
	Abandon()
	Close() error
}

// NewBoardWriter returns a *Writer if the board is small enough for one.
func NewBoardWriter(out io.Writer, b solver.Board, style Style) (BoardWriter, error) {
	if p, tooLarge := b.Problem(); tooLarge == nil {
		return NewWriter(out, p, style), nil
	}
	return newLargeWriter(out, b.Size, style.Format)
}

// WriteColumns is Write for a solution in the form of a large board's.
func (w *Writer) WriteColumns(columns solver.Columns) error {
	s := make(solver.Solution, len(columns))
	for row, column := range columns {
		s[row] = uint8(column)
	}
	return w.Write(s)
}

// A largeWriter has the formats that are lists of numbers.
type largeWriter struct {
	out             *bufio.Writer
	opening, ending string
	separator       byte
}

func newLargeWriter(out io.Writer, n int, format Format) (BoardWriter, error) {
	w := &largeWriter{out: bufio.NewWriterSize(out, 64<<10), separator: ',', ending: "\n"}
	switch format {
	case Text:
		w.separator = ' '
	case JSONL:
		w.opening, w.ending = "[", "]\n"
	case CSV:
		_, _ = w.out.WriteString(csvHeader("row", n)) // The buffer keeps any error.
	default:
		return nil, fault.Invalid("the format %s draws boards up to n=%d: use text, jsonl or csv", format, solver.MaxSize)
	}
	return w, nil
}

func (w *largeWriter) WriteColumns(columns solver.Columns) error {
	_, _ = w.out.WriteString(w.opening) // The buffer keeps any error.
	for row, column := range columns {
		if row > 0 {
			_ = w.out.WriteByte(w.separator)
		}
		_, _ = w.out.Write(strconv.AppendInt(w.out.AvailableBuffer(), int64(column), 10))
	}
	_, err := w.out.WriteString(w.ending)
	return err
}

func (w *largeWriter) Flush() error { return w.out.Flush() }

func (w *largeWriter) Abandon() { _ = w.out.Flush() }

func (w *largeWriter) Close() error { return w.out.Flush() }
