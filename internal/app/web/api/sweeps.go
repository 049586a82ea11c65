package api

import (
	"context"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/store"
)

func (a *API) addSweeps() {
	const writer = access.Writer
	handle(a, route{pattern: "GET /sweeps", name: "list-sweeps", summary: "List the sweeps, each with its last run"}, a.sweeps)
	handle(a, route{pattern: "POST /sweeps", name: "add-sweep", summary: "Add a sweep", role: writer}, a.addSweep)
	handle(a, route{pattern: "GET /sweeps/{name}", name: "get-sweep", summary: "Read a sweep and its last runs"}, a.sweep)
	handle(a, route{pattern: "POST /sweeps/{name}/run", name: "run-sweep", summary: "Start a run now, and list its jobs", role: writer}, a.runSweep)
	handle(a, route{pattern: "POST /sweeps/{name}/pause", name: "pause-sweep", summary: "Stop a sweep's ticks", role: writer}, a.changeSweep(a.Service.PauseSweep))
	handle(a, route{pattern: "POST /sweeps/{name}/resume", name: "resume-sweep", summary: "Let a sweep tick again", role: writer}, a.changeSweep(a.Service.ResumeSweep))
	handle(a, route{pattern: "DELETE /sweeps/{name}", name: "remove-sweep", summary: "Remove a sweep, and keep its results", role: writer}, a.removeSweep)
}

// OneSweep is the part of a path that names a sweep.
type OneSweep struct {
	Name string `path:"name"`
}

func (a *API) sweeps(ctx context.Context, _ *struct{}) (*answer[list[record.Sweep]], error) {
	sweeps, err := a.Service.Sweeps(ctx)
	return listOf(sweeps, 0, err)
}

func (a *API) addSweep(ctx context.Context, in *struct{ Body request.Schedule }) (*answer[record.Sweep], error) {
	sweep, err := in.Body.Sweep()
	if err != nil {
		return nil, err
	}
	return answerWith(a.Service.AddSweep(ctx, sweep))
}

func (a *API) sweep(ctx context.Context, in *struct {
	OneSweep
	Limit int `query:"limit" minimum:"1" maximum:"100" default:"20" doc:"How many runs to give."`
}) (*answer[record.SweepHistory], error) {
	return answerWith(a.Service.SweepHistory(ctx, in.Name, store.RunQuery{Limit: in.Limit}))
}

func (a *API) runSweep(ctx context.Context, in *OneSweep) (*answer[list[record.Job]], error) {
	started, err := a.Service.RunSweep(ctx, in.Name)
	return listOf(started, 0, err)
}

func (a *API) changeSweep(apply func(context.Context, string) error) func(context.Context, *OneSweep) (*answer[record.Sweep], error) {
	return func(ctx context.Context, in *OneSweep) (*answer[record.Sweep], error) {
		if err := apply(ctx, in.Name); err != nil {
			return nil, err
		}
		history, err := a.Service.SweepHistory(ctx, in.Name, store.RunQuery{Limit: 1})
		return answerWith(history.Sweep, err)
	}
}

func (a *API) removeSweep(ctx context.Context, in *OneSweep) (*struct{}, error) {
	return nil, a.Service.RemoveSweep(ctx, in.Name)
}
