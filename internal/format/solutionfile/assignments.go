package solutionfile

import (
	"slices"
	"strings"
)

// variable reads a name and its indices, as in q3, x_1_2, q[3], x[1][2] and queen(1,2). It returns the place after them.
func (r *reader) variable() (name string, indices []int32, end int) {
	name, indices = r.at(0).name(), r.at(0).values
	for end = 1; r.are(end, opener, numbers, closer) && r.at(end).glued && end < 9; end += 3 {
		if end == 1 {
			name, indices = strings.ToLower(r.at(0).text), nil
		}
		indices = append(indices, r.at(end+1).values...)
	}
	return name, indices, end
}

// assignment reads `name index = value`. One index is a row and its value a column. Two are a square, with 1 for a queen.
func (r *reader) assignment() bool {
	f := family{notation: asAssignments, unit: 2, byColumn: r.ByColumn, loose: true}
	indices, at := r.at(0).values, 1
	if r.at(0).kind != numbers {
		f.name, indices, at = r.variable()
	} else if label := r.at(-1); label.kind == word && r.at(1).text != "-" {
		// As in "Row 1: 2", a word before the index must name it.
		if f.name = label.name(); axes[f.name] == noAxis && !isQueen(f.name) {
			return false
		}
		f.byColumn = axes[f.name] == columnAxis || f.byColumn && axes[f.name] != rowAxis
	}
	if t := r.at(at); t.glued && t.kind == word && strings.HasPrefix(t.text, ".") || t.text == "*" {
		at++ // x[1,2].val, or a MIP solver's mark for an integer
	}
	// With no sign between them, a variable and its value stand alone, or in the columns of a report.
	alone := r.are(-1, edge) && r.are(at+1, edge) || r.are(-1, opener) && r.are(at+1, closer)
	inReport := len(indices) == 2 && (r.are(-1, numbers) || r.are(at+1, opener, word))
	linked := f.name != "" && (alone || inReport)
	if r.are(at, link) {
		at, linked = at+1, true
	} else if r.are(at, opener, closer, word) { // SMT-LIB's "() Int"
		at, linked = at+3, true
	}
	inFormula := r.are(at+1, link) || r.are(at+1, marks, numbers) || r.are(-2, numbers, link, numbers) // such as 1 - 2 = -1
	switch values := r.at(at).values; {
	case !linked || !r.are(at, numbers) || inFormula || len(indices) == 0 || slices.Min(indices) < 0:
		return false
	case len(indices) == 1 && len(values) == 1:
		r.gather(f, indices[0], values[0])
	case len(indices) == 2 && f.name != "" && (values[0] == 0 || values[0] == 1):
		f.notation, f.unit = asGrid, 3
		r.gather(f, indices[0], indices[1], values[0])
	default:
		return false
	}
	return r.use(at + 1)
}

// readAssignments orders values by their indices, which have a base of their own.
func (r *reader) readAssignments(f family, values []int32, line int32) {
	columns, lowest := slices.Repeat([]int32{empty}, r.n), int32(1)
	for one := range slices.Chunk(values, 2) {
		lowest = min(lowest, one[0])
	}
	for one := range slices.Chunk(values, 2) {
		if row := int(one[0] - lowest); row >= r.n || columns[row] != empty || one[1] < 0 {
			r.reject(line, "a solution gives one column to each of %d indices, but the index %d or its value does not fit", r.n, one[0])
			return
		}
		columns[one[0]-lowest] = one[1]
	}
	r.add(columns, kind{notation: asAssignments, byColumn: f.byColumn}, line)
}

// literals reads a part of a SAT model: a line marked v, or the variables in their order, some of them negated. A 0 ends it.
// The square in row r and column c is the variable n·(r−1)+c.
func (r *reader) literals() bool {
	values, n := r.at(0).values, int32(r.n)
	isMarked := r.at(-1).text == "v" && r.are(-2, edge) && r.are(1, edge)
	isOrdered := len(values) > r.n && values[0]*values[0] == 1 && (values[1]*values[1] == 4 || n == 1 && values[1] == 0)
	if !isMarked && !isOrdered || slices.Min(values) <= empty || slices.Min(values) >= 0 && n > 1 && !r.block.has(asModel) {
		return false
	}
	for _, literal := range values {
		if variable := max(literal, -literal) - 1; literal == 0 {
			r.endBlock()
		} else {
			r.gather(family{notation: asModel, unit: 3}, variable/n+1, variable%n+1, min(max(literal, 0), 1))
		}
	}
	return r.use(1)
}
