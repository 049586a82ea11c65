// Package problem puts errors into the terms of HTTP, as RFC 9457 describes.
package problem

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"strings"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
)

// MediaType is that of a problem document.
const MediaType = "application/problem+json"

// A Problem is why a request was not answered.
type Problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Detail string `json:"detail" doc:"The cause, and the next step if there is one."`
}

// New returns a problem. What is too long to read loses its middle.
func New(status int, format string, args ...any) *Problem {
	return &Problem{Type: "about:blank", Title: http.StatusText(status), Status: status, Detail: words.Shorten(fmt.Sprintf(format, args...))}
}

func (p *Problem) Error() string { return p.Detail }

// Of turns any error into a problem. A failure's own words may name servers and paths, so only the log gets them.
func Of(ctx context.Context, log *slog.Logger, err error) *Problem {
	return advice.Problem(ctx, log, err)
}

// Problem is [Of] with some advice in other words.
func (a Advice) Problem(ctx context.Context, log *slog.Logger, err error) *Problem {
	if known, ok := errors.AsType[*Problem](err); ok {
		return known
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return New(http.StatusRequestEntityTooLarge, "the request is larger than the limit of %d bytes", tooLarge.Limit)
	}
	switch {
	case errors.Is(err, fault.ErrDisagreement):
		return New(http.StatusConflict, "%s", a.Explain(err))
	case errors.Is(err, fault.ErrInvalid):
		return New(http.StatusUnprocessableEntity, "%s", a.Explain(err))
	case errors.Is(err, fault.ErrNotFound):
		return New(http.StatusNotFound, "%s", a.Explain(err))
	case ctx.Err() != nil:
		return New(http.StatusServiceUnavailable, "the server is stopping: try again")
	case service.Unavailable(err):
		return New(http.StatusServiceUnavailable, "Postgres does not answer: try again in a moment, or start it, which in local mode queens up does")
	}
	log.ErrorContext(ctx, "a request failed", "cause", err)
	return New(http.StatusInternalServerError, "the request failed, and the server's log has the cause")
}

// Explain returns the causes of an error, each with the next step if there is one.
func Explain(errs error) string { return advice.Explain(errs) }

// Explain is [Explain] with some advice in other words.
func (a Advice) Explain(errs error) string {
	var sentences []string
	for _, err := range fault.Each(errs) {
		step, _ := fault.AdviceOf(err)
		sentences = append(sentences, err.Error()+strings.ReplaceAll(cmp.Or(a[step.Remedy], advice[step.Remedy]), "{job}", fmt.Sprint(step.Job)))
	}
	return strings.Join(sentences, "; ")
}

// GetHeaders returns those that go with the status.
func (p *Problem) GetHeaders() http.Header {
	switch p.Status {
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {`Bearer realm="queens"`}}
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {"2"}}
	}
	return nil
}

// GetStatus lets the API's library take a problem for an answer.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType lets that library label it.
func (*Problem) ContentType(string) string { return MediaType }

// ServeHTTP answers with the problem.
func (p *Problem) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	maps.Copy(w.Header(), p.GetHeaders())
	w.Header().Set("Content-Type", MediaType)
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // The client may have left.
}
