package api

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/format/textfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// largestCheck is small, since any reader may send one, and decoding can take a hundred times its size.
const largestCheck = 256 << 10

// largestChecked is a board that takes little memory.
const largestChecked = 1000

func (a *API) addResults() {
	handle(a, route{pattern: "GET /results", name: "list-results", summary: "List the results of some sizes, of a job, or of all problems"}, a.results)
	handle(a, route{pattern: "POST /check", name: "check", summary: "Judge solutions", maxBody: largestCheck, solves: true}, check)
	handle(a, route{pattern: "GET /estimate", name: "estimate", summary: "Predict what a count costs", solves: true}, estimate)
}

// Squares constrain the board of a query.
type Squares struct {
	Queens  []string `query:"queen,explode" doc:"A square that must hold a queen, as ROW,COL."`
	Blocked []string `query:"block,explode" doc:"A square that must stay empty, as ROW,COL."`
}

func (s Squares) on(board request.Board) ([]solver.Problem, error) {
	var badQueen, badBlock error
	board.Queens, badQueen = request.Pairs(s.Queens)
	board.Blocked, badBlock = request.Pairs(s.Blocked)
	problems, err := board.Problems()
	return record.List(problems, func(p request.Problem) solver.Problem { return p.Problem }), cmp.Or(badQueen, badBlock, err)
}

type resultSearch struct {
	Sizes string      `query:"sizes" example:"8..12" doc:"A size that has no result is left out."`
	Job   store.JobID `query:"job" minimum:"1" doc:"Gives what one job found."`
	Squares
	Paging
}

func (a *API) results(ctx context.Context, in *resultSearch) (*answer[list[record.Result]], error) {
	return a.resultReads.get(fmt.Sprintf("%#v", *in), func() (*answer[list[record.Result]], error) {
		return a.readResults(context.WithoutCancel(ctx), in) // Others may be waiting for it.
	})
}

func (a *API) readResults(ctx context.Context, in *resultSearch) (_ *answer[list[record.Result]], err error) {
	query := service.ResultsQuery{Job: in.Job, Terse: true}
	switch stated := in.Sizes != "" || len(in.Queens)+len(in.Blocked) > 0; {
	case !stated && in.Job == 0:
		return listOf(a.Service.ResultPage(ctx, in.Cursor, in.Limit))
	case stated && in.Job != 0:
		return nil, fault.Invalid("give either a job or sizes, not both")
	case stated && in.Sizes == "":
		return nil, fault.Invalid("queen and block need sizes")
	case stated:
		if query.Problems, err = in.on(request.Board{Sizes: in.Sizes}); err != nil {
			return nil, err
		}
		// Here the cursor is a size.
		query.Problems = slices.DeleteFunc(query.Problems, func(p solver.Problem) bool { return int64(p.Size()) <= in.Cursor })
		if len(query.Problems) == 0 {
			return listOf([]record.Result{}, 0, nil)
		}
	}
	found, err := a.Service.Results(ctx, query)
	slices.SortFunc(found.Results, func(a, b record.Result) int { return a.N - b.N })
	if len(found.Results) > in.Limit {
		return listOf(found.Results[:in.Limit], int64(found.Results[in.Limit-1].N), err)
	}
	return listOf(found.Results, 0, err)
}

type attempt struct {
	request.Board
	Solutions [][]int            `json:"solutions,omitempty" doc:"Each has the column of each row's queen."`
	Text      string             `json:"text,omitempty" doc:"In place of solutions, a solver's output in any form that queens check reads."`
	Base      *solutionfile.Base `json:"base,omitempty" minimum:"0" maximum:"1" doc:"What the solutions count from. The default is what they show."`
	ByColumn  bool               `json:"by_column,omitempty" doc:"Lists give each column's row, and pairs have the column first."`
}

func check(ctx context.Context, in *struct{ Body attempt }) (*answer[record.Verdict], error) {
	problems, err := in.Body.Statements()
	switch {
	case err != nil:
		return nil, err
	case len(problems) > 1:
		return nil, fault.Invalid("solutions are of one problem, not of %d", len(problems))
	case problems[0].Size > largestChecked:
		return nil, fault.Invalid("size %d is out of range: this server checks boards up to n=%d, and queens check larger ones", problems[0].Size, largestChecked)
	case (in.Body.Solutions == nil) == (in.Body.Text == ""):
		return nil, fault.Invalid("give either solutions or text")
	}
	request := compute.CheckRequest{Board: problems[0].Board, Name: "text", Convention: solutionfile.Convention{Base: solutionfile.GuessBase, ByColumn: in.Body.ByColumn}, Timeout: gate.SolveTime}
	if in.Body.Base != nil {
		request.Base = *in.Body.Base
	}
	text := bytes.NewBufferString(in.Body.Text)
	for _, solution := range in.Body.Solutions {
		request.Name = "solutions"
		fmt.Fprintln(text, solution)
	}
	request.Text = textfile.Decode(text)
	checked, err := compute.Check(ctx, request)
	return answerWith(checked.Verdict, err)
}

type estimateQuery struct {
	N int `query:"n" required:"true" doc:"Past 20 no unit is sampled, and the time is a rule of thumb."`
	Squares
	Method      solver.Method `query:"method" enum:"auto,colorsplit,bitmask"`
	PlanVersion int           `query:"plan_version" minimum:"1"`
	Cores       int           `query:"cores" minimum:"1" doc:"The default is those of the server."`
}

func estimate(ctx context.Context, in *estimateQuery) (*answer[record.Estimate], error) {
	if _, err := solver.Plain(in.N); err != nil {
		return nil, err
	}
	boards, err := in.on(request.Board{N: &in.N})
	if err != nil {
		return nil, err
	}
	return answerWith(compute.EstimateQuickly(ctx, solver.Spec{Problem: boards[0], Method: in.Method, Version: in.PlanVersion}, 2*gate.SolveTime, in.Cores))
}
