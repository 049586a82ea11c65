// Package solutionfile writes solutions in the forms that users want, and reads and judges theirs.
package solutionfile

import (
	"bufio"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/solver"
)

// A Format is a way of writing solutions.
type Format string

// The formats.
const (
	Text     Format = "text"
	JSONL    Format = "jsonl"
	CSV      Format = "csv"
	Board    Format = "board"
	LeetCode Format = "leetcode"
	SVG      Format = "svg"
)

// Formats lists the formats, the default first.
var Formats = []Format{Text, JSONL, CSV, Board, LeetCode, SVG}

// A Writer writes solutions of one problem. Nothing is complete before Close.
type Writer struct {
	out     *bufio.Writer
	written int64
	write   func(solver.Solution) error
	closing func() string
	held    func() string // what waits for more solutions
}

// A Style says how solutions look.
type Style struct {
	Format   Format
	Title    string // names the problem on a picture
	Colorful bool   // allows a terminal's colour codes
	// Columns is the width of a terminal, or 0 for a file or a pipe, whose boards stay bare for programs to read.
	Columns int
}

// NewWriter returns a writer of a problem's solutions.
func NewWriter(out io.Writer, p solver.Problem, style Style) *Writer {
	nothing := func() string { return "" }
	w := &Writer{out: bufio.NewWriterSize(out, 64<<10), closing: nothing, held: nothing}
	switch style.Format {
	case Text:
		w.write = w.numbers("", ' ', "\n")
	case JSONL:
		w.write = w.numbers("[", ',', "]\n")
	case CSV:
		_, _ = w.out.WriteString(csvHeader("row", p.Size())) // the buffer keeps any error
		w.write = w.numbers("", ',', "\n")
	case Board:
		marks := Marks(p)
		w.write = w.between("", "\n", func(s solver.Solution) string { return drawBare(marks, s) })
		if style.Columns > 0 {
			boards := &gallery{style: style, marks: marks}
			w.write, w.held = w.between("", "", boards.add), boards.rest
		}
	case LeetCode:
		w.write = w.between("[", ",\n ", leetCodeRows)
		w.closing = func() string { return "[]\n"[min(w.written, 1):] }
	case SVG:
		var boards []solver.Solution
		w.write = func(s solver.Solution) error {
			boards = append(boards, slices.Clone(s))
			if len(boards) > MaxSheet {
				return fault.Advise(fault.ChooseFewerBoards, fault.Invalid("a sheet has at most %d boards", MaxSheet))
			}
			return nil
		}
		w.closing = func() string { return drawSheet(p, style.Title, boards) }
	}
	return w
}

// Write adds a solution.
func (w *Writer) Write(s solver.Solution) error {
	err := w.write(s)
	w.written++
	return err
}

// Flush passes on what has been written so far.
func (w *Writer) Flush() error { return w.out.Flush() }

// Abandon passes on every solution, and leaves the output unfinished.
func (w *Writer) Abandon() { _, _ = w.out.WriteString(w.held()); _ = w.out.Flush() }

// Close ends the output.
func (w *Writer) Close() error {
	_, _ = w.out.WriteString(w.held() + w.closing()) // the buffer keeps any error
	return w.out.Flush()
}

// numbers writes columns from a table of digits, without a branch for their length.
func (w *Writer) numbers(opening string, separator byte, ending string) func(solver.Solution) error {
	type spelling struct {
		text   [4]byte
		length int
	}
	var spellings [256]spelling
	for column := range spellings {
		s := &spellings[column]
		s.length = copy(s.text[:], strconv.Itoa(column)+string(separator))
	}
	line := make([]byte, 4*(solver.MaxSize+2))
	start := copy(line, opening)
	return func(s solver.Solution) error {
		end := start
		for _, column := range s {
			*(*[4]byte)(line[end:]) = spellings[column].text
			end += spellings[column].length
		}
		_, err := w.out.Write(append(line[:end-1], ending...))
		return err
	}
}

func (w *Writer) between(opening, separator string, draw func(solver.Solution) string) func(solver.Solution) error {
	return func(s solver.Solution) error {
		_, err := w.out.WriteString(opening + draw(s))
		opening = separator
		return err
	}
}

func csvHeader(prefix string, n int) string {
	names := make([]string, n)
	for i := range names {
		names[i] = prefix + strconv.Itoa(i+1)
	}
	return strings.Join(names, ",") + "\n"
}

func leetCodeRows(s solver.Solution) string {
	rows := make([]string, len(s))
	for i, column := range s {
		rows[i] = strings.Repeat(".", int(column)-1) + "Q" + strings.Repeat(".", len(s)-int(column))
	}
	return `["` + strings.Join(rows, `","`) + `"]`
}
