package solutionfile

import (
	"slices"
	"strings"
	"unicode"
)

// A content is the most that a line has.
type content uint8

const onlySigns, otherText, someRecord content = 0, 1, 2

// passOver takes a token that is no part of a record. A bracket around several items, or a tag, ends their block.
func (r *reader) passOver() {
	t := r.at(0)
	enclosesSeveral := r.block.inBracket > 1 || r.are(-1, closer) || r.are(-1, edge)
	isTag := t.text == "<" && r.are(1, word, sign) && len(r.at(1).text) > len("/td") // but none of a table
	switch {
	case t.kind == opener:
		r.block.inBracket = 0
	case t.kind == closer && enclosesSeveral, isTag:
		r.endBlock()
	case t.kind != closer && t.text != "":
		r.content = max(r.content, otherText)
	}
	r.taken++
}

// endLine skips a line that had no record, unless it has as many different columns as a solution would.
// So a notation that is not known is a finding too.
func (r *reader) endLine(line Finding) {
	if r.open > 0 || !r.wordy || r.content == someRecord { // A bracket in prose may never close.
		r.open = max(0, r.open+opened(line.Message))
	}
	if r.endLineOfBlock(line); r.content != onlySigns {
		r.status |= hasText
	}
	if r.content == otherText {
		r.skipOrDoubt(int32(line.Line), line.Message)
	}
	r.content, r.tokens = onlySigns, r.tokens[:0]
}

func (r *reader) skipOrDoubt(line int32, text string) {
	var columns []int32
	var others []string
	for _, t := range r.tokens {
		if t.kind == marks || t.kind == link || t.kind == word && len(t.cells) == 0 {
			others = append(others, t.text)
		} else {
			columns = append(columns, trimEmpty(t.cells)...)
		}
	}
	switch inDoubt := !r.isLog() && mostlyOnBoard(columns, r.n) && !countsUp(columns, r.n); {
	case inDoubt && r.n > 3 && len(columns) == r.n-1 && len(others) == 1:
		r.rejectCell(line, others[0])
	case inDoubt && len(columns) >= r.n && len(slices.Compact(slices.Sorted(slices.Values(columns)))) >= max(3, r.n-r.n/4):
		r.reject(line, "this may be a solution, but in no known notation: write the column of each row's queen, as in 2 4 1 3")
	default:
		r.status |= statusLines[phrase(text)]
		r.skip(line, text)
	}
}

// A status is what a solver's own lines say of the solutions.
type status uint8

const hasText, hasNone, hasSome status = 1, 2, 4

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
	return f.status == 0 || f.status == hasText|hasNone || f.Skipped == 1 && f.FirstSkipped.Message == "false."
}
