package pages

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

type sweepsView struct {
	Sweeps  []record.Sweep
	Form    url.Values
	Refusal string
}

func (p *Pages) sweeps(w http.ResponseWriter, r *http.Request) error { return p.showSweeps(w, r, "") }

func (p *Pages) showSweeps(w http.ResponseWriter, r *http.Request, refusal string) error {
	sweeps, err := p.Service.Sweeps(r.Context())
	if err != nil {
		return err
	}
	return render(p, w, r, statusOf(refusal), "sweeps", sweepsView{sweeps, r.Form, refusal})
}

func (p *Pages) addSweep(w http.ResponseWriter, r *http.Request) error {
	sweep, err := p.Service.AddSweep(r.Context(), request.Schedule{
		Name: field(r.Form, "name"), Sizes: field(r.Form, "sizes"), Cron: field(r.Form, "cron"), Zone: field(r.Form, "zone"),
		Method: solver.Method(r.Form.Get("method")), Priority: store.Priority(r.Form.Get("priority")),
	})
	switch message, err := refusal(err); {
	case err != nil:
		return err
	case message != "":
		return p.showSweeps(w, r, message)
	}
	return redirect(w, r, "sweeps/"+url.PathEscape(sweep.Name))
}

func (p *Pages) sweep(w http.ResponseWriter, r *http.Request) error {
	const mostRuns = 30
	history, err := p.Service.SweepHistory(r.Context(), r.PathValue("name"), mostRuns)
	if err != nil {
		return err
	}
	slices.Reverse(history.Runs)
	return render(p, w, r, http.StatusOK, "sweep", history)
}

func (p *Pages) changeSweep(w http.ResponseWriter, r *http.Request) (err error) {
	ctx, name := r.Context(), r.PathValue("name")
	next := "sweeps/" + url.PathEscape(name)
	switch action := r.Form.Get("action"); action {
	case "run":
		_, err = p.Service.RunSweep(ctx, name)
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
