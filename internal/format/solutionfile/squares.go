package solutionfile

import (
	"slices"
	"strings"

	"github.com/queens/queens/internal/format/fen"
)

type axis uint8

const (
	noAxis axis = iota
	rowAxis
	columnAxis
)

var axes = map[string]axis{"row": rowAxis, "rows": rowAxis, "col": columnAxis, "cols": columnAxis, "column": columnAxis, "columns": columnAxis}

func isQueen(name string) bool { return name == "queen" || name == "queens" || name == "q" }

// square reads one in brackets, as an atom, as 1/2 or 1-2, or by its name in chess.
func (r *reader) square() bool {
	t, f := r.at(0), family{notation: asSquares, unit: 2, byColumn: r.columnFirst, loose: r.wordy}
	values, end := t.values, 1
	switch name := strings.ToLower(strings.TrimRight(t.text, digits)); {
	case t.kind == pair:
		f.perLine = r.wordy // In prose, it may count steps.
	case r.are(0, opener, numbers, closer) && r.n != 2:
		values, end, f.perLine = r.at(1).values, 3, r.isLog()
	case t.kind != opener && r.at(1).text == "(" && r.at(1).glued:
		// Among atoms, those of other lengths are no lists.
		if f.name, values, end = r.variable(); len(values) != 2 && len(values) != r.n && end > 1 && (r.are(-1, closer) || r.at(end+1).text == "(") {
			r.taken += end
			return true
		}
	case t.kind == word && len(values) == 1 && (len(name) == 1 || len(name) == 2 && name[0] == 'q') && name[len(name)-1]-'a' < 26:
		values, f.notation, f.byColumn = []int32{max(0, int32(r.n)+1-values[0]), int32(name[len(name)-1]-'a') + 1}, asChess, false
	default:
		return false
	}
	if len(values) != 2 || slices.Min(values) < 0 {
		return false
	}
	r.gather(f, values...)
	return r.use(end)
}

// A half is a row or a column, or a list of them, that waits for the other.
type half struct {
	axis
	values []int32
}

// namedSquares reads a row and a column that each follow their word, in either order, or a list of each.
// The two words alone in brackets give the order of the pairs that follow.
func (r *reader) namedSquares() bool {
	this, end := half{axes[r.at(0).name()], r.at(0).values}, 1
	if this.axis == noAxis {
		return false
	} else if r.are(-1, opener, word, word, closer) && axes[r.at(1).name()] == rowAxis+columnAxis-this.axis {
		r.isOrderUnclear = r.other.namesOrder && (r.isOrderUnclear || r.columnFirst != (this.axis == columnAxis))
		r.columnFirst, r.other.namesOrder = this.axis == columnAxis, true
	}
	for ; this.values == nil && end < 4 && slices.Contains([]tokenKind{link, opener, numbers}, r.at(end).kind); end++ {
		this.values = r.at(end).values
	}
	other := r.half
	if len(this.values) != 1 && len(this.values) != r.n || slices.Min(this.values) < 0 {
		return false
	} else if r.half = (half{this.axis, slices.Clone(this.values)}); other.axis == this.axis || len(other.values) != len(this.values) {
		// A list that only numbers the rows, or the columns above those, is no solution.
		return (this.axis == rowAxis || isRule(r.ahead) || strings.Contains(strings.ToLower(r.ahead), "row")) && isHeading(this.values, r.n) && r.use(end)
	}
	for i, value := range this.values {
		r.gather(family{notation: asNamed, unit: 2, loose: true, byColumn: other.axis == columnAxis}, other.values[i], value)
	}
	r.half, r.other.hasNamedSquare = half{}, true
	return r.use(end)
}

// readSquares takes pairs, or the squares of a grid that each have a 1 or a 0. Both numbers have the same base.
func (r *reader) readSquares(f family, values []int32, line int32) {
	if r.isOrderUnclear && f.notation == asSquares {
		r.reject(line, "it names both (row, column) and (column, row), so the order of its pairs is not clear")
		return
	}
	var all, squares []int32
	for one := range slices.Chunk(values, f.unit) {
		if all = append(all, one[:2]...); f.unit == 2 || one[2] == 1 {
			squares = append(squares, one[:2]...)
		}
	}
	if guessed := r.Base == GuessBase && countsFromZero(all, r.n); f.notation == asChess {
		r.note("names chess squares, whose rank 1 was read as the bottom row")
	} else if r.FromZero = r.FromZero || guessed; (guessed || r.Base == 0) && f.notation != asModel {
		for i := range squares {
			squares[i]++
		}
	}
	if f.notation == asSquares && f.name != "" && !isQueen(f.name) {
		r.note("has no atoms named queen, so those named " + f.name + " were read as the queens")
	}
	r.addSquares(squares, kind{notation: f.notation, loose: f.loose}, line)
}

// position reads FEN, and the fields that may follow it.
func (r *reader) position() bool {
	t, end := r.at(0), 1
	size, queens, err := fen.Parse(t.text)
	var squares []int32
	for _, s := range queens {
		squares = append(squares, int32(s.Row), int32(s.Column))
	}
	switch {
	case err != nil:
		r.reject(t.line, "%v", err)
	case size != r.n:
		r.rejectLength(t.line, size, "rank")
	default:
		r.addSquares(squares, kind{notation: asPosition}, t.line)
	}
	if side := r.at(1).text; (side == "w" || side == "b") && r.are(4, numbers) {
		end = 5
	}
	return r.use(end)
}
