package solutionfile

import (
	"bytes"
	"slices"
	"strings"
)

func (r *reader) advance() {
	r.ahead, r.hasAhead = r.source.Next()
	r.ahead = bytes.TrimSpace(r.ahead)
}

// usualLine is a short cut for the lines that large files are made of: n numbers, maybe in brackets, or a row of dots
// and a queen. It gives what the long way would.
func (r *reader) usualLine(line []byte) bool {
	if r.n < 4 || len(line) < r.n || r.table != nil && !r.table.isPlain() {
		return false
	} else if line[0] == '[' && line[len(line)-1] == ']' {
		line = line[1 : len(line)-1]
	}
	cells, isRow := slices.Grow(r.cells[:0], r.n), line[0] == '.' || line[0] == 'Q'
	for at := 0; at < len(line) && len(cells) <= r.n; {
		cell, from := int32(0), at
		for ; at < len(line) && line[at]-'0' <= 9; at++ {
			cell = 10*min(cell, 1e8) + int32(line[at]-'0')
		}
		if isRow && at == from && (line[at] == '.' || line[at] == 'Q') {
			cell, at = rune(line[at]), at+1
		} else if isRow || at == from {
			return false
		}
		for cells, from = append(cells, cell), at; at < len(line) && (line[at] == ' ' || line[at] == '\t' || line[at] == ',' && at == from); {
			at++
		}
	}
	if r.cells = cells; len(cells) != r.n || slices.Max(cells) < 2 || countsUp(cells, r.n) {
		return false
	} else if isRow {
		r.gather(family{notation: asDrawing}, cells...)
		r.content = someRecord
		r.endLine(Finding{int(r.line), string(line)})
	} else {
		r.addList(cells, family{byColumn: r.ByColumn}, r.line)
	}
	return true
}

// isHuge reports whether a line is longer than anyone dresses up. Junk must not take long.
func (r *reader) isHuge(line string) bool { return len(line) > 1<<20+32*r.n }

func (r *reader) plainLine() string {
	line := string(r.ahead)
	if r.advance(); r.isHuge(line) {
		return line
	}
	r.notePairOrder(line)
	return plain(line)
}

// joinedLine takes the next line. One that opens a bracket goes on for as long as commas and brackets show that it does.
// One that has only rows goes on in one that has only columns, and the other way round.
func (r *reader) joinedLine() string {
	var before strings.Builder
	line := r.plainLine()
	if named := labelOf(line); named != 0 {
		if line[0] == '|' && isRule(string(r.ahead)) {
			r.advance()
		}
		if named|labelOf(string(r.ahead)) == bothAxes {
			line += "\n" + r.plainLine()
		}
	}
	for open := opened(line); open > 0 && r.hasAhead && before.Len() < longestLine; open += opened(line) {
		next := string(r.ahead)
		goesOn := line == "" || next == "" || strings.ContainsAny(line[len(line)-1:], ",:[({") || next[0] == ',' || opened(next) < 0
		if !goesOn {
			break
		}
		before.WriteString(line + "\n")
		line = r.plainLine()
	}
	return before.String() + line
}

// labelOf returns the axis that is the only word of a line.
func labelOf(line string) axis {
	label := strings.Trim(line, digits+" \t,:=|[]*-")
	return axes[strings.ToLower(label[:min(len(label), len("columns")+1)])] & bothAxes
}

var nestings = [256]int{'(': 1, '[': 1, '{': 1, ')': -1, ']': -1, '}': -1}

// opened counts the brackets that a line opens outside quotes, less those that it closes.
func opened(line string) (open int) {
	for i, quoted := 0, false; i < len(line); i++ {
		if quoted = quoted != (line[i] == '"'); !quoted {
			open += nestings[line[i]]
		}
	}
	return open
}
