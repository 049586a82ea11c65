package api

import (
	"context"
	"errors"
	"fmt"

	"github.com/danielgtaylor/huma/v2"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/solutionfile"
)

const heatMapJSON solutionfile.Format = "json"

type heatQuery struct {
	SetOrBoard
	Format solutionfile.Format `query:"format" enum:"json,text,csv,svg" default:"json"`
}

// heatMap answers as a download does, since reading a set may take minutes.
func (a *API) heatMap(ctx context.Context, in *heatQuery) (*huma.StreamResponse, error) {
	query, err := in.query()
	return a.download(func(out *gate.Download, step func() error) error {
		query.Step = step
		heat, err := a.Service.HeatMap(ctx, query)
		if errors.Is(err, service.ErrHeatMapNotStored) {
			err = fault.Advise(fault.SubmitHeatMap, fault.NotFound("%s", heat.Lack(heat.Problem.String())))
		}
		if err != nil {
			return err
		}
		for _, dispute := range fault.Each(heat.Faults) {
			out.Header.Add(warningHeader, problem.Explain(dispute))
		}
		as := fileTypes[in.Format]
		out.Name(fmt.Sprintf("heatmap-%d.%s", heat.Problem.Size(), as.extension), as.mediaType)
		if in.Format == heatMapJSON {
			return record.WriteJSONLine(out, record.NewHeatMap(heat.Problem, heat.HeatMap, heat.Jobs, heat.Faults != nil))
		}
		return solutionfile.WriteHeatMap(out, heat.HeatMap, solutionfile.Style{Format: in.Format, Title: heat.Problem.String()})
	}), err
}
