package pages

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

const pageRows = 50

type jobsView struct {
	Form          url.Values
	Refusal       string
	Jobs          []record.Job
	Older, Newest string // links, if there are such pages
}

// Filtered reports whether the form leaves any jobs out.
func (v jobsView) Filtered() bool { return with("", v.Form, "", "") != "" }

func (p *Pages) jobs(w http.ResponseWriter, r *http.Request) (err error) {
	v := jobsView{Form: r.Form}
	if r.Form.Has("id") {
		v.Jobs, err = p.namedJobs(r.Context(), r.Form["id"])
	} else {
		err = p.findJobs(r.Context(), &v)
	}
	if v.Refusal, err = refusal(err); err != nil {
		return err
	}
	return render(p, w, r, statusOf(v.Refusal), "jobs", v)
}

func (p *Pages) findJobs(ctx context.Context, v *jobsView) error {
	search := request.Search{
		States: filled(v.Form, "state"), Goals: filled(v.Form, "goal"), Labels: filled(v.Form, "label"),
		Sizes: field(v.Form, "size"), Since: field(v.Form, "since"), Until: field(v.Form, "until"),
	}
	filter, badFilter := search.Filter(time.Now().UTC())
	before, badCursor := number("page", field(v.Form, "before"))
	if err := cmp.Or(badFilter, badCursor); err != nil {
		return err
	}
	filter.Before, filter.Limit = store.JobID(before), pageRows
	found, next, err := p.Service.FindJobs(ctx, filter)
	if v.Jobs = found; next != 0 {
		v.Older = with("jobs", v.Form, "before", fmt.Sprint(next))
	}
	if before != 0 {
		v.Newest = with("jobs", v.Form, "before", "")
	}
	return err
}

// namedJobs returns those of a submission, which may have reused old ones.
func (p *Pages) namedJobs(ctx context.Context, texts []string) (_ []record.Job, err error) {
	if len(texts) > solver.MaxSize {
		return nil, fault.Invalid("a page shows at most %d jobs by their ids", solver.MaxSize)
	}
	ids := make([]store.JobID, len(texts))
	for i, text := range texts {
		if ids[i], err = jobID(text); err != nil {
			return nil, err
		}
	}
	status, err := p.Service.Status(ctx, service.StatusQuery{Jobs: ids})
	return status.Jobs, err
}

func jobID(text string) (store.JobID, error) {
	id, err := number("job", text)
	if err != nil {
		return 0, fault.Advise(fault.ListJobs, fault.NotFound("there is no job %q", text))
	}
	return store.JobID(id), nil
}

// showJobs leads to the page of one job, or to a list of several.
func showJobs(w http.ResponseWriter, r *http.Request, jobs []record.Job) error {
	if len(jobs) == 1 {
		return redirect(w, r, fmt.Sprint("jobs/", jobs[0].Job))
	}
	return redirect(w, r, "jobs?"+url.Values{"id": record.List(jobs, func(j record.Job) string { return fmt.Sprint(j.Job) })}.Encode())
}
