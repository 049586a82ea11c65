// Package api serves the use cases as JSON, and describes them in OpenAPI.
package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/queens/queens/internal/app/record"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/app/web/writes"
)

// Root is the path that all routes start with.
const Root = "/api/v1"

// An API is what the routes work with.
type API struct {
	Service *service.Service
	Gate    *gate.Gate
	Writes  *writes.Guard
	Log     *slog.Logger
	// MaxSolutions limits a set whose submission does not, unless it is 0.
	MaxSolutions int64

	huma        huma.API
	routes      map[string]route // by their full patterns
	resultReads sharedReads[*answer[list[record.Result]]]
}

// The library makes its own errors through this variable. Ours name the cause in
// the detail, and repeat none of the request, which may be megabytes.
func init() {
	const mostNamed = 5
	huma.NewError = func(status int, message string, errs ...error) huma.StatusError {
		var causes []string
		for _, err := range errs[:min(len(errs), mostNamed)] {
			if detail, ok := errors.AsType[*huma.ErrorDetail](err); ok {
				causes = append(causes, detail.Location+": "+detail.Message)
			}
		}
		if len(causes) > 0 {
			message = strings.Join(causes, "; ")
		}
		return problem.New(status, "%s", message)
	}
}

// Register adds the routes, and the document that describes them.
func (a *API) Register(mux *http.ServeMux) {
	config := newConfig()
	a.routes = map[string]route{}
	a.huma = humago.New(guardedMux{mux, a}, config)
	a.addJobs()
	a.addResults()
	a.addStreams()
	a.addSweeps()
	describeRecords(config.Components.Schemas)
	for _, pattern := range []string{"/api", "/api/"} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { noRoute(mux, w, r) })
	}
}

// A guardedMux puts the guards before each route that the library adds.
type guardedMux struct {
	*http.ServeMux
	api *API
}

func (m guardedMux) HandleFunc(pattern string, serve func(http.ResponseWriter, *http.Request)) {
	route, handler := m.api.routes[pattern], http.Handler(http.HandlerFunc(serve))
	if route.role == access.Writer {
		handler = m.api.Writes.Wrap(handler)
	}
	m.ServeMux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		if len(route.streams) == 0 { // The pages link to those.
			r = access.WithoutCookie(r)
		}
		handler.ServeHTTP(w, r)
	})
}

func noRoute(mux *http.ServeMux, w http.ResponseWriter, r *http.Request) {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
		if _, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != r.Pattern {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) == 0 {
		problem.New(http.StatusNotFound, "there is no route %s: /openapi.json lists them", r.URL.Path).ServeHTTP(w, r)
		return
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	problem.New(http.StatusMethodNotAllowed, "%s takes %s, not %s", r.URL.Path, strings.Join(allowed, " or "), r.Method).ServeHTTP(w, r)
}

// A route is a method and a path under Root, as in "GET /jobs".
type route struct {
	pattern, name, summary string
	role                   access.Role
	// maxBody is in bytes. The default is 64 KiB.
	maxBody int64
	// solves computes at once. The gate then also covers decoding the body.
	solves bool
	// streams are the media types of an answer that is no JSON record.
	streams []string
}

func handle[In, Out any](a *API, r route, handler func(context.Context, *In) (*Out, error)) {
	method, path, _ := strings.Cut(r.pattern, " ")
	operation := huma.Operation{
		Method: method, Path: Root + path, OperationID: r.name, Summary: r.summary, MaxBodyBytes: cmp.Or(r.maxBody, 64<<10), BodyReadTimeout: gate.BodyTime,
		Middlewares: huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) { a.admit(r, ctx, next) }},
	}
	if r.role == access.Writer {
		operation.Description = "The read token is not enough for this."
		operation.Parameters = []*huma.Param{{
			Name: writes.KeyHeader, In: "header", Schema: &huma.Schema{Type: huma.TypeString},
			Description: "A repeat with the same key within a day changes nothing, and gets the first answer.",
		}}
	}
	if len(r.streams) > 0 {
		operation.Responses = streamed(r.streams)
	}
	a.routes[method+" "+operation.Path] = r
	huma.Register(a.huma, operation, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handler(ctx, in)
		if err != nil {
			return nil, problem.Of(ctx, a.Log, err)
		}
		return out, nil
	})
}

// An answer has a record as its body.
type answer[T any] struct{ Body T }

func answerWith[T any](body T, err error) (*answer[T], error) { return &answer[T]{body}, err }

// A list is a page of records.
type list[T any] struct {
	Items []T     `json:"items" nullable:"false"`
	Next  *string `json:"next" doc:"The cursor of the next page, or null after the last."`
}

// listOf makes a page that more follow unless next is 0.
func listOf[T any](items []T, next int64, err error) (*answer[list[T]], error) {
	page := list[T]{Items: items}
	if next != 0 {
		page.Next = new(fmt.Sprint(next))
	}
	return answerWith(page, err)
}

// Paging asks for a page of a list.
type Paging struct {
	Cursor int64 `query:"cursor" minimum:"1" doc:"The next of the page before."`
	Limit  int   `query:"limit" minimum:"1" maximum:"500" default:"100"`
}
