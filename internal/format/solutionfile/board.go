package solutionfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/solver"
)

// A Mark is what a problem says of a square.
type Mark int

// The marks.
const (
	Unmarked Mark = iota
	Blocked
	Given
)

// Marks returns those of each row. A row's only open square is a given queen's, and crossing out the rest would only be noise.
func Marks(p solver.Problem) [][]Mark {
	rows := make([][]Mark, p.Size())
	for row := range rows {
		marks, open := make([]Mark, p.Size()), []int{}
		for column := range marks {
			if p.Open(solver.Square{Row: row + 1, Column: column + 1}) {
				open = append(open, column)
			} else {
				marks[column] = Blocked
			}
		}
		if len(open) == 1 && p.Size() > 1 {
			clear(marks)
			marks[open[0]] = Given
		}
		rows[row] = marks
	}
	return rows
}

// drawBare draws a board as programs read it.
func drawBare(marks [][]Mark, s solver.Solution) string {
	var board strings.Builder
	for row, queen := range s {
		cells := slices.Repeat([]string{"."}, len(s))
		for column, mark := range marks[row] {
			if mark == Blocked {
				cells[column] = "X"
			}
		}
		cells[queen-1] = "Q"
		board.WriteString(strings.Join(cells, " ") + "\n")
	}
	return board.String()
}

// A gallery draws boards for a terminal, as many side by side as it has room for.
type gallery struct {
	style   Style
	marks   [][]Mark
	waiting [][]string // the lines of each board of the row that is not yet full
	started bool
}

const squareWidth, boardGap = 3, "   "

// boardWidth includes the numbers of the rows.
func (g *gallery) boardWidth() int { return squareWidth * (len(g.marks) + 1) }

// add returns a row of boards once it is full.
func (g *gallery) add(s solver.Solution) string {
	g.waiting = append(g.waiting, g.draw(s))
	if (len(g.waiting)+1)*(g.boardWidth()+len(boardGap))-len(boardGap) <= g.style.Columns {
		return ""
	}
	return g.rest()
}

// rest returns the boards that wait.
func (g *gallery) rest() string {
	if len(g.waiting) == 0 {
		return ""
	}
	var text strings.Builder
	if !g.started {
		text.WriteString(words.Safe(g.style.Title) + "\n")
	}
	for line := range g.waiting[0] {
		text.WriteByte('\n')
		parts := make([]string, len(g.waiting))
		for i, board := range g.waiting {
			parts[i] = board[line]
		}
		text.WriteString(strings.TrimRight(strings.Join(parts, boardGap), " "))
	}
	g.waiting, g.started = nil, true
	return text.String() + "\n"
}

func (g *gallery) draw(s solver.Solution) []string {
	lines := []string{"   "}
	for row, queen := range s {
		lines[0] += fmt.Sprintf("%2d ", row+1)
		line := fmt.Sprintf("%2d ", row+1)
		for column, mark := range g.marks[row] {
			line += g.square(mark, column+1 == int(queen), (row+column)%2 == 1)
		}
		lines = append(lines, line)
	}
	return append(lines, fmt.Sprintf("%-*s", g.boardWidth(), "    "+s.String()))
}

func (g *gallery) square(mark Mark, queen, dark bool) string {
	plain, fancy, ink, paper := " . ", " · ", 16, 223
	if dark {
		paper = 137
	}
	switch {
	case mark == Given:
		plain, fancy, ink, paper = "(Q)", " ♛ ", 231, 25
	case queen:
		plain, fancy = " Q ", " ♛ "
	case mark == Blocked:
		plain, fancy = " X ", " × "
	}
	if !g.style.Colorful {
		return plain
	}
	return fmt.Sprintf("\x1b[38;5;%d;48;5;%dm%s\x1b[0m", ink, paper, fancy)
}
