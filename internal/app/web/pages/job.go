package pages

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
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
	Notices     []string
	// Resumable is false where that could only fail.
	Resumable bool
}

// Advice is the error of a job that has failed, with the next step.
func (v jobView) Advice() string {
	return advice.Explain(service.AdviseOnFailure(v.Job, errors.New(*v.Error)))
}

// Seen stands for all of a job's state that its controls depend on.
func (v jobView) Seen() string { return seenOf(v.Job) }

func seenOf(job record.Job) string {
	if job.State == store.Queued {
		job.State = store.Running
	}
	return fmt.Sprintf("%s %v %t", job.State, *cmp.Or(job.CPULimit, new(0.0)), job.Disputed)
}

// OutOfTime says that the job cannot go on without more.
func (v jobView) OutOfTime() bool {
	return v.Failure != nil && *v.Failure == store.FailedTimeout || v.CPULimit != nil && v.CPUSeconds >= *v.CPULimit
}

// Download is for a job that has stored a set.
func (v jobView) Download() *download {
	if v.State != store.Done || v.Goal != solver.All || v.Verifies != nil {
		return nil
	}
	return &download{Set: v.Job.Job}
}

func (p *Pages) resumable(ctx context.Context, job record.Job) (bool, error) {
	passing := []store.Failure{store.FailedTimeout, store.FailedLost, store.FailedError, store.FailedTotal}
	if job.State != store.Paused && job.State != store.Cancelled && (job.Failure == nil || !slices.Contains(passing, *job.Failure)) {
		return false, nil
	}
	if job.Goal != solver.Fundamental || job.Verifies != nil {
		return true, nil
	}
	total, err := p.Service.ExistingJobs(ctx, []store.JobID{*cmp.Or(job.TotalJob, new(store.JobID))})
	return len(total) > 0, err
}

type workerShare struct {
	Worker     store.Worker
	Units      int64
	CPUSeconds float64
	// Gone says that the job goes on without this worker.
	Gone bool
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
	v := jobView{Job: job, Activity: activity, Sampled: job.UnitsDone > store.ActivitySample, Notices: joinings(r.Form, job)}
	if v.Resumable, err = p.resumable(r.Context(), job); err != nil {
		return err
	}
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
	if job.State == store.Running {
		live, err := p.Service.Workers(r.Context())
		if err != nil {
			return err
		}
		for i, share := range v.Shares {
			v.Shares[i].Gone = share.Worker.ImportedFrom == "" && !slices.ContainsFunc(live, func(w record.Worker) bool { return w.Worker == share.Worker.ID })
		}
	}
	if job.Solution != nil {
		v.Figure = figure(job.Problem, job.Solution)
	}
	v.BoardLink = linkToBoard(job.Problem)
	return render(p, w, r, http.StatusOK, "job", v)
}

// sharesOf adds up each worker's units, of which each stands for so many. The largest share comes first.
func sharesOf(units []store.Unit, weight float64) []workerShare {
	byWorker := map[store.WorkerID]workerShare{}
	for _, u := range units {
		share := byWorker[u.Worker.ID]
		byWorker[u.Worker.ID] = workerShare{u.Worker, share.Units + 1, share.CPUSeconds + u.CPUSeconds*weight, false}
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
	err := cmp.Or(badJob, fault.In("timeout", badTime))
	if err != nil {
		return err
	}
	defer p.Writes.TakeTurn(r.URL.Path)()
	job, err := p.Service.Job(r.Context(), id, 0)
	if err == nil {
		err = requireUnchanged(r.Form, seenOf(job), "job")
	}
	if err != nil {
		return err
	}
	ctx, target, next := r.Context(), service.Target{IDs: []store.JobID{id}, Force: r.Form.Has("force")}, fmt.Sprint("jobs/", id)
	switch action := r.Form.Get("action"); action {
	case "pause":
		_, err = p.Service.Pause(ctx, target)
	case "resume":
		_, err = p.Service.Resume(ctx, target, more)
		if step, _ := fault.AdviceOf(err); step.Remedy == fault.GrantTime {
			err = fault.In("timeout", err)
		}
	case "cancel":
		_, err = p.Service.Cancel(ctx, target)
	case "delete":
		next = "jobs"
		_, err = p.Service.Delete(ctx, target)
	case "verify":
		id, err = p.verify(r, id)
		next = fmt.Sprint("jobs/", id)
	case "repair":
		id, err = p.Service.BeginRepair(ctx, *cmp.Or(job.Verifies, &id))
		next = fmt.Sprint("jobs/", id)
	default:
		err = fault.Invalid("unknown action %q", action)
	}
	if err != nil {
		return err
	}
	return redirect(w, r, next)
}

func (p *Pages) verify(r *http.Request, id store.JobID) (verification store.JobID, _ error) {
	sample := jobs.Sample{Units: service.DefaultSample, Way: solver.Way{Fast: r.Form.Has("fast")}}
	price, err := p.Service.PriceOfVerifying(r.Context(), id, sample.Way)
	if err == nil {
		err = p.requireAgreement(r, "This", price)
	}
	if err != nil {
		return 0, err
	}
	started, _, err := p.Service.Verify(r.Context(), service.VerifyRequest{Job: id, Sample: sample})
	if err != nil {
		return 0, err
	}
	return started.Job, nil
}
