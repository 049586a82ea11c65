// Package request reads what flags, JSON and forms ask for. Whichever way a submission
// comes, it becomes an [Order], which is checked, planned and priced here and nowhere else.
package request

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/internal/format/sizes"
	"github.com/queens/queens/internal/format/textfile"
	"github.com/queens/queens/solver"
)

// A Board states problems by their sizes, by one size or by a file's text, with any further constraints.
type Board struct {
	Sizes     string   `json:"sizes,omitempty" example:"8..12" doc:"One size or several, as in 8,10..12."`
	N         *int     `json:"n,omitempty" doc:"One size."`
	File      string   `json:"file,omitempty" doc:"The text of a problem file."`
	Diagonals *int     `json:"diagonals,omitempty" minimum:"0" doc:"Takes only so many of the file's excluded diagonals."`
	ID        string   `json:"id,omitempty" doc:"Names the problem, as a file's name would."`
	Queens    [][2]int `json:"queens,omitempty" doc:"Squares that must hold a queen, as [row, column], counting from 1."`
	Blocked   [][2]int `json:"blocked,omitempty" doc:"Squares that must stay empty."`
}

// Statements returns what is stated, in order.
func (b Board) Statements() ([]problemfile.Statement, error) {
	statements, err := b.statements()
	for i := range statements {
		s := &statements[i]
		s.Queens, s.Blocked = slices.Concat(s.Queens, squares(b.Queens)), slices.Concat(s.Blocked, squares(b.Blocked))
	}
	return statements, err
}

// Problems returns them in the form that jobs take.
func (b Board) Problems() ([]Problem, error) {
	statements, err := b.Statements()
	problems := make([]Problem, len(statements))
	for i, stated := range statements {
		if problems[i].Problem, err = stated.Problem(); err != nil {
			return nil, fault.In(b.blame(stated), err)
		}
		if problems[i].Name = b.ID; stated.Listed {
			problems[i].Name = stated.Name
		}
	}
	return problems, err
}

// blame returns the field whose squares a statement cannot have, if one has such.
func (b Board) blame(s problemfile.Statement) fault.Field {
	refuses := func(c solver.Constraints) bool { return solver.Board{Size: s.Size, Constraints: c}.Check() != nil }
	switch {
	case refuses(solver.Constraints{}):
		return ""
	case refuses(solver.Constraints{Queens: squares(b.Queens)}):
		return "queens"
	case refuses(solver.Constraints{Blocked: squares(b.Blocked)}):
		return "blocked"
	}
	return ""
}

func (b Board) statements() (statements []problemfile.Statement, err error) {
	const longestID = 255
	hasFile := strings.TrimSpace(b.File) != ""
	switch given := slices.DeleteFunc([]bool{b.Sizes != "", b.N != nil, hasFile}, func(is bool) bool { return !is }); {
	case len(given) == 0:
		return nil, fault.Invalid("no problem is given: give sizes, n or a file")
	case len(given) > 1:
		return nil, fault.Invalid("give only one of sizes, n and a file")
	case len(b.ID) > longestID:
		return nil, fault.In("id", fault.Invalid("a problem's name has at most %d bytes", longestID))
	case hasFile:
		statements, err = b.readFile()
		return statements, fault.In("file", err)
	case b.Diagonals != nil:
		return nil, fault.Invalid("diagonals needs a file that lists some")
	case b.N != nil:
		return []problemfile.Statement{{Board: solver.Board{Size: *b.N}}}, nil
	}
	list, err := sizes.Parse(b.Sizes, solver.MaxSize)
	for _, size := range list {
		statements = append(statements, problemfile.Statement{Board: solver.Board{Size: size}})
	}
	return statements, fault.In("sizes", err)
}

// readFile takes as many problems as a list of sizes could have.
func (b Board) readFile() (statements []problemfile.Statement, err error) {
	diagonals := *cmp.Or(b.Diagonals, new(problemfile.AllDiagonals))
	for s, err := range problemfile.Parse(cmp.Or(b.ID, "file"), textfile.Decode(strings.NewReader(b.File)), diagonals) {
		if err != nil {
			return nil, err
		}
		if statements = append(statements, s); len(statements) > solver.MaxSize {
			return nil, fault.Invalid("a file here has at most %d problems: send several, or use queens submit", solver.MaxSize)
		}
	}
	if len(statements) == 0 {
		return nil, fault.Invalid("the file holds no problem")
	}
	return statements, nil
}

func squares(pairs [][2]int) []solver.Square {
	return record.List(pairs, func(pair [2]int) solver.Square { return solver.Square{Row: pair[0], Column: pair[1]} })
}

// Pairs reads squares that are written as ROW,COL.
func Pairs(texts []string) (pairs [][2]int, err error) {
	for _, text := range texts {
		rowText, columnText, _ := strings.Cut(text, ",")
		row, badRow := strconv.Atoi(strings.TrimSpace(rowText))
		column, badColumn := strconv.Atoi(strings.TrimSpace(columnText))
		if badRow != nil || badColumn != nil {
			return nil, fault.Invalid("%q is not a square: write one as ROW,COL, counting from 1", text)
		}
		pairs = append(pairs, [2]int{row, column})
	}
	return pairs, nil
}

// Constraints reads given queens and blocked squares that are written as ROW,COL.
func Constraints(queens, blocked []string) (solver.Constraints, error) {
	queenPairs, badQueen := Pairs(queens)
	blockedPairs, badBlock := Pairs(blocked)
	return solver.Constraints{Queens: squares(queenPairs), Blocked: squares(blockedPairs)}, cmp.Or(badQueen, badBlock)
}
