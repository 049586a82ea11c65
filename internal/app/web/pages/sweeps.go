package pages

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

func (p *Pages) sweeps(w http.ResponseWriter, r *http.Request) error {
	sweeps, err := p.Service.Sweeps(r.Context())
	if err != nil {
		return err
	}
	return render(p, w, r, http.StatusOK, "sweeps", sweeps)
}

func (p *Pages) addSweep(w http.ResponseWriter, r *http.Request) error {
	schedule := request.Schedule{
		Name: field(r.Form, "name"), Sizes: field(r.Form, "sizes"), Cron: field(r.Form, "cron"), Zone: field(r.Form, "zone"),
		Method: solver.Method(r.Form.Get("method")), Priority: store.Priority(r.Form.Get("priority")),
	}
	var badSquares error
	schedule.Queens, schedule.Blocked, badSquares = squaresIn(r.Form)
	sweep, err := schedule.Sweep()
	if err = cmp.Or(badSquares, err); err == nil {
		err = p.requireAgreement(r, "Each run", request.PriceOfRun(record.NewSweep(sweep)))
	}
	if err == nil {
		_, err = p.Service.AddSweep(r.Context(), sweep)
	}
	if err != nil {
		return err
	}
	return redirect(w, r, "sweeps/"+url.PathEscape(sweep.Name))
}

type sweepView struct {
	record.SweepHistory
	// Seen stands for all of the sweep's state that its controls depend on.
	Seen          string
	Older, Newest string // links, if there are such pages
}

func (p *Pages) sweep(w http.ResponseWriter, r *http.Request) error {
	const mostRuns = 30
	before, err := number("page", field(r.Form, "before"))
	if err != nil {
		return err
	}
	v, err := p.sweepNow(r)
	if err != nil {
		return err
	}
	query, path := store.RunQuery{Limit: mostRuns + 1, OnlyStarted: true}, "sweeps/"+url.PathEscape(v.Name)
	if before != 0 {
		query.Before, v.Newest = time.UnixMicro(before), path
	}
	if v.SweepHistory, err = p.Service.SweepHistory(r.Context(), v.Name, query); err != nil {
		return err
	}
	if slices.Reverse(v.Runs); len(v.Runs) > mostRuns {
		v.Runs, v.Older = v.Runs[:mostRuns], fmt.Sprint(path, "?before=", v.Runs[mostRuns-1].Tick.UnixMicro())
	}
	return render(p, w, r, http.StatusOK, "sweep", v)
}

// sweepNow reads the sweep of a request with its last run that started.
func (p *Pages) sweepNow(r *http.Request) (v sweepView, err error) {
	v.SweepHistory, err = p.Service.SweepHistory(r.Context(), r.PathValue("name"), store.RunQuery{Limit: 1, OnlyStarted: true})
	last := cmp.Or(v.LastRun, &record.SweepRun{})
	v.Seen = fmt.Sprint(v.Paused, last.Tick.UnixMicro())
	return v, err
}

func (p *Pages) changeSweep(w http.ResponseWriter, r *http.Request) error {
	defer p.Writes.TakeTurn(r.URL.Path)()
	sweep, err := p.sweepNow(r)
	if err == nil {
		err = requireUnchanged(r.Form, sweep.Seen, "sweep")
	}
	if err != nil {
		return err
	}
	ctx, name := r.Context(), sweep.Name
	next := "sweeps/" + url.PathEscape(name)
	switch action := r.Form.Get("action"); action {
	case "run":
		if err = p.requireAgreement(r, "This run", request.PriceOfRun(sweep.Sweep)); err == nil {
			_, err = p.Service.RunSweep(ctx, name)
		}
	case "pause":
		err = p.Service.PauseSweep(ctx, name)
	case "resume":
		err = p.Service.ResumeSweep(ctx, name)
	case "remove":
		next, err = "sweeps", p.Service.RemoveSweep(ctx, name)
	default:
		err = fault.Invalid("unknown action %q", action)
	}
	if err != nil {
		return err
	}
	return redirect(w, r, next)
}
