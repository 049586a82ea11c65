package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/selection"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/ledgerfile"
	"github.com/queens/queens/internal/format/solutionfile"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

const warningHeader = "Queens-Warning"

type fileType struct{ extension, mediaType string }

var fileTypes = map[solutionfile.Format]fileType{
	solutionfile.JSONL: {"jsonl", "application/jsonl"}, solutionfile.CSV: {"csv", "text/csv"}, solutionfile.LeetCode: {"json", "application/json"},
	solutionfile.Text: {"txt", "text/plain"}, solutionfile.Board: {"txt", "text/plain"}, solutionfile.SVG: {"svg", "image/svg+xml"},
	heatMapJSON: {"json", "application/json"},
}

func (a *API) addStreams() {
	var mediaTypes []string
	for _, t := range fileTypes {
		mediaTypes = append(mediaTypes, t.mediaType)
	}
	handle(a, route{pattern: "GET /solutions", name: "stream-solutions", summary: "Stream stored solutions, in order", streams: mediaTypes}, a.solutions)
	handle(a, route{pattern: "GET /heatmap", name: "get-heatmap", summary: "Read how many solutions have a queen on each square",
		streams: []string{"application/json", "text/plain", "text/csv", "image/svg+xml"}}, a.heatMap)
	handle(a, route{pattern: "GET /jobs/{id}/ledger", name: "stream-ledger", summary: "Stream a job's ledger", streams: []string{"text/csv", "application/jsonl"}}, a.ledger)
}

func (a *API) download(work func(out *gate.Download, step func() error) error) *huma.StreamResponse {
	return &huma.StreamResponse{Body: func(ctx huma.Context) {
		r, w := humago.Unwrap(ctx)
		if err := a.Gate.Download(w, r, work); err != nil {
			problem.Of(r.Context(), a.Log, err).ServeHTTP(w, r)
		}
	}}
}

// SetOrBoard names a board by its size or by a job, with any further constraints.
type SetOrBoard struct {
	N   int         `query:"n" doc:"The size of the board."`
	Job store.JobID `query:"job" minimum:"1" doc:"In place of n, a job of that board. For solutions, the one that stored the set."`
	Squares
}

type setQuery struct {
	SetOrBoard
	Fundamental bool                `query:"fundamental" doc:"Keeps the first of each symmetry class."`
	Sample      int64               `query:"sample" minimum:"1" maximum:"100000" doc:"Draws so many of the matches, without repeats."`
	Seed        int64               `query:"seed" minimum:"0" default:"1"`
	Offset      int64               `query:"offset" minimum:"0"`
	Limit       int64               `query:"limit" minimum:"1" doc:"The default is all."`
	Format      solutionfile.Format `query:"format" enum:"jsonl,text,csv,board,leetcode,svg" default:"jsonl"`
}

func (in SetOrBoard) query() (q service.SetQuery, err error) {
	q.Job = in.Job
	switch {
	case (in.N == 0) == (in.Job == 0):
		return q, fault.Invalid("give either n or a job")
	case in.Job != 0:
		q.Constraints, err = request.Constraints(in.Queens, in.Blocked)
		return q, err
	}
	problems, err := in.on(request.Board{N: &in.N})
	if err == nil {
		q.Problem = problems[0]
	}
	return q, err
}

func (a *API) solutions(ctx context.Context, in *setQuery) (*huma.StreamResponse, error) {
	query, err := in.query()
	query.Selection = selection.Query{Fundamental: in.Fundamental, Sample: in.Sample, Seed: in.Seed, Offset: in.Offset, Limit: cmp.Or(in.Limit, math.MaxInt64)}
	return a.download(func(out *gate.Download, step func() error) error {
		query.Step = step
		found, err := a.Service.Solutions(ctx, query)
		if errors.Is(err, service.ErrSetNotStored) {
			return a.notStored(query.Problem)
		} else if err != nil {
			return err
		}
		warnOfDispute(out, found.Job)
		as := fileTypes[in.Format]
		out.Name(fmt.Sprintf("solutions-%d.%s", found.Problem.Size(), as.extension), as.mediaType)
		w := solutionfile.NewWriter(out, found.Problem, solutionfile.Style{Format: in.Format, Title: found.Problem.String()})
		if err := found.Each(ctx, w.Write); err != nil {
			return err
		}
		return w.Close()
	}), err
}

func warnOfDispute(out *gate.Download, job record.Job) {
	if job.Disputed {
		out.Header.Add(warningHeader, problem.Explain(fault.AdviseOn(job.Job, fault.RepairJob, fmt.Errorf("the result of job %d is disputed", job.Job))))
	}
}

// notStored advises only a submission that would be taken.
func (a *API) notStored(p solver.Problem) error {
	if !request.Storable(p, a.MaxSolutions) {
		return fault.NotFound("the solutions of %v are not stored, and are more than the limit for a set", p)
	}
	return fault.Advise(fault.SubmitSolutions, fault.NotFound("the solutions of %v are not stored yet", p))
}

type ledgerQuery struct {
	OneJob
	Format  solutionfile.Format `query:"format" enum:"csv,jsonl" default:"csv"`
	Repeats bool                `query:"repeats" doc:"Adds a line for each further computation of a unit."`
}

func (a *API) ledger(ctx context.Context, in *ledgerQuery) (*huma.StreamResponse, error) {
	return a.download(func(out *gate.Download, step func() error) error {
		ledger, err := a.Service.Ledger(ctx, in.ID, in.Repeats)
		if err != nil {
			return err
		}
		job := ledger.Job
		warnOfDispute(out, job)
		if job.State != store.Done {
			out.Header.Add(warningHeader, fmt.Sprintf("job %d is %s, and the sum of these units is no answer", job.Job, job.State))
		}
		as, layout := fileTypes[in.Format], ledgerfile.CSV
		if in.Format == solutionfile.JSONL {
			layout = ledgerfile.JSONL
		}
		out.Name(fmt.Sprintf("ledger-%d.%s", job.Job, as.extension), as.mediaType)
		w := ledgerfile.NewWriter(out, layout)
		_ = w.WriteHeader() // The buffer keeps any error for later.
		if err := ledger.Each(func(l ledgerfile.Line) error { return cmp.Or(w.Write(l), step()) }); err != nil {
			return err
		}
		return w.Flush()
	}), nil
}
