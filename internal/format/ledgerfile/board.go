package ledgerfile

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/queens/queens/solver"
)

// OpenSquares draws a constrained board on one line, with / between its rows. A plain board gives nothing.
func OpenSquares(p solver.Problem) string {
	if p.IsPlain() {
		return ""
	}
	rows := make([][]byte, p.Size())
	for row := range rows {
		rows[row] = bytes.Repeat([]byte("X"), p.Size())
		for column := range rows[row] {
			if p.Open(solver.Square{Row: row + 1, Column: column + 1}) {
				rows[row][column] = '.'
			}
		}
	}
	return string(bytes.Join(rows, []byte("/")))
}

// Problem returns the board that the line's unit belongs to.
func (l *Line) Problem() (solver.Problem, error) {
	plain, err := solver.Plain(l.N)
	if err != nil || l.Open == "" {
		return plain, err
	}
	var closed solver.Constraints
	rows := strings.Split(l.Open, "/")
	for row, squares := range rows {
		if len(rows) != l.N || len(squares) != l.N || strings.Trim(squares, ".X") != "" {
			return solver.Problem{}, fmt.Errorf("the open squares are not %d rows of %d, each . or X", l.N, l.N)
		}
		for column, square := range squares {
			if square == 'X' {
				closed.Blocked = append(closed.Blocked, solver.Square{Row: row + 1, Column: column + 1})
			}
		}
	}
	return plain.With(closed)
}
