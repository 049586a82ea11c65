package solutionfile

import (
	"slices"
	"strings"

	"github.com/queens/queens/solver"
)

func trimEmpty(cells []int32) []int32 {
	for len(cells) > 0 && cells[len(cells)-1] == empty {
		cells = cells[:len(cells)-1]
	}
	return cells[max(0, slices.IndexFunc(cells, func(cell int32) bool { return cell != empty })):]
}

// mostlyOnBoard tells columns, even wrong ones, from statistics. A −1 is a queen that was not placed.
func mostlyOnBoard(cells []int32, n int) bool {
	on := slices.DeleteFunc(slices.Clone(cells), func(cell int32) bool { return cell < -1 || int(cell) > max(n, len(cells)) })
	return 2*len(on) > len(cells)
}

// countsUp reports whether cells number the columns, from 0 or 1.
func countsUp(cells []int32, n int) bool {
	for i, cell := range cells {
		if cell != cells[0]+int32(i) {
			return false
		}
	}
	return len(cells) == n && n > 1 && (cells[0] == 0 || cells[0] == 1)
}

const cutShort = "its brackets do not match: it may be cut short"

// list reads the column of each row's queen. Numbers that stand apart from words are a record, whatever their length.
func (r *reader) list() bool {
	t, before, after := r.at(0), r.at(-1).kind, r.at(1).kind
	cells, loose := trimEmpty(t.cells), before == word || before == closer || after == word || after == marks || after == link
	// A line that is too short may go on in the next. One with two numbers is a square, unless it ends a longer one.
	endsList := func(f family) bool { return f.notation == asList && len(f.items) > 2 }
	wraps := len(cells) < r.n && !loose && (before == edge || after == edge) && (len(cells) != 2 || slices.ContainsFunc(r.block.families, endsList))
	switch {
	case len(cells) == 0 || r.onlyMentions(cells, loose):
		return false
	case slices.Max(cells) == empty:
		r.reject(t.line, "an empty cell lies between two numbers")
	case slices.Min(cells) < 0:
		r.rejectCell(t.line, t.odd)
	case countsUp(cells, r.n) && before != opener:
		r.gather(family{notation: asHeading, size: 1, loose: loose}, cells...)
	case len(cells) == r.n && before == opener && after == edge:
		r.reject(t.line, cutShort)
	case len(cells) == r.n:
		r.addList(cells, family{loose: loose, byColumn: r.ByColumn}, t.line)
	case len(cells) == 1 && len(t.text) >= max(r.n, 3) && int(cells[0]) > r.n:
		r.reject(t.line, "%.20s may be a solution as one string of digits, but it is not clear where each column ends: put spaces between them", t.text)
	case wraps:
		if r.wordy {
			r.endBlock() // A label starts another list.
		}
		for _, cell := range cells {
			r.gather(family{notation: asList}, cell)
		}
	case len(cells) == 2:
		return r.pair(cells)
	default:
		r.rejectLength(t.line, len(cells), "number")
	}
	return r.use(1)
}

// otherVariable passes over a list that has another name, once one has been named for the queens.
func (r *reader) otherVariable() bool {
	isVariable := r.are(-1, opener) && r.at(-2).text == "="
	if isVariable && isQueen(strings.ToLower(r.at(-3).text)) {
		r.hasQueensList = true
	} else if isVariable && r.hasQueensList {
		r.at(0).cells = nil // They raise no doubt either.
		r.passOver()
		return true
	}
	return false
}

// onlyMentions tells the numbers of labels, sentences and logs from a record.
func (r *reader) onlyMentions(cells []int32, loose bool) bool {
	switch enclosed := r.are(-1, opener, numbers, closer); {
	case len(cells) == 1 && r.n == 1 && enclosed:
		return r.are(-2, word) && r.at(-1).glued // an index
	case len(cells) == 1:
		return r.wordy || loose || cells[0] < 0 || r.are(1, opener) || !r.are(-1, edge) && r.at(-1).text != "-"
	case len(cells) == r.n && (enclosed || !r.wordy || !loose && !r.isLog()):
		return false
	case len(cells) == 2 && loose, len(cells) != r.n && !enclosed && !r.are(-1, link) && r.isLog():
		return true
	}
	return (r.wordy || slices.Min(cells) < 0) && !mostlyOnBoard(cells, r.n)
}

// addList stores columns as they were written, since their base is the whole file's. Rows by column are squares.
func (r *reader) addList(cells []int32, f family, line int32) {
	if !f.byColumn {
		r.add(cells, kind{notation: f.notation, loose: f.loose, waitsForBase: true}, line)
		return
	}
	squares := make([]solver.Square, r.n)
	for column, row := range cells {
		squares[column] = solver.Square{Row: int(row), Column: column}
	}
	r.addSquares(squares, solver.Square{Row: r.baseOf(cells)}, f, line)
}
