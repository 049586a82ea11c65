package solutionfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/queens/queens/internal/format/fen"
	"github.com/queens/queens/solver"
)

// An axis is what a word says that a number counts.
type axis uint8

const (
	rowAxis, columnAxis, queenAxis axis = 1, 2, 4
	bothAxes                            = rowAxis | columnAxis
)

var axes = map[string]axis{
	"row": rowAxis, "rows": rowAxis, "col": columnAxis, "cols": columnAxis, "column": columnAxis, "columns": columnAxis,
	"q": queenAxis, "queen": queenAxis, "queens": queenAxis,
}

func isQueen(name string) bool { return axes[name] == queenAxis }

var pairOrder = regexp.MustCompile(`[(\[](row, ?col\w*|col\w*, ?row)[)\]]`)

// notePairOrder heeds the last line that has (row, column) or (column, row).
func (r *reader) notePairOrder(line string) {
	var named axis
	for _, order := range pairOrder.FindAllString(strings.ToLower(line), -1) {
		named |= axes[order[1:4]]
	}
	r.pairOrder = cmp.Or(named, r.pairOrder)
}

func (r *reader) gatherPair(name string, loose bool, cells []int32) {
	r.gather(family{notation: asSquares, name: name, loose: loose, byColumn: r.pairOrder == columnAxis || r.pairOrder == 0 && r.ByColumn}, cells...)
}

// pair reads a square such as (1,2), 1/2 or 1-2. One alone in a log, or with no brackets in prose, may count steps.
func (r *reader) pair(cells []int32) bool {
	besideAnother := r.are(-1, pair) || r.are(1, pair) || r.are(-2, closer, opener) || r.are(1, closer, opener)
	if (r.isLog() || r.wordy && r.are(0, pair)) && !besideAnother {
		return false
	}
	r.gatherPair("", r.wordy && (r.are(0, pair) || r.are(1, closer)), cells) // Two bare numbers may be a list that was cut short.
	return r.use(1)
}

// atom reads a square such as queen(1,2), or b4 and Qb4 as in chess. Among atoms, those of other lengths are no lists.
func (r *reader) atom(t term) bool {
	file := strings.TrimPrefix(strings.TrimRight(strings.ToLower(r.at(0).text), digits), "q")
	switch isAtom := r.at(1).text == "(" && t.end > 1; {
	case isAtom && len(t.cells) == 2:
		r.gatherPair(t.name, true, t.cells)
	case isAtom && len(t.cells) != r.n && (r.are(-1, closer) || r.at(t.end+1).text == "("):
		r.taken += t.end
		return true
	case t.end == 1 && len(t.cells) == 1 && len(file) == 1 && int(file[0]-'a') <= min(r.n, 'z'-'a'):
		r.gather(family{notation: asChess, loose: true}, int32(r.n)-t.cells[0], int32(file[0]-'a'))
	default:
		return false
	}
	return r.use(t.end)
}

// namedSquares reads a row and a column that each follow their word, in either order, or a list of each.
// A queen's number stands for the one that a line does not name. A list that only numbers the rows is no solution.
func (r *reader) namedSquares(first term) bool {
	var second term
	for at := first.end; axes[first.name] != 0 && len(second.cells) == 0 && !r.are(at, edge); at++ {
		if r.are(at, word) || r.are(at, numbers) {
			second = r.term(at)
		}
	}
	a, b, count := axes[first.name], axes[second.name], len(first.cells)
	if a == queenAxis && b&bothAxes != 0 && r.are(second.end, edge) {
		a = bothAxes - b
	}
	if a|b != bothAxes || len(second.cells) != count || count != 1 && count != r.n || slices.Min(second.cells) < 0 {
		return a == rowAxis && countsUp(first.cells, r.n) && r.use(first.end)
	}
	for i, cell := range first.cells {
		r.gather(family{notation: asNamed, name: "row and column", loose: true, byColumn: a == columnAxis}, cell, second.cells[i])
	}
	return r.use(second.end)
}

// readSquares takes pairs, or the squares of a grid that each have a 1 or a 0.
// Rows and columns have the same base, unless each has its word.
func (r *reader) readSquares(f family, line int32) {
	var rows, columns []int32
	var squares []solver.Square
	for _, i := range f.items {
		if rows, columns = append(rows, i.cells[0]), append(columns, i.cells[1]); len(i.cells) == 2 || i.cells[2] == 1 {
			squares = append(squares, solver.Square{Row: int(i.cells[0]), Column: int(i.cells[1])})
		} else if i.cells[2] != 0 {
			r.reject(i.line, "a square of the grid has neither 0 nor 1")
			return
		}
	}
	var first solver.Square // the numbers of the top left one
	switch {
	case f.notation == asSquares && r.pairOrder == bothAxes:
		r.reject(line, "it names both (row, column) and (column, row), so the order of its pairs is not clear")
		return
	case f.notation == asChess:
		r.note("names chess squares, whose rank 1 was read as the bottom row")
	case f.notation == asNamed:
		first = solver.Square{Row: int(min(slices.Min(rows), 1)), Column: r.baseOf(columns)}
	case f.notation != asModel:
		base := r.baseOf(append(rows, columns...))
		first = solver.Square{Row: base, Column: base}
	}
	if f.notation == asSquares && f.name != "" && !isQueen(f.name) {
		r.note("has no atoms named queen, so those named %s were read as the queens", f.name)
	}
	r.addSquares(squares, first, f, line)
}

// baseOf returns the base of one solution's numbers.
func (r *reader) baseOf(numbers []int32) int {
	guessed := r.Base == GuessBase && countsFromZero(numbers, r.n)
	if r.FromZero = r.FromZero || guessed; guessed || r.Base == 0 {
		return 0
	}
	return 1
}

// addSquares stores the column of each row's queen, or 0 if it has not exactly one.
func (r *reader) addSquares(squares []solver.Square, first solver.Square, f family, line int32) {
	columns, seen := make([]int32, r.n), make([]bool, r.n)
	for _, s := range squares {
		switch row := s.Row - first.Row; {
		case row < 0 || row >= r.n: // Some row then lacks its queen.
		case seen[row]:
			columns[row] = 0
		default:
			columns[row], seen[row] = int32(cmp.Or(s.Column+1-first.Column, r.n+1)), true
		}
	}
	r.add(columns, kind{notation: f.notation, loose: f.loose, partial: len(squares) < r.n}, line)
}

// position reads FEN.
func (r *reader) position() bool {
	if !fen.Matches(r.at(0).text) {
		return false
	}
	switch size, queens, err := fen.Parse(r.at(0).text); {
	case err != nil:
		r.reject(r.at(0).line, "%v", err)
	case size != r.n:
		r.rejectLength(r.at(0).line, size, "rank")
	default:
		r.addSquares(queens, solver.Square{Row: 1, Column: 1}, family{notation: asPosition}, r.at(0).line)
	}
	if r.are(1, marks, numbers) { // whose move it is, and which
		r.taken += 2
	}
	return r.use(1)
}
