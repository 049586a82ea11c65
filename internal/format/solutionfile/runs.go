package solutionfile

import (
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/words"
)

// A run is cells that stand together, with what stood around them.
type run struct {
	cells  []cell
	line   int
	closed bool   // by its bracket
	name   string // before that bracket
}

func isKind(kinds ...cellKind) func(cell) bool {
	return func(c cell) bool { return slices.Contains(kinds, c.kind) }
}

func count(cells []cell, is func(cell) bool) (found int) {
	for _, c := range cells {
		if is(c) {
			found++
		}
	}
	return found
}

// endRun sorts the cells that have been read.
func (r *reader) endRun(closed bool) {
	s := &r.scan
	if len(s.run) == 0 {
		return
	}
	found := run{cells: s.run, line: s.line, closed: closed}
	if closed {
		found.name = s.groups[len(s.groups)-1].name
	}
	// The number of an item in a list, as in "1. 2 4 1 3".
	if first := found.cells[0]; len(found.cells) == r.n+1 && first.kind == wholeNumber && strings.HasSuffix(first.text, ".") && !strings.HasSuffix(found.cells[1].text, ".") {
		found.cells = found.cells[1:]
	}
	numbers, hasWords := count(found.cells, isKind(wholeNumber)), slices.ContainsFunc(found.cells, isKind(word))
	switch {
	case !s.keyed && r.readRows(found):
	case numbers == len(found.cells):
		r.readNumbers(found)
	default:
		r.readMixed(found)
	}
	if hasWords && len(s.groups) > 0 {
		s.groups[len(s.groups)-1].hasWords = true
	}
	s.labelled, s.wordy = numbers == 1 && len(found.cells) == 1, s.wordy || hasWords
	s.run, s.gap, s.keyed = s.run[:0], false, false
}

func (r *reader) readNumbers(found run) {
	cells, s := found.cells, &r.scan
	alone := len(cells) == 1 && len(s.groups) == 0 && s.bare == cells[0].text
	switch {
	case s.gap:
		r.reject(found.line, "an empty cell lies between two numbers")
	case s.keyed && len(cells)%2 == 0:
		for pair := range slices.Chunk(cells, 2) {
			r.addPair("", pair, found.line, len(s.groups))
		}
	case r.readIndexedRow(found):
	case len(cells) == 2 && (found.name != "" || r.n != 2):
		r.addPair(found.name, cells, found.line, r.depthAround(found))
		if !found.closed {
			r.squares.prose = "" // With no brackets, it may be a list that was cut short.
		}
	case len(cells) == r.n && (r.n > 1 || alone || found.closed && found.name == ""):
		r.addColumns(found)
	case alone:
		r.addSingle(cells[0])
	case len(cells) == 1 && (found.line == r.line || !found.closed), found.name != "" && s.hasAtoms:
		// This is a label, an index, a statistic or an atom of another kind.
	default:
		r.rejectLength(found.line, len(cells), "number")
	}
}

// depthAround is how many brackets are open around a run's own.
func (r *reader) depthAround(found run) int {
	if found.closed {
		return len(r.scan.groups) - 1
	}
	return len(r.scan.groups)
}

func (r *reader) rejectLength(line, length int, noun string) {
	r.reject(line, "%s, but a solution of this board has %d", words.Count(length, noun), r.n)
}

func valuesOf(cells []cell) []int32 {
	values := make([]int32, len(cells))
	for i, c := range cells {
		values[i] = c.value
	}
	return values
}

func (r *reader) addColumns(found run) {
	columns := valuesOf(found.cells)
	if found.closed || !isRuler(columns) {
		r.add(columns, asColumns, found.line)
	} else {
		r.addRuler(columns, found.line)
	}
}

// readMixed looks for a solution among words. It refuses what has nearly the shape of one.
func (r *reader) readMixed(found run) {
	const fewest = 3 // numbers or squares in a row that are more than prose
	before, isNumber := len(r.lines)+r.Malformed, isKind(wholeNumber, otherNumber)
	for rest := found.cells; len(rest) > 0; {
		same := isKind(rest[0].kind)
		if isNumber(rest[0]) {
			same = isNumber
		}
		length := slices.IndexFunc(rest, func(c cell) bool { return !same(c) })
		if length < 0 {
			length = len(rest)
		}
		part := run{cells: rest[:length], line: found.line}
		rest = rest[length:]
		switch bad := slices.IndexFunc(part.cells, isKind(otherNumber)); {
		case length == 1 && part.cells[0].kind == chessSquare && r.isLoneSquare(part.cells[0]):
			r.reject(found.line, "a chess square stands alone: put those of a solution on one line")
		case length == r.n && len(found.cells) == r.n+1 && strings.EqualFold(found.cells[0].text, "row") && isRuler(valuesOf(part.cells)):
			r.skip(found.line, r.scan.whole) // the heading of a table
			r.used = true
			return
		case length < min(fewest, len(found.cells)) || length < min(fewest, r.n):
		case part.cells[0].kind == chessSquare:
			r.readChessSquares(part)
		case !isNumber(part.cells[0]) || length < fewest:
		case bad >= 0:
			r.rejectCell(found.line, part.cells[bad])
		case !r.readRows(part):
			r.readNumbers(part)
		}
	}
	if len(r.lines)+r.Malformed > before || r.drawing.lastLine == r.line && len(r.drawing.rows) > 0 {
		return
	}
	for _, is := range []func(cell) bool{isNumber, isKind(chessSquare)} {
		// A slip leaves most of a solution as it was.
		most := count(found.cells, is)
		if len(found.cells) == r.n && most >= 2 && most < r.n && (2*most > r.n || 2*most == r.n && is(found.cells[0])) {
			r.rejectCell(found.line, found.cells[slices.IndexFunc(found.cells, func(c cell) bool { return !is(c) })])
			return
		}
	}
	if drawn := textOf(slices.DeleteFunc(slices.Clone(found.cells), func(c cell) bool { return c.kind != marks })); r.n >= fewest && looksDrawn(drawn) && len([]rune(drawn)) >= r.n {
		r.reject(found.line, "a drawn row stands among other words")
	}
}

func (r *reader) rejectCell(line int, c cell) {
	r.reject(line, "unexpected %.20q: a solution is the column of each row's queen, as in 2 4 1 3", c.text)
}

func textOf(cells []cell) string {
	var text strings.Builder
	for _, c := range cells {
		text.WriteString(c.text)
	}
	return text.String()
}
