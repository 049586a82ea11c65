package pages

import (
	"context"
	"io"
	"net/http"
	"slices"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/solver"
)

type resultsView struct {
	Plain, Constrained []record.Result
	Plot               *growthPlot
	Older              int64 // the cursor of the next page, or 0
	IsFirst            bool
}

// A bFile is a download, with what it lacks.
type bFile struct {
	Name, Of string
	Empty    bool
	Gaps     []int
}

func (v resultsView) BFiles() []bFile {
	file := func(name, of string, fundamental bool) bFile {
		return bFile{name, of, !slices.ContainsFunc(v.Plain, func(r record.Result) bool { return r.HasTerm(fundamental) }), record.BFileGaps(v.Plain, fundamental, 1)}
	}
	return []bFile{file("b000170.txt", "Counts", false), file("b002562.txt", "Counts up to symmetry", true)}
}

func (p *Pages) results(w http.ResponseWriter, r *http.Request) error {
	before, err := number("page", field(r.Form, "before"))
	if err != nil {
		return err
	}
	v := resultsView{IsFirst: before == 0}
	if v.IsFirst {
		if v.Plain, err = p.plainResults(r.Context()); err != nil {
			return err
		}
		v.Plot = newGrowthPlot(v.Plain)
	}
	// The page has room for every plain board too, so that they cannot crowd the others out.
	if v.Constrained, v.Older, err = p.Service.ResultPage(r.Context(), before, solver.MaxSize+pageRows/2); err != nil {
		return err
	}
	v.Constrained = slices.DeleteFunc(v.Constrained, func(r record.Result) bool { return r.Plain })
	slices.SortFunc(v.Constrained, func(a, b record.Result) int { return b.FinishedAt.Compare(a.FinishedAt) })
	return render(p, w, r, http.StatusOK, "results", v)
}

func (p *Pages) plainResults(ctx context.Context) ([]record.Result, error) {
	query := service.ResultsQuery{Terse: true, Problems: make([]solver.Problem, solver.MaxSize)}
	for i := range query.Problems {
		query.Problems[i], _ = solver.Plain(i + 1) // The size is in range.
	}
	found, err := p.Service.Results(ctx, query)
	slices.SortFunc(found.Results, func(a, b record.Result) int { return a.N - b.N })
	return found.Results, err
}

func (p *Pages) download(w http.ResponseWriter, r *http.Request) error {
	ctx, file := r.Context(), r.PathValue("file")
	return p.Gate.Download(w, r, func(out *gate.Download, step func() error) error {
		if file == "all.csv" {
			out.Name(file, "text/csv")
			return p.writeAllResults(ctx, out, step)
		}
		plain, err := p.plainResults(ctx)
		switch {
		case err != nil:
			return err
		case file == "plain.json":
			out.Name(file, "application/json")
			return record.WriteJSON(out, plain)
		case file == "b000170.txt", file == "b002562.txt":
			out.Name(file, "text/plain")
			return record.WriteBFile(out, plain, file == "b002562.txt")
		}
		return noPage(w, r)
	})
}

func (p *Pages) writeAllResults(ctx context.Context, out io.Writer, step func() error) error {
	const pageSize = 1000
	write := record.WriteResultsCSV
	for before := int64(0); ; write = record.WriteMoreResultsCSV {
		results, next, err := p.Service.ResultPage(ctx, before, pageSize)
		for i := 0; i < len(results) && err == nil; i++ {
			err = step()
		}
		if err == nil {
			err = write(out, results)
		}
		if before = next; err != nil || next == 0 {
			return err
		}
	}
}
