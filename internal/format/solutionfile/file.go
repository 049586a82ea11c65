package solutionfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/words"
)

// A notation is a way of writing a solution.
type notation uint8

const (
	asList notation = iota
	asAssignments
	asSquares
	asNamed // squares with a word for the row and one for the column
	asChess
	asGrid
	asModel
	asDrawing
	asPosition
	asHeading // a list that counts up, which beside a drawing only numbers its columns
)

// A kind says how a solution was written.
type kind struct {
	notation     notation
	waitsForBase bool // it is stored as it was written, until the whole file shows its base. Any other counts from 1.
	loose        bool // it stands among words
	partial      bool // it has fewer queens than rows
}

// A File holds what someone claims are solutions, and says what else there was.
type File struct {
	n, width int
	// columns are end to end, in width bytes each. Once the file is settled, 0 marks a row that has not exactly one queen.
	columns []byte
	lines   []int32 // on which each starts
	kinds   []kind
	status  status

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

func (f *File) store(columns []int32, k kind, line int32) {
	// Copying is much of a large file's time, and append would copy it five times.
	if more := len(f.lines); more == cap(f.lines) {
		f.columns, f.lines, f.kinds = slices.Grow(f.columns, len(f.columns)), slices.Grow(f.lines, more), slices.Grow(f.kinds, more)
	}
	f.columns, f.lines, f.kinds = f.encode(f.columns, columns), append(f.lines, line), append(f.kinds, k)
}

// encode cuts a column that is off the board to one that still is under either base.
func (f *File) encode(into []byte, columns []int32) []byte {
	for _, column := range columns {
		if column := min(uint32(column), uint32(f.n)+1); f.width == 1 {
			into = append(into, byte(column))
		} else {
			into = binary.BigEndian.AppendUint32(into, column)
		}
	}
	return into
}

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

func (f *File) isFull() bool { return len(f.lines) > MaxSolutions || len(f.columns) > MaxBytes }

// keep drops the other solutions. It asks about each once, in their order.
func (f *File) keep(wanted func(i int) bool) {
	kept := 0
	for i := range f.lines {
		if !wanted(i) {
			continue
		} else if kept < i {
			copy(f.stored(kept), f.stored(i))
			f.lines[kept], f.kinds[kept] = f.lines[i], f.kinds[i]
		}
		kept++
	}
	f.columns, f.lines, f.kinds = f.columns[:kept*f.n*f.width], f.lines[:kept], f.kinds[:kept]
}

func (f *File) reject(line int32, format string, args ...any) {
	if f.Malformed++; len(f.malformed) < MaxFindings {
		f.malformed = append(f.malformed, Finding{int(line), fmt.Sprintf(format, args...)})
	}
}

func (f *File) rejectLength(line int32, length int, noun string) {
	f.reject(line, "%s, but a solution of this board has %d", words.Count(length, noun), f.n)
}

func (f *File) rejectCell(line int32, text string) {
	f.reject(line, "unexpected %.20q: a solution is the column of each row's queen, as in 2 4 1 3", text)
}

// FirstMalformed returns the first of the records that Malformed counts. There must be one.
func (f *File) FirstMalformed() Finding { return f.malformed[0] }

func (f *File) skip(line int32, text string) {
	const longestShown = 60
	if f.Skipped++; f.Skipped == 1 || int(line) < f.FirstSkipped.Line {
		f.FirstSkipped = Finding{int(line), fmt.Sprintf("%.*s", longestShown, strings.TrimSpace(text))}
	}
}

func (f *File) note(format string, args ...any) {
	const mostNotes = 10
	if text := fmt.Sprintf(format, args...); len(f.Notes) < mostNotes && !slices.Contains(f.Notes, text) {
		f.Notes = append(f.Notes, text)
	}
}

// countsFromZero is the guess for one solution: it has a 0, and no n.
func countsFromZero(numbers []int32, n int) bool {
	return slices.Contains(numbers, 0) && !slices.Contains(numbers, int32(n))
}

// settle makes every solution give each row's column from 1. Lists count from 0 if most of them plainly do.
// A solution that only shows the one before in another notation is dropped.
func (f *File) settle(base Base) {
	columns, lead := make([]int32, f.n), 0 // of the lists that count from 0 over the others
	for i, k := range f.kinds {
		if k.waitsForBase && bytes.IndexByte(f.stored(i), 0) >= 0 && countsFromZero(f.load(i, columns), f.n) {
			lead++
		} else if k.waitsForBase {
			lead--
		}
	}
	guessed, mayRepeat := base == GuessBase && lead > 0, false
	f.FromZero = f.FromZero || guessed
	f.keep(func(i int) bool {
		if f.kinds[i].waitsForBase && (guessed || base == 0) {
			for row := range f.load(i, columns) {
				columns[row]++
			}
			f.encode(f.stored(i)[:0], columns)
		}
		twin := mayRepeat && f.kinds[i].notation != f.kinds[i-1].notation && bytes.Equal(f.stored(i), f.stored(i-1))
		if mayRepeat = !twin; twin {
			f.note("shows solutions twice, in two notations, and each pair counts as one")
		}
		return !twin
	})
}
