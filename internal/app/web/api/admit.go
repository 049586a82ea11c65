package api

import (
	"net/http"
	"net/url"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/base/fault"
)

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
		// A slow link takes none of the time for solving.
		if _, err = gate.ReceiveBody(w, request, limit); err == nil {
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
