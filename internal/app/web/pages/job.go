package pages

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/compute"
	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

type jobView struct {
	record.Job
	Activity store.Activity
	// Sampled says that the chart and the shares are from a sample of the units.
	Sampled bool
	Chart   *rateChart
	Shares  []workerShare
	// MoreWorkers have too small a share to be listed.
	MoreWorkers int64
	Figure      template.HTML
	BoardLink   string
}

// Advice is the error of a job that has failed, with the next step.
func (v jobView) Advice() string {
	return problem.Explain(service.AdviseOnFailure(v.Job, errors.New(*v.Error)))
}

type workerShare struct {
	Worker     store.Worker
	Units      int64
	CPUSeconds float64
}

func (p *Pages) job(w http.ResponseWriter, r *http.Request) error {
	const mostWorkers = 20
	id, err := jobID(r.PathValue("id"))
	if err != nil {
		return err
	}
	job, activity, err := p.Service.Activity(r.Context(), id)
	if err != nil {
		return err
	}
	v := jobView{Job: job, Activity: activity, Sampled: job.UnitsDone > store.ActivitySample}
	if len(activity.Units) > 0 {
		weight, until := 1.0, time.Time{}
		if v.Sampled {
			weight = float64(job.UnitsDone) / float64(len(activity.Units))
		}
		if job.State == store.Running {
			until = time.Now()
		}
		v.Chart, v.Shares = newRateChart(activity.Units, weight, until), sharesOf(activity.Units, weight)
		v.Shares, v.MoreWorkers = v.Shares[:min(len(v.Shares), mostWorkers)], int64(max(0, len(v.Shares)-mostWorkers))
	}
	if job.Solution != nil {
		v.Figure = figure(job.Problem, job.Solution)
	}
	if job.Unreadable == "" && job.N <= largestBoard {
		v.BoardLink = setupOf(job.Problem).link()
	}
	return render(p, w, r, http.StatusOK, "job", v)
}

// sharesOf adds up each worker's units, of which each stands for so many. The largest share comes first.
func sharesOf(units []store.Unit, weight float64) []workerShare {
	byWorker := map[store.WorkerID]workerShare{}
	for _, u := range units {
		share := byWorker[u.Worker.ID]
		byWorker[u.Worker.ID] = workerShare{u.Worker, share.Units + 1, share.CPUSeconds + u.CPUSeconds*weight}
	}
	shares := slices.SortedFunc(maps.Values(byWorker), func(a, b workerShare) int {
		return cmp.Or(cmp.Compare(b.Units, a.Units), cmp.Compare(a.Worker.ID, b.Worker.ID))
	})
	for i := range shares {
		shares[i].Units = int64(float64(shares[i].Units) * weight)
	}
	return shares
}

func (p *Pages) changeJob(w http.ResponseWriter, r *http.Request) error {
	id, badJob := jobID(r.PathValue("id"))
	more, badTime := request.Duration("time", field(r.Form, "timeout"))
	err := cmp.Or(badJob, badTime)
	if err != nil {
		return err
	}
	ctx, target, next := r.Context(), service.Target{IDs: []store.JobID{id}, Force: r.Form.Has("force")}, fmt.Sprint("jobs/", id)
	switch action := r.Form.Get("action"); action {
	case "pause":
		_, err = p.Service.Pause(ctx, target)
	case "resume":
		_, err = p.Service.Resume(ctx, target, more)
	case "cancel":
		_, err = p.Service.Cancel(ctx, target)
	case "delete":
		next = "jobs"
		_, err = p.Service.Delete(ctx, target)
	case "verify":
		sample := jobs.Sample{Units: service.DefaultSample, Way: solver.Way{Fast: r.Form.Has("fast")}}
		var started *compute.Recheck
		if started, _, err = p.Service.Verify(ctx, service.VerifyRequest{Job: id, Sample: sample}); err == nil {
			next = fmt.Sprint("jobs/", started.Job)
		}
	case "repair":
		id, err = p.Service.BeginRepair(ctx, id)
		next = fmt.Sprint("jobs/", id)
	default:
		err = fault.Invalid("unknown action %q", action)
	}
	if err != nil {
		return err
	}
	return redirect(w, r, next)
}
