// Package solutionfile writes solutions in the forms that users want, and reads and judges theirs.
package solutionfile

import (
	"bufio"
	"fmt"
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
}

// A Style says how solutions look.
type Style struct {
	Format   Format
	Title    string // names the problem on a picture
	Colorful bool   // allows a terminal's colour codes
}

// NewWriter returns a writer of a problem's solutions.
func NewWriter(out io.Writer, p solver.Problem, style Style) *Writer {
	w := &Writer{out: bufio.NewWriterSize(out, 64<<10), closing: func() string { return "" }}
	switch style.Format {
	case Text:
		w.write = w.numbers("", ' ', "\n")
	case JSONL:
		w.write = w.numbers("[", ',', "]\n")
	case CSV:
		_, _ = w.out.WriteString(csvHeader("row", p.Size())) // the buffer keeps any error
		w.write = w.numbers("", ',', "\n")
	case Board:
		w.write = w.between("", "\n", func(s solver.Solution) string { return drawBoard(p, s, style.Colorful) })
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

// Close ends the output.
func (w *Writer) Close() error {
	_, _ = w.out.WriteString(w.closing()) // the buffer keeps any error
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

// blocked reports whether to draw a square as blocked. The rest of a given
// queen's row is closed too, but crossing it out would only be noise.
func blocked(p solver.Problem, square solver.Square) bool {
	if p.Open(square) {
		return false
	}
	open := 0
	for column := range p.Size() {
		if p.Open(solver.Square{Row: square.Row, Column: column + 1}) {
			open++
		}
	}
	return open != 1
}

func drawBoard(p solver.Problem, s solver.Solution, colorful bool) string {
	var board strings.Builder
	for row, queen := range s {
		var cells []string
		for column := range s {
			plain, fancy := ".", "·"
			if column+1 == int(queen) {
				plain, fancy = "Q", "♛"
			} else if blocked(p, solver.Square{Row: row + 1, Column: column + 1}) {
				plain, fancy = "X", "×"
			}
			cells = append(cells, plain)
			if colorful {
				fmt.Fprintf(&board, "\x1b[38;5;16;48;5;%dm %s \x1b[0m", [...]int{223, 137}[(row+column)%2], fancy)
			}
		}
		if !colorful {
			board.WriteString(strings.Join(cells, " "))
		}
		board.WriteByte('\n')
	}
	return board.String()
}
