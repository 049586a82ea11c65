package pages

import (
	"cmp"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"

	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/problemfile"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/solver"
)

const largestBoard = solver.MaxCountSize

// A setup is all that the board page shows. Its link holds the whole of it.
type setup struct {
	problemfile.Statement
	Blocking bool // a click blocks a square, and places no queen
	Tab      tab
	Page     int64 // from 1
}

type tab string

const solutionsTab, heatTab, classesTab tab = "solutions", "heat", "classes"

// linkToBoard is empty for a problem that the page cannot draw.
func linkToBoard(p solver.Problem) string {
	if p.Size() == 0 || p.Size() > largestBoard {
		return ""
	}
	s := setup{Statement: problemfile.Statement{Board: solver.Board{Size: p.Size()}}, Tab: solutionsTab, Page: 1}
	for row, marks := range solutionfile.Marks(p) {
		for column, mark := range marks {
			switch square := (solver.Square{Row: row + 1, Column: column + 1}); mark {
			case solutionfile.Given:
				s.Queens = append(s.Queens, square)
			case solutionfile.Blocked:
				s.Blocked = append(s.Blocked, square)
			}
		}
	}
	return s.link()
}

// readSetup applies the form's click, if it has one.
func readSetup(form url.Values) (s setup, err error) {
	const mostPages = math.MaxInt64 / boardsPerPage / 2
	s.Blocking, s.Tab = form.Get("tool") == "block", tab(cmp.Or(form.Get("view"), string(solutionsTab)))
	size, badSize := number("size", cmp.Or(field(form, "n"), "8"))
	page, badPage := number("page", cmp.Or(field(form, "page"), "1"))
	clicked, badClick := request.Constraints(form["square"], nil)
	s.Constraints, err = request.Constraints(form["queen"], form["block"])
	s.Size, s.Page = int(size), min(page, mostPages)
	switch err = cmp.Or(badSize, badPage, badClick, err); {
	case err != nil:
		return s, err
	case size > largestBoard:
		return s, fault.Invalid("this page draws boards up to n=%d: submit a larger one as a job", largestBoard)
	case !slices.Contains([]tab{solutionsTab, heatTab, classesTab}, s.Tab):
		return s, fault.Invalid("unknown view %q", s.Tab)
	}
	for _, square := range clicked.Queens {
		s.click(square)
	}
	for _, squares := range []*[]solver.Square{&s.Queens, &s.Blocked} {
		slices.SortFunc(*squares, func(a, b solver.Square) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
		*squares = slices.Compact(*squares)
	}
	return s, nil
}

// click clears a square that has something, and otherwise uses the tool on it.
func (s *setup) click(square solver.Square) {
	isClicked := func(other solver.Square) bool { return other == square }
	switch {
	case slices.Contains(s.Queens, square), slices.Contains(s.Blocked, square):
		s.Queens, s.Blocked = slices.DeleteFunc(s.Queens, isClicked), slices.DeleteFunc(s.Blocked, isClicked)
	case s.Blocking:
		s.Blocked = append(s.Blocked, square)
	default:
		s.Queens = append(s.Queens, square)
	}
}

func (s setup) link() string {
	link := fmt.Sprint("board?n=", s.Size)
	for _, square := range s.Queens {
		link += "&queen=" + square.String()
	}
	for _, square := range s.Blocked {
		link += "&block=" + square.String()
	}
	if s.Blocking {
		link += "&tool=block"
	}
	if s.Tab != solutionsTab {
		link += "&view=" + string(s.Tab)
	}
	if s.Page > 1 {
		link += fmt.Sprint("&page=", s.Page)
	}
	return link
}

// LinkToTab leads to the first page of a view.
func (s setup) LinkToTab(to tab) string {
	s.Tab, s.Page = to, 1
	return s.link()
}

// LinkToPage leads so many pages on.
func (s setup) LinkToPage(step int64) string {
	s.Page += step
	return s.link()
}

// LinkToEmpty leads to the same board with nothing on it.
func (s setup) LinkToEmpty() string {
	s.Constraints, s.Page = solver.Constraints{}, 1
	return s.link()
}

// LinkToSubmit leads to the form, filled in.
func (s setup) LinkToSubmit(goal string) string {
	s.Blocking = false
	return "submit" + strings.TrimPrefix(s.LinkToTab(solutionsTab), "board") + "&goal=" + goal
}

// A cell is a square as it is drawn.
type cell struct {
	solver.Square
	Queen, Blocked, Attacked, Dark bool
}

// Rows returns the cells from the top.
func (s setup) Rows() [][]cell {
	rows := make([][]cell, s.Size)
	for row := range rows {
		for column := range s.Size {
			square := solver.Square{Row: row + 1, Column: column + 1}
			rows[row] = append(rows[row], cell{
				square, slices.Contains(s.Queens, square), slices.Contains(s.Blocked, square), slices.ContainsFunc(s.Queens, square.Attacks), (row+column)%2 == 1,
			})
		}
	}
	return rows
}
