package solutionfile

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/textfile"
)

// The limits of a file of solutions. They admit every solution of n=16 as text.
const (
	MaxBytes     = 1 << 30
	MaxSolutions = 20_000_000
	longestLine  = 64 << 20 // or 32 bytes for each row, if that is more
)

// A Base is the number of the first row and column.
type Base int

// GuessBase leaves that to what the solutions show.
const GuessBase Base = -1

// A reader sorts a solver's output into solutions, other text, and things that look like solutions but are none.
//
// A line is made plain (respell.go) and cut into runs of cells (cells.go), and each run is sorted by its shape (runs.go). Rows of a drawing,
// squares and single numbers are gathered until they make a solution. JSON objects and tables with a header are
// taken apart by the standard library, and their parts read in the same way.
type reader struct {
	File
	base  Base
	depth int // of readers within readers
	line  int
	used  bool // something on this line was more than other text

	scan    scanState
	drawing drawing
	squares squares
	singles singles
	object  object
	table   *table
	frame   frame

	doubtfulTitle    *Finding
	mayRepeat        bool    // the last solution has not yet been shown in a second notation
	numbers, earlier []int32 // scratch
}

// Read reads solutions of an n×n board. Only a limit, or a source that fails, is an error.
func Read(name string, text io.Reader, n int, base Base) (*File, error) {
	r := &reader{File: newFile(n), base: base}
	err := textfile.EachLine(name, text, max(longestLine, 32*n), func(line []byte, number int) error {
		r.line = number
		if r.readLine(line); len(r.lines) > MaxSolutions || len(r.columns) > MaxBytes {
			return fault.Invalid("%s:%d: more than the limit of %d solutions, or of 1 GiB of them", name, number, MaxSolutions)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	r.end()
	r.rebase(base)
	return &r.File, nil
}

// readWithin reads a text that is part of the present line.
func (r *reader) readWithin(text []byte) *File {
	const deepest = 12
	inner := &reader{File: newFile(r.n), base: r.base, depth: r.depth + 1, line: max(r.line, 1)}
	if inner.depth > deepest {
		inner.refuse(inner.line, "this is nested too deeply to read")
		return &inner.File
	}
	for line := range bytes.Lines(text) {
		inner.readLine(bytes.TrimRight(line, "\r\n"))
	}
	inner.end()
	return &inner.File
}

// adopt takes over what was read within a line.
func (r *reader) adopt(inner *File, line int) {
	for i, as := range inner.notations {
		r.add(inner.load(i, nil), as, line)
	}
	for _, finding := range inner.malformed {
		r.reject(line, "%s", finding.Message)
	}
	for _, text := range inner.Notes {
		r.note(text)
	}
	r.Malformed, r.FromZero = r.Malformed+inner.Malformed-len(inner.malformed), r.FromZero || inner.FromZero
}

var colorCodes = regexp.MustCompile("\x1b\\[[0-9;]*[A-Za-z]")

func (r *reader) readLine(line []byte) {
	if r.readUsualLine(line) {
		return
	}
	// NFKC undoes what editors do to plain text, such as turning three dots into an ellipsis.
	text := strings.TrimSpace(norm.NFKC.String(string(line)))
	if strings.Contains(text, "\x1b") {
		text = strings.TrimSpace(colorCodes.ReplaceAllString(text, ""))
	}
	r.used = text == ""
	rest := r.continueObject(text)
	if r.object.open() {
		return
	}
	rest = r.throughTable(rest)
	if r.scanLine(rest); !r.used {
		r.passOver(text, rest)
	}
	if !r.drawing.goesOn(r.line, text) {
		r.endDrawing()
	}
	if r.singles.lastLine != r.line {
		r.endSingles()
	}
}

// add stores a solution, unless it only shows the one before in another notation.
func (r *reader) add(columns []int32, as notation, line int) {
	r.used, r.drawing.ruler = true, noRuler
	if last := len(r.lines) - 1; r.mayRepeat && r.notations[last] != as && r.isSame(r.load(last, r.earlier), r.notations[last], columns, as) {
		r.note("shows solutions twice, in two notations, and each pair counts as one")
		r.mayRepeat = false
		return
	}
	r.store(columns, as, line)
	r.mayRepeat = true
}

func (r *reader) isSame(a []int32, aAs notation, b []int32, bAs notation) bool {
	if bAs == asColumns {
		a, aAs, b = b, bAs, a
	}
	shifted := func(by int32) bool { return slices.EqualFunc(a, b, func(x, y int32) bool { return x+by == y }) }
	if aAs != asColumns {
		return shifted(0)
	}
	return r.base != 0 && shifted(0) || r.base != 1 && shifted(1)
}

func (r *reader) reject(line int, format string, args ...any) {
	r.used = true
	r.refuse(line, format, args...)
}

func (r *reader) end() {
	before := r.Malformed
	r.endRun(false)
	r.endSquares()
	r.endDrawing()
	r.endSingles()
	if r.object.open() {
		r.reject(r.object.line, "%s", cutShort)
	} else if len(r.scan.groups) > 0 && r.Malformed == before {
		r.reject(r.scan.groups[0].line, "%s", cutShort)
	}
	r.judgeLoneNumbers()
	r.judgeTitle()
	if len(r.lines) > 1 && r.notations[0] == asColumns && isRuler(r.load(0, nil)) {
		r.note("may start with the numbers of its columns, but a line of numbers is judged: remove it if it is a header")
	}
}

const cutShort = "its brackets do not match: it may be cut short"
