package api

import (
	"cmp"
	"context"
	"math"
	"strconv"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/jobs"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

func (a *API) addJobs() {
	const writer = access.Writer
	handle(a, route{pattern: "POST /jobs", name: "submit", summary: "Submit jobs, or find those that answer already", role: writer, maxBody: gate.MaxBody}, a.submit)
	handle(a, route{pattern: "GET /jobs", name: "find-jobs", summary: "List jobs, newest first"}, a.findJobs)
	handle(a, route{pattern: "GET /jobs/{id}", name: "get-job", summary: "Read a job, or wait for it to end"}, a.getJob)
	handle(a, route{pattern: "POST /jobs/{id}/pause", name: "pause-job", summary: "Stop work on a job until it is resumed", role: writer}, a.change(a.Service.Pause))
	handle(a, route{pattern: "POST /jobs/{id}/resume", name: "resume-job", summary: "Take up a paused, failed or cancelled job", role: writer}, a.resume)
	handle(a, route{pattern: "POST /jobs/{id}/cancel", name: "cancel-job", summary: "End a job, and keep its finished units", role: writer}, a.change(a.Service.Cancel))
	handle(a, route{pattern: "POST /jobs/{id}/verify", name: "verify-job", summary: "Add up a job's units, and start a job that recomputes some, or a repair", role: writer}, a.verify)
	handle(a, route{pattern: "DELETE /jobs/{id}", name: "delete-job", summary: "Remove a job for good, with its result", role: writer}, a.delete)
	handle(a, route{pattern: "GET /workers", name: "list-workers", summary: "List the live workers"}, a.workers)
}

// OneJob is the part of a path that names a job.
type OneJob struct {
	ID store.JobID `path:"id" minimum:"1"`
}

func (j OneJob) target() service.Target { return service.Target{IDs: []store.JobID{j.ID}} }

func (a *API) submit(ctx context.Context, in *struct{ Body request.Submission }) (*answer[list[record.SubmittedJob]], error) {
	order, err := in.Body.Order(a.MaxSolutions)
	if err != nil {
		return nil, err
	}
	submissions, err := a.Service.Submit(ctx, order)
	return listOf(record.List(submissions, func(s service.Submission) record.SubmittedJob {
		return record.SubmittedJob{Job: s.Job, Reused: s.Reused, Raised: append([]store.Term{}, s.Raised...)}
	}), 0, err)
}

type jobSearch struct {
	States []string `query:"state,explode" doc:"queued, running, paused, done, failed or cancelled."`
	Labels []string `query:"label,explode" doc:"A job must have all of them."`
	Goals  []string `query:"goal,explode" doc:"count, fundamental, first or solutions."`
	Sizes  string   `query:"size" example:"8..12"`
	Since  string   `query:"since" doc:"When it was submitted at the earliest: an age such as 7d, or a date, in UTC unless it names a zone."`
	Until  string   `query:"until" doc:"Before when it was submitted, written like since."`
	Paging
}

func (a *API) findJobs(ctx context.Context, in *jobSearch) (*answer[list[record.Job]], error) {
	filter, err := request.Search{States: in.States, Labels: in.Labels, Goals: in.Goals, Sizes: in.Sizes, Since: in.Since, Until: in.Until}.Filter(time.Now().UTC())
	if err != nil {
		return nil, err
	}
	filter.Before, filter.Limit = store.JobID(in.Cursor), in.Limit
	found, next, err := a.Service.FindJobs(ctx, filter)
	return listOf(found, int64(next), err)
}

type jobWait struct {
	OneJob
	Wait string `query:"wait" example:"30s" doc:"Holds the answer back until the job has ended, for at most so long. The limit is 2m."`
}

func (a *API) getJob(ctx context.Context, in *jobWait) (out *answer[record.Job], err error) {
	patience, err := request.Duration("wait", in.Wait)
	switch {
	case err != nil:
		return nil, err
	case patience > gate.MaxWait:
		return nil, fault.Invalid("a wait takes at most %v: ask again when it is up", gate.MaxWait)
	case patience == 0:
		return answerWith(a.Service.Job(ctx, in.ID, 0))
	}
	err = a.Gate.Wait(ctx, func() error {
		out, err = answerWith(a.Service.Job(ctx, in.ID, patience))
		return err
	})
	return out, err
}

// change makes a route that answers with the job as it then stands.
func (a *API) change(apply func(context.Context, service.Target) (jobs.Reach, error)) func(context.Context, *OneJob) (*answer[record.Job], error) {
	return func(ctx context.Context, in *OneJob) (*answer[record.Job], error) {
		if _, err := apply(ctx, in.target()); err != nil {
			return nil, err
		}
		return answerWith(a.Service.Job(ctx, in.ID, 0))
	}
}

type grant struct {
	Timeout string `json:"timeout,omitempty" example:"10m" doc:"Grants so much more CPU time."`
}

func (a *API) resume(ctx context.Context, in *struct {
	OneJob
	Body *grant
}) (*answer[record.Job], error) {
	more, err := request.Duration("timeout", cmp.Or(in.Body, &grant{}).Timeout)
	if err != nil {
		return nil, err
	}
	return a.change(func(ctx context.Context, t service.Target) (jobs.Reach, error) { return a.Service.Resume(ctx, t, more) })(ctx, &in.OneJob)
}

type recheck struct {
	Sample int64          `json:"sample,omitempty" minimum:"1" maximum:"100000" doc:"How many units to recompute. The default is 8."`
	All    bool           `json:"all,omitempty" doc:"Recomputes every finished unit."`
	Seed   *int64         `json:"seed,omitempty" minimum:"0" doc:"The default is a random one, which the answer has."`
	Fast   bool           `json:"fast,omitempty" doc:"Uses the code that solves."`
	Worker store.WorkerID `json:"worker,omitempty" minimum:"1" doc:"Takes only the units of this worker."`
	Units  []string       `json:"units,omitempty" minItems:"1" doc:"Recomputes these units, in place of a sample. Their numbers are strings, as in the records."`
	Plain  bool           `json:"plain,omitempty" doc:"Uses the plain evaluator, also where that takes hours."`
	Repair bool           `json:"repair,omitempty" doc:"Settles a dispute over the job's problem, and takes no other field. The answer is the job that is reopened first, or else this one."`
}

func (r recheck) check() error {
	draws := r.Sample != 0 || r.All || r.Seed != nil || r.Worker != 0
	switch {
	case r.All && r.Sample != 0:
		return fault.Invalid("all and sample contradict each other: drop one")
	case r.Units != nil && draws:
		return fault.Invalid("units are not drawn: drop sample, all, seed and worker")
	case r.Repair && (draws || r.Units != nil || r.Fast || r.Plain):
		return fault.Invalid("a repair chooses what to recompute, and how: drop the other fields")
	}
	return nil
}

func (a *API) verify(ctx context.Context, in *struct {
	OneJob
	Body *recheck
}) (*answer[record.Job], error) {
	r := cmp.Or(in.Body, &recheck{})
	if err := r.check(); err != nil {
		return nil, err
	}
	if r.Repair {
		reopened, err := a.Service.BeginRepair(ctx, in.ID)
		if err != nil {
			return nil, err
		}
		return answerWith(a.Service.Job(ctx, reopened, 0))
	}
	sample := jobs.Sample{Units: cmp.Or(r.Sample, service.DefaultSample), Seed: r.Seed, Worker: r.Worker, Way: solver.Way{Fast: r.Fast, Plain: r.Plain}}
	for _, digits := range r.Units {
		unit, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			return nil, fault.Invalid("the unit %q is not a whole number", digits)
		}
		sample.Named = append(sample.Named, unit)
	}
	if r.All {
		sample.Units = math.MaxInt64
	}
	started, _, err := a.Service.Verify(ctx, service.VerifyRequest{Job: in.ID, Sample: sample})
	if err != nil {
		return nil, err
	}
	return answerWith(a.Service.Job(ctx, started.Job, 0))
}

func (a *API) delete(ctx context.Context, in *struct {
	OneJob
	Force bool `query:"force" doc:"Deletes also more than an hour of CPU time that no other job repeats."`
}) (*struct{}, error) {
	_, err := a.Service.Delete(ctx, service.Target{IDs: []store.JobID{in.ID}, Force: in.Force})
	return nil, err
}

func (a *API) workers(ctx context.Context, _ *struct{}) (*answer[list[record.Worker]], error) {
	workers, err := a.Service.Workers(ctx)
	return listOf(workers, 0, err)
}
