package solutionfile

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
)

// A notation is a way of writing a solution.
type notation uint8

const (
	asColumns notation = iota // only these wait for the file's base; the others count from 1
	asSquares
	asDrawing
)

// A File holds what someone claims are solutions, and says what else there was.
type File struct {
	n, width int
	// columns are end to end, in width bytes each. Outside asColumns, 0 marks a row that has not exactly one queen.
	columns   []byte
	lines     []int32 // on which each starts
	notations []notation

	// Malformed counts what looks like a solution but is none of this board.
	Malformed int
	malformed []Finding
	// Skipped counts the lines of other text.
	Skipped      int
	FirstSkipped Finding
	// Notes say what was inferred, each once.
	Notes []string
	// FromZero says that the file was found to count from 0.
	FromZero bool
}

func newFile(n int) File {
	if n < math.MaxUint8-1 {
		return File{n: n, width: 1}
	}
	return File{n: n, width: 4}
}

func (f *File) stored(i int) []byte { return f.columns[i*f.n*f.width:][:f.n*f.width] }

// store cuts a column that is off the board to one that still is under either base.
func (f *File) store(columns []int32, as notation, line int) {
	for _, column := range columns {
		if column = min(column, int32(f.n)+1); f.width == 1 {
			f.columns = append(f.columns, byte(column))
		} else {
			f.columns = binary.BigEndian.AppendUint32(f.columns, uint32(column))
		}
	}
	f.lines, f.notations = append(f.lines, int32(line)), append(f.notations, as)
}

// load returns a solution as it was written.
func (f *File) load(i int, into []int32) []int32 {
	into = slices.Grow(into[:0], f.n)[:f.n]
	for row, stored := 0, f.stored(i); row < f.n; row++ {
		if f.width == 1 {
			into[row] = int32(stored[row])
		} else {
			into[row] = int32(binary.BigEndian.Uint32(stored[4*row:]))
		}
	}
	return into
}

func (f *File) dropLast() {
	last := len(f.lines) - 1
	f.columns, f.lines, f.notations = f.columns[:last*f.n*f.width], f.lines[:last], f.notations[:last]
}

func (f *File) refuse(line int, format string, args ...any) {
	if f.Malformed++; len(f.malformed) < MaxFindings {
		f.malformed = append(f.malformed, Finding{line, fmt.Sprintf(format, args...)})
	}
}

// FirstMalformed returns the first of the records that Malformed counts. There must be one.
func (f *File) FirstMalformed() Finding { return f.malformed[0] }

func (f *File) skip(line int, text string) {
	const longestShown = 60
	if f.Skipped++; f.Skipped == 1 || line < f.FirstSkipped.Line {
		f.FirstSkipped = Finding{line, fmt.Sprintf("%.*s", longestShown, strings.TrimSpace(text))}
	}
}

func (f *File) note(text string) {
	const mostNotes = 10
	if len(f.Notes) < mostNotes && !slices.Contains(f.Notes, text) {
		f.Notes = append(f.Notes, text)
	}
}

// countsFromZero is the guess for one solution: it has a 0, and no n.
func countsFromZero(numbers []int32, n int) bool {
	return slices.Contains(numbers, 0) && !slices.Contains(numbers, int32(n))
}

// rebase shifts the lists of columns if they count from 0. They are taken to if most of them plainly do.
func (f *File) rebase(base Base) {
	var columns []int32
	lists, fromZero := 0, 0
	for i, as := range f.notations {
		if as == asColumns && base == GuessBase {
			if lists, columns = lists+1, f.load(i, columns); countsFromZero(columns, f.n) {
				fromZero++
			}
		}
	}
	guessed := 2*fromZero > lists
	if f.FromZero = f.FromZero || guessed; !guessed && base != 0 {
		return
	}
	for i, as := range f.notations {
		for stored := f.stored(i); as == asColumns && len(stored) > 0; stored = stored[f.width:] {
			if f.width == 1 {
				stored[0]++
			} else {
				binary.BigEndian.PutUint32(stored, binary.BigEndian.Uint32(stored)+1)
			}
		}
	}
}
