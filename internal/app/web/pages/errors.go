package pages

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"strings"

	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/base/fault"
)

// advice has the steps that the pages put in other words than the API, so as to name only what they have.
var advice = problem.Advice{
	fault.ForceDeletion:   ": tick Force to lose that",
	fault.ComputeAgain:    `: submit it with "Compute again" to repeat it`,
	fault.SubmitAgain:     `: submit it again with "Compute again"`,
	fault.GrantTime:       ": resume job {job} with more CPU time",
	fault.RepairJob:       ": Repair, on the page of job {job}, settles that",
	fault.AllowLargerSet:  ": count the solutions instead",
	fault.RaiseSetLimit:   ": count them instead",
	fault.SubmitSolutions: `: submit its problem with the goal "All solutions"`,
}

func (p *Pages) problemOf(r *http.Request, err error) *problem.Problem {
	return advice.Problem(r.Context(), p.Log, err)
}

// showProblem answers with a page of its own.
func (p *Pages) showProblem(w http.ResponseWriter, r *http.Request, trouble *problem.Problem) {
	maps.Copy(w.Header(), trouble.GetHeaders())
	if trouble.Status == http.StatusUnauthorized {
		_ = render(p, w, r, trouble.Status, "login", signInView{Next: returnPath(r)})
	} else {
		_ = render(p, w, r, trouble.Status, "error", errorView{trouble, r.Method == http.MethodGet && trouble.Status >= http.StatusTooManyRequests})
	}
}

type errorView struct {
	*problem.Problem
	// Passing says that asking again may succeed.
	Passing bool
}

func (v errorView) Heading() string {
	switch {
	case v.Status == http.StatusNotFound:
		return "Not found"
	case v.Passing:
		return "Not available just now"
	}
	return "That cannot be done"
}

func noPage(_ http.ResponseWriter, r *http.Request) error {
	return problem.New(http.StatusNotFound, "there is no page %s", r.URL.Path)
}

// ShowingProblems turns a problem document into a page for a browser that has followed a link, such as one to a download of the API.
func (p *Pages) ShowingProblems(routes http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Some programs ask for text/html by default, but only browsers for this.
		if r.Method != http.MethodGet || !strings.Contains(r.Header.Get("Accept"), "application/xhtml+xml") {
			routes.ServeHTTP(w, r)
			return
		}
		catcher, trouble := &problemCatcher{ResponseWriter: w}, problem.New(http.StatusInternalServerError, "the request failed")
		if routes.ServeHTTP(catcher, r); catcher.document != nil {
			_ = json.Unmarshal(catcher.document.Bytes(), trouble) // This server has just written it.
			p.showProblem(w, r, trouble)
		}
	})
}

// A problemCatcher passes on every answer but a problem document.
type problemCatcher struct {
	http.ResponseWriter
	document *bytes.Buffer
}

func (c *problemCatcher) Unwrap() http.ResponseWriter { return c.ResponseWriter }

func (c *problemCatcher) WriteHeader(status int) {
	if c.Header().Get("Content-Type") == problem.MediaType {
		c.document = new(bytes.Buffer)
	} else {
		c.ResponseWriter.WriteHeader(status)
	}
}

func (c *problemCatcher) Write(data []byte) (int, error) {
	if c.document != nil {
		return c.document.Write(data)
	}
	return c.ResponseWriter.Write(data)
}
