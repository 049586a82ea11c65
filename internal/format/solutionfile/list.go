package solutionfile

import (
	"slices"
	"strings"
)

func trimEmpty(values []int32) []int32 {
	for len(values) > 0 && values[len(values)-1] == empty {
		values = values[:len(values)-1]
	}
	return values[max(0, slices.IndexFunc(values, func(value int32) bool { return value != empty })):]
}

// mostlyOnBoard tells columns, even wrong ones, from statistics.
func mostlyOnBoard(values []int32, n int) bool {
	on := slices.DeleteFunc(slices.Clone(values), func(v int32) bool { return v != missing && (v < 0 || int(v) > max(n, len(values))) })
	return 2*len(on) > len(values)
}

// isHeading reports whether numbers count the columns, from 0 or 1.
func isHeading(values []int32, n int) bool {
	for i, value := range values {
		if value != values[0]+int32(i) {
			return false
		}
	}
	return len(values) == n && n > 1 && (values[0] == 0 || values[0] == 1)
}

// list reads the column of each row's queen. Numbers that stand apart from words are a record, whatever their length.
func (r *reader) list() bool {
	t, n := r.at(0), r.n
	values, before, after := trimEmpty(t.values), r.at(-1).kind, r.at(1).kind
	alone, enclosed := before == edge && after == edge, before == opener && after == closer
	loose := before == word || before == closer || after == word || after == marks || after == link
	flawed := slices.IndexFunc(values, func(value int32) bool { return value < 0 })
	isRecord := len(values) == n && (enclosed || !r.wordy) || flawed < 0 && !r.wordy || mostlyOnBoard(values, n)
	// A line that is too short may go on in the next. One with two numbers is a square, unless it ends a longer one.
	endsList := slices.ContainsFunc(r.block.families, func(f family) bool { return f.notation == asList && len(f.values) > len(f.starts) })
	wraps := len(values) < n && (before == edge && after != word || len(values) > 2 && after == edge) && (len(values) != 2 || endsList)
	isIndex := enclosed && r.at(-1).glued && (r.at(-2).kind == word || r.at(-2).kind == marks)
	isMention := len(values) == 1 && (r.wordy || !wraps || flawed == 0) || loose && len(values) < 3
	isStatistic := r.isLog() && !enclosed && len(values) != n
	switch {
	case len(values) == 1 && n == 1 && (alone || enclosed && !isIndex):
		r.add(values, kind{notation: asList}, t.line)
	case !isRecord || len(values) == 0 || isMention || isStatistic:
		return false
	case flawed >= 0 && values[flawed] == empty:
		r.reject(t.line, "an empty cell lies between two numbers")
	case flawed >= 0:
		r.rejectCell(t.line, t.text)
	case alone && n > 3 && t.line == r.headingLine+1 && (len(values) == n+1 || r.indexed):
		// pandas and R print a table whose heading has no cell above the index.
		r.note("has an index before each solution, which was ignored")
		r.headingLine, r.indexed, r.block = t.line, true, block{}
		r.readFamily(family{notation: asList, unit: 1, values: values[1:], starts: []start{{line: t.line}}})
	case alone && isHeading(values, n) && r.block.has(asDrawing): // below it
		r.endBlock()
		return false
	case alone && isHeading(values, n):
		r.headingLine = t.line
		r.gather(family{notation: asHeading, unit: n}, values...)
	case len(values) == n:
		r.add(values, kind{notation: asList, loose: loose}, t.line)
	case alone && len(values) == 1 && len(t.text) >= max(n, 3) && !r.block.has(asList) && int(values[0]) > n:
		r.digitString(t)
	case wraps:
		r.gather(family{notation: asList, unit: 1}, values...)
	case len(values) == 2:
		r.gather(family{notation: asSquares, unit: 2, byColumn: r.columnFirst, loose: r.isLog()}, values...)
	default:
		r.rejectLength(t.line, len(values), "number")
	}
	return r.use(1)
}

// digitString reads a solution whose columns run together, if each must have one digit.
func (r *reader) digitString(t *token) {
	if text := strings.TrimSuffix(t.text, "."); len(text) == r.n && r.n <= len(digits) && strings.Trim(text, digits[:min(r.n+1, len(digits))]) == "" {
		columns := []int32(text)
		for i := range columns {
			columns[i] -= '0'
		}
		r.note("has a solution as one string of digits, and each was read as a column")
		r.add(columns, kind{notation: asList}, t.line)
	} else {
		r.reject(t.line, "%.20s may be a solution as one string of digits, but it is not clear where each column ends: put spaces between them", t.text)
	}
}
