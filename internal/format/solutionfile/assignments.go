package solutionfile

import (
	"cmp"
	"slices"
	"strings"
)

// A term is some numbers, and any name that they have.
type term struct {
	name  string
	cells []int32
	end   int // the place after it
}

// term reads one such as 3, q3, x_1_2, q[3], x[1][2] or queen(1,2). The word for an axis may stand apart: Row 1, "col": 2.
func (r *reader) term(at int) term {
	name := r.at(at).text[:strings.IndexAny(r.at(at).text+"0", digits)]
	t := term{strings.ToLower(strings.Trim(name, "_#")), r.at(at).cells, at + 1}
	isApart := axes[t.name] != 0 && len(t.cells) == 0
	if isApart && r.are(t.end, link) && !isQueen(t.name) {
		t.end++
	}
	if isApart && r.are(t.end, numbers) {
		return term{t.name, r.at(t.end).cells, t.end + 1}
	}
	for ; r.are(t.end, opener, numbers, closer) && (r.at(t.end).glued || isApart && !isQueen(t.name)) && len(t.cells) < 3; t.end += 3 {
		t.cells = slices.Concat(t.cells, r.at(t.end+1).cells)
	}
	return t
}

// variable tries the notations that start with a name and its indices.
func (r *reader) variable() bool {
	t := r.term(0)
	return len(t.cells) > 0 && slices.Min(t.cells) >= 0 && (r.namedSquares(t) || r.assignment(t) || r.atom(t))
}

// assignment reads `name index = value`. One index is a row and its value a column. Two are a square, with 1 for a queen.
func (r *reader) assignment(index term) bool {
	f, at := family{notation: asAssignments, name: index.name, byColumn: r.ByColumn, loose: true}, index.end
	if named := axes[f.name] & bothAxes; named != 0 && len(r.at(0).cells) == 0 {
		f.byColumn = named == columnAxis
	}
	if t := r.at(at); t.glued && strings.HasPrefix(t.text, ".") || t.text == "*" {
		at++ // x[1,2].val, or a MIP solver's mark for an integer
	}
	if r.are(at, link) {
		at++
	}
	// A word before a bare index makes it a label, as in "Thread 1: 2" or 12:01:02. With no sign, one index and its value stand alone.
	isLabel := f.name == "" && (r.are(-1, word) && r.at(1).text != "-" || r.at(0).glued && (r.are(-1, link) || r.are(-1, sign)))
	isLinked := at > index.end || len(index.cells) == 2 || r.are(at+1, edge) && r.are(-1, edge) || r.are(at+1, closer)
	switch values := r.at(at).cells; {
	case isLabel || !isLinked || !r.are(at, numbers) || r.are(at+1, marks, numbers): // a formula, such as 1 - 2
		return false
	case len(index.cells) == 1 && len(values) == 2 && r.are(at-1, link, numbers, link): // The next index follows, as in 1: 2, 2: 4.
		r.gather(f, index.cells[0], values[0])
		r.at(at).cells = values[1:]
		return r.use(at)
	case len(index.cells) == 1 && len(values) == 1 && !r.are(at+1, link):
		r.gather(f, index.cells[0], values[0])
	case len(index.cells) == 2 && r.are(0, word) && f.name != "":
		if f.notation = asGrid; values[0] == 0 {
			f.size = r.n * r.n // A grid that has a 0 has every square.
		}
		r.gather(f, index.cells[0], index.cells[1], values[0])
	default:
		return false
	}
	return r.use(at + 1)
}

// readAssignments orders values by their indices, which have a base of their own.
func (r *reader) readAssignments(f family, line int32) {
	slices.SortFunc(f.items, func(a, b item) int { return cmp.Compare(a.cells[0], b.cells[0]) })
	columns, first := make([]int32, r.n), min(f.items[0].cells[0], 1)
	for row, i := range f.items {
		if columns[row] = i.cells[1]; i.cells[0] != first+int32(row) || columns[row] < 0 {
			r.reject(line, "a solution gives one column to each of %d indices, but the index %d or its value does not fit", r.n, i.cells[0])
			return
		}
	}
	r.addList(columns, f, line)
}

// literals reads a part of a SAT model: a line marked v, or the variables in their order, some of them negated. A 0 ends it.
// The square in row r and column c is the variable n·(r−1)+c.
func (r *reader) literals() bool {
	cells, n := r.at(0).cells, int32(r.n)
	isMarked := r.at(-1).text == "v" && r.are(-2, edge) && r.are(1, edge)
	isOrdered := len(cells) > r.n && cells[0]*cells[0] == 1 && (n == 1 && cells[1] == 0 || n > 1 && cells[1]*cells[1] == 4 && cells[2]*cells[2] == 9)
	if !isMarked && !isOrdered || slices.Min(cells) == notWhole || slices.Min(cells) >= 0 && n > 1 && !r.block.has(asModel) {
		return false
	}
	for _, literal := range cells {
		if variable := max(literal, -literal) - 1; literal == 0 {
			r.endBlock()
		} else {
			r.gather(family{notation: asModel, size: r.n * r.n}, variable/n, variable%n, min(max(literal, 0), 1))
		}
	}
	return r.use(1)
}
