package record

import (
	"bytes"
	"strings"

	"github.com/queens/queens/solver"
)

// Title names a problem by its files, or else by its size and constraints.
func Title(p solver.Problem, names []string) string {
	if len(names) > 0 && !p.IsPlain() {
		return strings.Join(names, ", ")
	}
	return p.String()
}

// openSquares draws a constrained board on one line, with / between its rows.
func openSquares(p solver.Problem) string {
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
