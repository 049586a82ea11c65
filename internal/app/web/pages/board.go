package pages

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"html/template"
	"maps"
	"net/http"
	"slices"
	"strconv"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/selection"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

const boardsPerPage = 12

type boardView struct {
	Setup setup
	Plain bool
	service.Knowledge
	// Outage says why nothing stored is known, and Trouble why there is no answer.
	Outage, Trouble *problem.Problem

	Total, Classes record.Digits
	// Storable says that the set is not stored, and is known to be small enough for that.
	Storable bool
	Boards   []drawnBoard
	// Counted is what the stored counts give of the heat map, if that is asked for.
	Counted      service.HeatMap
	HeatMap      template.HTML
	HeatDisputes []string
	// Reading says that the heat map of the stored set is not ready yet.
	More, TimedOut, Reading bool
}

// A download is the form for some solutions of a stored set.
type download struct {
	Set store.JobID
	solver.Constraints
	Fundamental bool
}

func (v boardView) Download() *download {
	if v.Set == 0 {
		return nil
	}
	return &download{v.Set, v.Setup.Constraints, v.Setup.Tab == classesTab && v.Plain}
}

// Pages is how many the view has, or 0 if that is not known.
func (v boardView) Pages() int64 {
	count, err := strconv.ParseInt(string(v.Total), 10, 64)
	if v.Setup.Tab == classesTab {
		count, err = strconv.ParseInt(string(v.Classes), 10, 64)
	}
	if err != nil {
		return 0
	}
	return (count + boardsPerPage - 1) / boardsPerPage
}

// IsUnderWay reports whether a job has the goal already.
func (v boardView) IsUnderWay(goal solver.Goal) bool {
	return slices.ContainsFunc(v.UnderWay, func(j record.Job) bool { return j.Goal == goal })
}

// version changes with all that the page is made from, so that one that is open is not solved again and again.
func (v boardView) version(visitor access.Visitor) string {
	states := record.List(v.UnderWay, func(j record.Job) string { return fmt.Sprint(j.Job, j.State) })
	return fmt.Sprintf(`"%x"`, sha256.Sum256(fmt.Append(nil, v.Setup.link(), visitor, v.Result.Jobs, v.Result.Count, v.Dispute, v.Set, states, v.Outage, v.Counted.Jobs, v.Counted.Faults)))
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
	v := boardView{Setup: s, Plain: board.IsPlain()}
	// The script asks for the board alone first, so that a click shows at once however long the answer takes.
	if r.Header.Get("Queens-Part") == "setup" {
		return render(p, w, r, http.StatusOK, "board", v)
	}
	if v.Knowledge, err = p.Service.Knowledge(r.Context(), board); err == nil && s.Tab == heatTab && v.Dispute == 0 {
		v.Counted, err = p.Service.CountedHeatMap(r.Context(), board)
	}
	if err != nil {
		v.Outage = p.problemOf(r, err) // Small boards can still be solved.
	}
	version := v.version(access.Of(r.Context()))
	if r.Header.Get("If-None-Match") == version {
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	if err := p.answer(r.Context(), board, &v); err != nil {
		v.Trouble = p.problemOf(r, err)
		maps.Copy(w.Header(), v.Trouble.GetHeaders())
		return render(p, w, r, v.Trouble.Status, "board", v)
	}
	if !v.Reading {
		w.Header().Set("ETag", version)
	}
	return render(p, w, r, http.StatusOK, "board", v)
}

func (p *Pages) answer(ctx context.Context, board solver.Problem, v *boardView) (err error) {
	v.Total, v.Classes = v.Result.Count, v.Result.Fundamental
	if v.Setup.Tab == heatTab {
		return p.answerWithHeatMap(ctx, board, v)
	}
	return p.Gate.Solve(ctx, func() error {
		if err := countQuickly(ctx, &v.Total, solver.Spec{Problem: board, Goal: solver.Count}); err != nil || v.Total == "0" {
			return err
		}
		size, unknown := strconv.ParseInt(string(v.Total), 10, 64)
		v.Storable = unknown == nil && size <= cmp.Or(p.MaxSolutions, jobs.DefaultMaxSolutions) && !v.Result.SolutionsStored
		switch {
		case v.Setup.Tab == solutionsTab:
			return p.drawPage(ctx, board, v)
		case !v.Plain:
			return nil
		}
		return cmp.Or(countQuickly(ctx, &v.Classes, solver.Spec{Problem: board, Goal: solver.Fundamental}), p.drawPage(ctx, board, v))
	})
}

// countQuickly fills in a count that is not stored, if it can be had in time.
func countQuickly(ctx context.Context, count *record.Digits, spec solver.Spec) (err error) {
	if *count == "" {
		*count, err = compute.CountQuickly(ctx, spec, gate.SolveTime)
	}
	return err
}

// drawPage reads the problem's own set if there is one, and otherwise searches.
func (p *Pages) drawPage(ctx context.Context, board solver.Problem, v *boardView) (err error) {
	page := selection.Query{Fundamental: v.Setup.Tab == classesTab, Offset: (v.Setup.Page - 1) * boardsPerPage, Limit: boardsPerPage + 1}
	draw := func(s solver.Solution) {
		if v.More = len(v.Boards) == boardsPerPage; !v.More {
			v.Boards = append(v.Boards, drawnBoard{page.Offset + int64(len(v.Boards)) + 1, slices.Clone(s), figure(board, s), images(s)})
		}
	}
	inTime, skipped := false, int64(0)
	if v.Result.SolutionsStored {
		inTime, err = p.Service.ReadQuickly(ctx, service.SetQuery{Job: v.Set, Selection: page}, gate.SolveTime, draw)
	} else {
		inTime, err = compute.ListQuickly(ctx, board, gate.SolveTime, func(s solver.Solution) bool {
			if page.Fundamental && !s.IsFundamental() {
				return true
			}
			if skipped++; skipped > page.Offset {
				draw(s)
			}
			return !v.More
		})
	}
	v.TimedOut = !inTime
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
