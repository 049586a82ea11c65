package api

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/base/fault"
)

// bodyTime is how long a body may take to come.
const bodyTime = 30 * time.Second

// admit refuses a request before its body is decoded.
func (a *API) admit(r route, ctx huma.Context, next func(huma.Context)) {
	request, w := humago.Unwrap(ctx)
	err := access.Require(ctx.Context(), max(r.role, access.Reader))
	if err == nil {
		err = checkQuery(request.URL, ctx.Operation().Parameters)
	}
	switch limit := ctx.Operation().MaxBodyBytes; {
	case err != nil:
	case request.ContentLength > limit:
		err = &http.MaxBytesError{Limit: limit}
	case r.solves:
		if err = receiveBody(w, request, limit); err == nil {
			err = a.Gate.Solve(ctx.Context(), func() error { next(ctx); return nil })
		}
	default:
		next(ctx)
	}
	if err != nil {
		problem.Of(ctx.Context(), a.Log, err).ServeHTTP(w, request)
	}
}

// checkQuery refuses what the library would drop in silence, which would widen a filter.
func checkQuery(address *url.URL, parameters []*huma.Param) error {
	query, err := url.ParseQuery(address.RawQuery)
	if err != nil {
		return problem.New(http.StatusBadRequest, "the query cannot be read: %v", err)
	}
	for _, p := range parameters {
		if len(query[p.Name]) > 1 && p.Schema.Type != huma.TypeArray {
			return fault.Invalid("query.%s: it takes one value, and is given %d times", p.Name, len(query[p.Name]))
		}
	}
	return nil
}

// receiveBody waits for the whole body, so that a slow link takes none of the time for solving.
func receiveBody(w http.ResponseWriter, r *http.Request, limit int64) error {
	if r.ContentLength == 0 {
		return nil
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(bodyTime)) // The server's connections all have deadlines.
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	r.Body = io.NopCloser(bytes.NewReader(body))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err == nil || tooLarge {
		return err
	}
	return problem.New(http.StatusRequestTimeout, "the body did not come whole within %v", bodyTime)
}
