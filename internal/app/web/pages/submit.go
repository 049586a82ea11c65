package pages

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// largeJob is the CPU time, in seconds, above which the form shows the cost first.
const largeJob = 60

type submitView struct {
	Form    url.Values
	Refusal string
	Cost    *cost // if it must be agreed to
}

type cost struct {
	request.Price
	Slots int64 // that are live
}

func (c cost) WallSeconds() float64 { return c.CPUSeconds / float64(c.Slots) }

func (p *Pages) submitForm(w http.ResponseWriter, r *http.Request) error {
	return render(p, w, r, http.StatusOK, "submit", submitView{Form: r.Form})
}

func (p *Pages) submit(w http.ResponseWriter, r *http.Request) error {
	v := submitView{Form: r.Form}
	submitted, err := p.submitUnlessCostly(r.Context(), &v)
	if len(submitted) > 0 {
		return showJobs(w, r, record.List(submitted, func(s service.Submission) record.Job { return s.Job }))
	}
	if v.Refusal, err = refusal(err); err != nil {
		return err
	}
	return render(p, w, r, statusOf(v.Refusal), "submit", v)
}

// Terms are the fields that a cost is for. If one is changed afterwards, the new cost is shown first.
func (v submitView) Terms() string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(with("", v.Form, "agreed", ""))))
}

func (p *Pages) submitUnlessCostly(ctx context.Context, v *submitView) ([]service.Submission, error) {
	submission, badForm := readSubmission(v.Form)
	order, badRequest := submission.Order(p.MaxSolutions)
	if err := cmp.Or(badForm, badRequest); err != nil {
		return nil, err
	}
	price, err := p.Service.Price(ctx, order)
	if err != nil {
		return nil, err
	}
	if price.CPUSeconds <= largeJob && !price.Unbounded || v.Form.Get("agreed") == v.Terms() {
		return p.Service.Submit(ctx, order)
	}
	v.Cost = &cost{Price: price}
	workers, err := p.Service.Workers(ctx)
	for _, worker := range workers {
		v.Cost.Slots += int64(worker.Slots)
	}
	return nil, err
}

func readSubmission(form url.Values) (s request.Submission, err error) {
	s.Board = request.Board{Sizes: field(form, "sizes"), File: form.Get("file"), ID: field(form, "id")}
	s.Terms = request.Terms{
		Goal: solver.Goal(form.Get("goal")), Method: solver.Method(form.Get("method")), Priority: store.Priority(form.Get("priority")),
		Force: form.Has("force"), Timeout: field(form, "timeout"), Submitter: field(form, "submitter"),
		Labels: filled(url.Values{"": strings.Split(form.Get("labels"), ",")}, ""),
	}
	var badQueen, badBlock error
	s.Queens, badQueen = request.Pairs(strings.Fields(form.Get("queens")))
	s.Blocked, badBlock = request.Pairs(strings.Fields(form.Get("blocked")))
	if share := strings.TrimSuffix(field(form, "double_check"), "%"); share != "" {
		if s.DoubleCheck, err = strconv.ParseFloat(share, 64); err != nil {
			err = fault.Invalid("the double check %q is not a percentage, such as 5 or 0.5", share)
		}
	}
	return s, cmp.Or(badQueen, badBlock, err)
}
