package pages

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

const pageRows = 50

type jobsView struct {
	Jobs          []record.Job
	Notices       []string
	Filtered      bool
	Older, Newest string // links, if there are such pages
}

func (p *Pages) jobs(w http.ResponseWriter, r *http.Request) (err error) {
	v := jobsView{Filtered: with("", r.Form, "zone", "") != ""}
	if r.Form.Has("id") {
		err = p.namedJobs(r.Context(), r.Form, &v)
	} else {
		err = p.findJobs(r.Context(), r.Form, &v)
	}
	if errors.Is(err, fault.ErrInvalid) {
		r = p.withSetback(r, err)
	} else if err != nil {
		return err
	}
	return render(p, w, r, http.StatusOK, "jobs", v)
}

// findJobs reads times in the zone that the script has filled in, which is the one that it shows them in.
func (p *Pages) findJobs(ctx context.Context, form url.Values, v *jobsView) error {
	labels, badLabels := labelsIn(form)
	search := request.Search{
		States: filled(form, "state"), Goals: filled(form, "goal"), Labels: append(filled(form, "label"), labels...),
		Sizes: field(form, "size"), Since: field(form, "since"), Until: field(form, "until"),
	}
	if form.Has("label") { // Links name one each.
		form.Del("label")
		form.Set("labels", labelsText(search.Labels))
	}
	zone, badZone := time.LoadLocation(field(form, "zone"))
	filter, badFilter := search.Filter(time.Now().In(cmp.Or(zone, time.UTC)))
	before, badCursor := number("page", field(form, "before"))
	if badZone != nil {
		badZone = fault.Invalid("the time zone %q is not known here", field(form, "zone"))
	}
	if err := cmp.Or(badLabels, badZone, badFilter, badCursor); err != nil {
		return err
	}
	filter.Before, filter.Limit = store.JobID(before), pageRows
	found, next, err := p.Service.FindJobs(ctx, filter)
	if v.Jobs = found; next != 0 {
		v.Older = with("jobs", form, "before", fmt.Sprint(next))
	}
	if before != 0 {
		v.Newest = with("jobs", form, "before", "")
	}
	return err
}

// namedJobs returns those of a submission, which may have reused old ones.
func (p *Pages) namedJobs(ctx context.Context, form url.Values, v *jobsView) (err error) {
	if len(form["id"]) > solver.MaxSize {
		return fault.Invalid("a page shows at most %d jobs by their ids", solver.MaxSize)
	}
	ids := make([]store.JobID, len(form["id"]))
	for i, text := range form["id"] {
		if ids[i], err = jobID(text); err != nil {
			return err
		}
	}
	v.Jobs, err = p.Service.ExistingJobs(ctx, ids)
	if v.Notices = joinings(form, v.Jobs...); len(v.Jobs) < len(ids) {
		v.Notices = append(v.Notices, fmt.Sprintf("this list leaves out %s, deleted since", words.Count(len(ids)-len(v.Jobs), "job")))
	}
	return err
}

func jobID(text string) (store.JobID, error) {
	id, err := number("job", text)
	if err != nil {
		return 0, fault.Advise(fault.ListJobs, fault.NotFound("there is no job %q", text))
	}
	return store.JobID(id), nil
}
