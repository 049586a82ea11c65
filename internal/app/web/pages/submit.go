package pages

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/request"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
	"github.com/queens/queens/internal/store"
	"github.com/queens/queens/solver"
)

// submitForm also takes a board as the board page names it.
func (p *Pages) submitForm(w http.ResponseWriter, r *http.Request) error {
	if r.Method == http.MethodGet && r.Form.Has("n") {
		r.Form["sizes"], r.Form["queens"], r.Form["blocked"] = r.Form["n"], []string{strings.Join(r.Form["queen"], " ")}, []string{strings.Join(r.Form["block"], " ")}
	}
	return render(p, w, r, http.StatusOK, "submit", struct{}{})
}

func (p *Pages) submit(w http.ResponseWriter, r *http.Request) error {
	submission, badForm := readSubmission(r.Form)
	order, badRequest := submission.Order(p.MaxSolutions)
	if err := cmp.Or(badForm, badRequest); err != nil {
		return err
	}
	price, err := p.Service.Price(r.Context(), order)
	if err == nil {
		err = p.requireAgreement(r, "This", price)
	}
	if err != nil {
		return err
	}
	submitted, err := p.Service.Submit(r.Context(), order)
	if len(submitted) == 0 {
		return err
	}
	return redirect(w, r, linkToSubmitted(submitted))
}

// linkToSubmitted leads to the page of one job, or to a list of several. It names those that were joined, each with the terms that were raised.
func linkToSubmitted(submitted []service.Submission) string {
	path, query := "jobs", url.Values{}
	for _, s := range submitted {
		query.Add("id", fmt.Sprint(s.Job.Job))
		if s.Reused {
			query.Add("joined", strings.Join(append([]string{fmt.Sprint(s.Job.Job)}, record.List(s.Raised, func(t store.Term) string { return string(t) })...), ","))
		}
	}
	if len(submitted) == 1 {
		return with(path+"/"+query.Get("id"), query, "id", "")
	}
	return with(path, query, "", "")
}

// joinings explains those of some jobs that an address names as joined.
func joinings(form url.Values, jobs ...record.Job) (notices []string) {
	var stored int
	for _, joined := range form["joined"] {
		parts := strings.Split(joined, ",")
		switch i := slices.IndexFunc(jobs, func(j record.Job) bool { return fmt.Sprint(j.Job) == parts[0] }); {
		case i < 0:
		case jobs[i].State == store.Done && len(parts) == 1:
			stored++
		default:
			notices = append(notices, record.Joined(jobs[i], record.List(parts[1:], func(term string) store.Term { return store.Term(term) })))
		}
	}
	if stored > 0 {
		notices = append(notices, "no new job was needed for "+words.Count(stored, "problem")+", whose answer is stored")
	}
	return notices
}

// heatMapGoal stands among the goals in the form.
const heatMapGoal = "heatmap"

func readSubmission(form url.Values) (s request.Submission, err error) {
	s.Board = request.Board{Sizes: field(form, "sizes"), File: form.Get("file"), ID: field(form, "id")}
	s.Terms = request.Terms{
		Goal: solver.Goal(form.Get("goal")), Method: solver.Method(form.Get("method")), Priority: store.Priority(form.Get("priority")),
		Force: form.Has("force"), Timeout: field(form, "timeout"), Submitter: field(form, "submitter"),
	}
	if s.Goal == heatMapGoal {
		s.Goal, s.HeatMap = solver.Count, true
	}
	var badSource, badLabel, badSquares error
	if (s.Sizes == "") == (strings.TrimSpace(s.File) == "") {
		badSource = fault.In("sizes", fault.Invalid("give either sizes or the text of a problem file"))
	}
	s.Labels, badLabel = labelsIn(form)
	s.Queens, s.Blocked, badSquares = squaresIn(form)
	if share := strings.TrimSuffix(field(form, "double_check"), "%"); share != "" {
		if s.DoubleCheck, err = strconv.ParseFloat(share, 64); err != nil {
			err = fault.Invalid("the double check %q is not a percentage, such as 5 or 0.5", share)
		}
	}
	return s, cmp.Or(badSource, badSquares, badLabel, fault.In("double_check", err))
}

func squaresIn(form url.Values) (queens, blocked [][2]int, _ error) {
	queens, badQueen := request.Pairs(strings.Fields(form.Get("queens")))
	blocked, badBlock := request.Pairs(strings.Fields(form.Get("blocked")))
	return queens, blocked, cmp.Or(fault.In("queens", badQueen), fault.In("blocked", badBlock))
}
