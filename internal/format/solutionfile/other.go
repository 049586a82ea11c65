package solutionfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// otherText is what no parser has taken of the present line.
type otherText struct {
	cells          int     // numbers, words and marks
	numbers        []int32 // the first of them
	word           string  // the last
	besideRecord   bool
	hasNamedSquare bool
	namesOrder     bool // of pairs
}

func (r *reader) passOver() {
	t, o := r.at(0), &r.other
	if r.taken++; len(t.values) > 0 {
		values := trimEmpty(t.values)
		o.cells, o.numbers = o.cells+len(values), append(o.numbers, values[:min(len(values), 4*r.n-len(o.numbers))]...)
	} else if t.kind == word || t.kind == marks || t.kind == object {
		o.cells, o.word = o.cells+1, t.text
	}
}

// endLine skips a line that had no record, unless it has as many different columns as a solution would.
// So a notation that is not known is a finding too.
func (r *reader) endLine(line Finding) {
	o, at := &r.other, int32(line.Line)
	if len(r.block.families) > 0 {
		r.endLineOfBlock(line)
	}
	switch columns := o.numbers; {
	case o.besideRecord || o.cells == 0:
	case isHeading(columns, r.n):
		r.headingLine = at
		r.skip(at, line.Message)
	case r.n > 3 && o.cells == r.n && len(columns) == r.n-1 && !r.isLog() && mostlyOnBoard(columns, r.n):
		r.rejectCell(at, o.word)
	case len(columns) >= r.n && !r.isLog() && mostlyOnBoard(columns, r.n) && len(slices.Compact(slices.Sorted(slices.Values(columns)))) >= max(3, r.n-r.n/4):
		r.reject(at, "this may be a solution, but in no known notation: write the column of each row's queen, as in 2 4 1 3")
	default:
		r.status |= statusLines[phrase(line.Message)]
		r.skip(at, line.Message)
	}
	// Half a square waits for the next line only if this one had nothing else.
	if o.hasNamedSquare || line.Message == "" {
		r.half = half{}
	}
	*o = otherText{numbers: o.numbers[:0]}
}

// A loneNumber has a line to itself. The size, the number of solutions and that of the next one pass as other text.
type loneNumber struct {
	line                   int32
	value, solutionsBefore int
}

const cutShort = "its brackets do not match: it may be cut short"

func (r *reader) endText() {
	before := r.Malformed
	r.endBlock()
	if open := slices.IndexFunc(r.brackets, func(line int32) bool { return line > 0 }); open >= 0 && r.Malformed == before {
		r.reject(r.brackets[open], "%s", cutShort)
	}
	for _, lone := range r.loneNumbers {
		if lone.value == r.n && lone.solutionsBefore == 0 || lone.value == len(r.lines) || lone.value == lone.solutionsBefore+1 && lone.value <= len(r.lines) {
			r.skip(lone.line, strconv.Itoa(lone.value))
		} else {
			r.rejectLength(lone.line, 1, "number")
		}
	}
}

// A status is what a solver's own lines say of the solutions.
type status uint8

const hasNone, hasSome status = 1, 2

var statusLines = map[string]status{
	"sat": hasSome, "satisfiable": hasSome, "s satisfiable": hasSome,
	"unsat": hasNone, "unsatisfiable": hasNone, "s unsatisfiable": hasNone, "infeasible": hasNone, "status infeasible": hasNone, "model is infeasible": hasNone,
	"problem has no primal feasible solution": hasNone, "lp has no primal feasible solution": hasNone, "problem has no integer feasible solution": hasNone,
}

// phrase returns the start of a text in lower case, with a space for each run of signs.
func phrase(text string) string {
	const longest = 200
	isSign := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	if text = strings.TrimFunc(text, isSign); len(text) > longest {
		return "too long"
	}
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), isSign), " ")
}

// saysNone reports whether a text with no record says that there is no solution. Prolog says "false." after its last
// solution too, so that counts only alone.
func (f *File) saysNone() bool {
	return f.Skipped == f.headers || f.status == hasNone || f.Skipped == 1 && f.FirstSkipped.Message == "false."
}
