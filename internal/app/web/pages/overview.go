package pages

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/store"
)

type overviewView struct {
	Disputes, Open, Ended []record.Job
	LeftOut               int64
	Workers               []record.Worker
	Busy, Slots           int
}

func (v overviewView) Unfinished() int64 { return int64(len(v.Open)) + v.LeftOut }

func (p *Pages) overview(w http.ResponseWriter, r *http.Request) error {
	const mostOpen, mostEnded, mostDisputes = 12, 8, 10
	status, err := p.Service.Status(r.Context(), service.StatusQuery{Open: mostOpen, Ended: mostEnded})
	if err != nil {
		return err
	}
	disputes, err := p.Service.Disputes(r.Context(), mostDisputes)
	if err != nil {
		return err
	}
	v := overviewView{Disputes: disputes, LeftOut: status.LeftOut, Workers: status.Workers}
	for _, job := range slices.Backward(status.Jobs) {
		if job.State.Ended() {
			v.Ended = append(v.Ended, job)
		} else {
			v.Open = append(v.Open, job)
		}
	}
	order := []store.State{store.Running, store.Queued, store.Paused}
	slices.SortStableFunc(v.Open, func(a, b record.Job) int {
		return cmp.Compare(slices.Index(order, a.State), slices.Index(order, b.State))
	})
	for _, worker := range status.Workers {
		v.Busy, v.Slots = v.Busy+worker.Busy, v.Slots+worker.Slots
	}
	return render(p, w, r, http.StatusOK, "overview", v)
}
