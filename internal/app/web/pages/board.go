package pages

import (
	"context"
	"html/template"
	"maps"
	"net/http"
	"slices"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/solver"
)

const boardsPerPage = 12

type boardView struct {
	Setup setup
	Plain bool
	// Storable is false if the set is known to be too large for a job.
	Storable bool
	// Trouble says why there is no answer.
	Trouble *problem.Problem

	Total, Classes service.QuickCount
	Boards         []drawnBoard
	HeatMap        template.HTML
	More, TimedOut bool
}

type drawnBoard struct {
	Number   int64
	Solution solver.Solution
	Figure   template.HTML
	// Images is how many solutions its rotations and reflections make.
	Images int
}

func (p *Pages) board(w http.ResponseWriter, r *http.Request) error {
	s, err := readSetup(r.Form)
	if err != nil {
		return err
	}
	board, err := s.Problem()
	if err != nil {
		return err
	}
	if r.Form.Has("square") {
		return redirect(w, r, s.link())
	}
	v, status := boardView{Setup: s, Plain: board.IsPlain()}, http.StatusOK
	v.Storable = request.Storable(board, p.MaxSolutions)
	// The script asks for the board alone first, so that a click shows at once however long the answer takes.
	if r.Header.Get("Queens-Part") != "setup" {
		err = p.Gate.Solve(r.Context(), func() error { return p.answer(r.Context(), board, &v) })
	}
	if err != nil {
		v.Trouble = problem.Of(r.Context(), p.Log, err)
		status = v.Trouble.Status
		maps.Copy(w.Header(), v.Trouble.GetHeaders())
	}
	return render(p, w, r, status, "board", v)
}

func (p *Pages) answer(ctx context.Context, board solver.Problem, v *boardView) (err error) {
	if v.Total, err = p.Service.CountQuickly(ctx, solver.Spec{Problem: board, Goal: solver.Count}, gate.SolveTime); err != nil || v.Total.Count == "0" {
		return err
	}
	switch v.Setup.Tab {
	case heatTab:
		return v.drawHeatMap(ctx, board)
	case classesTab:
		if !v.Plain {
			return nil
		}
		if v.Classes, err = p.Service.CountQuickly(ctx, solver.Spec{Problem: board, Goal: solver.Fundamental}, gate.SolveTime); err != nil {
			return err
		}
	}
	return v.drawPage(ctx, board)
}

func (v *boardView) drawPage(ctx context.Context, board solver.Problem) error {
	number, skipped := int64(0), (v.Setup.Page-1)*boardsPerPage
	inTime, err := compute.ListQuickly(ctx, board, gate.SolveTime, func(s solver.Solution) bool {
		if v.Setup.Tab == classesTab && !s.IsFundamental() {
			return true
		}
		number++
		if v.More = number > skipped+boardsPerPage; number > skipped && !v.More {
			v.Boards = append(v.Boards, drawnBoard{number, slices.Clone(s), figure(board, s), images(s)})
		}
		return !v.More
	})
	v.TimedOut = !inTime
	return err
}

func (v *boardView) drawHeatMap(ctx context.Context, board solver.Problem) error {
	const mostDigits = 7 // More solutions cannot be listed in time.
	if v.TimedOut = v.Total.Count == "" || len(v.Total.Count) > mostDigits; v.TimedOut {
		return nil
	}
	heat, _ := solutionfile.NewHeatMap(nil, board.Size(), solutionfile.Style{Format: solutionfile.SVG}) // It has this format.
	inTime, err := compute.ListQuickly(ctx, board, gate.SolveTime, func(s solver.Solution) bool { return heat.Write(s) == nil })
	if v.TimedOut = !inTime; inTime {
		v.HeatMap = template.HTML(heat.Figure()) // It holds only numbers.
	}
	return err
}

// figure is safe in a page, since it holds only numbers.
func figure(p solver.Problem, s solver.Solution) template.HTML {
	return template.HTML(solutionfile.Figure(p, s))
}

// images counts the different solutions among the rotations and reflections of one. Only the lone queen is its own reflection.
func images(s solver.Solution) int {
	n, half, quarter := len(s), true, true
	for row, column := range s {
		half = half && int(s[n-1-row]) == n+1-int(column)
		quarter = quarter && int(s[column-1]) == n-row
	}
	switch {
	case n == 1:
		return 1
	case quarter:
		return 2
	case half:
		return 4
	}
	return 8
}
