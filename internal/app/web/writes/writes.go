// Package writes logs each request for a change, and gives one that is sent again its first reply.
package writes

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/base/fault"
)

// Where a request has its key.
const (
	KeyHeader = "Idempotency-Key"
	KeyField  = "once" // of a form
	// TokenField is no part of what a form asks for. It comes along when the form has waited for a sign-in.
	TokenField = "token"
)

// A Guard stands before the routes that write.
type Guard struct {
	Service *service.Service
	Log     *slog.Logger

	underWay sync.Map // from a key to a channel that closes when its request ends
}

// Wrap returns a route that only writers reach.
func (g *Guard) Wrap(route http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := &recorder{ResponseWriter: w}
		repeated, action := false, ""
		if access.Of(r.Context()).Role < access.Writer {
			route.ServeHTTP(answer, r) // It refuses in its own way.
		} else if body, err := gate.ReceiveBody(w, r, gate.MaxBody); err != nil {
			problem.Of(r.Context(), g.Log, err).ServeHTTP(answer, r)
		} else {
			form := formOf(r, body)
			action = form.Get("action")
			repeated = g.serve(answer, r, requestOf(r, body, form), route)
		}
		g.Log.InfoContext(r.Context(), "write", "method", r.Method, "path", r.URL.Path, "action", action, "status", answer.status, "repeated", repeated, "from", r.RemoteAddr)
	})
}

func formOf(r *http.Request, body []byte) (form url.Values) {
	if strings.HasPrefix(r.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		form, _ = url.ParseQuery(string(body)) // The route refuses a form that cannot be read.
	}
	return form
}

// requestOf returns nil if there is no key. A form keeps its key when someone goes back and changes it, so there
// all that it holds is the key, in whatever order it is sent again.
func requestOf(r *http.Request, body []byte, form url.Values) *service.Request {
	if form != nil {
		maps.DeleteFunc(form, func(name string, values []string) bool { return name == TokenField || strings.Join(values, "") == "" })
		body = []byte(form.Encode())
	}
	fingerprint := sha256.Sum256(fmt.Appendf(nil, "%s %s\n%s", r.Method, r.URL.RequestURI(), body))
	key := fingerprint
	if given := r.Header.Get(KeyHeader); given != "" {
		key = sha256.Sum256([]byte(given))
	} else if !form.Has(KeyField) {
		return nil
	}
	return &service.Request{Key: key[:], Fingerprint: fingerprint[:]}
}

// serve reports whether it gave an earlier reply. Where none can be read or kept, the change itself is still made only once.
func (g *Guard) serve(w *recorder, r *http.Request, keyed *service.Request, route http.Handler) (repeated bool) {
	if keyed == nil {
		route.ServeHTTP(w, r)
		return false
	}
	defer g.TakeTurn(string(keyed.Key))()
	ctx := context.WithoutCancel(r.Context()) // A client that leaves may come back for the reply.
	switch first, err := g.Service.FirstReply(ctx, *keyed); {
	case errors.Is(err, fault.ErrInvalid):
		problem.Of(ctx, g.Log, err).ServeHTTP(w, r)
		return false
	case first != nil:
		replay(w, *first)
		return true
	}
	w.body = new(bytes.Buffer)
	route.ServeHTTP(w, r.WithContext(keyed.Within(ctx)))
	if w.status < http.StatusBadRequest {
		reply := service.Reply{Status: w.status, MediaType: w.Header().Get("Content-Type"), Location: w.Header().Get("Location"), Body: w.body.Bytes()}
		if err := g.Service.KeepReply(ctx, *keyed, reply); err != nil {
			g.Log.WarnContext(ctx, "could not keep a reply", "cause", err)
		}
	}
	return false
}

// TakeTurn waits until no other request with a key is under way.
func (g *Guard) TakeTurn(key string) (end func()) {
	for own := make(chan struct{}); ; {
		other, taken := g.underWay.LoadOrStore(key, own)
		if !taken {
			return func() { g.underWay.Delete(key); close(own) }
		}
		<-other.(chan struct{})
	}
}

func replay(w http.ResponseWriter, reply service.Reply) {
	for name, value := range map[string]string{"Content-Type": reply.MediaType, "Location": reply.Location} {
		if value != "" {
			w.Header().Set(name, value)
		}
	}
	w.WriteHeader(reply.Status)
	_, _ = w.Write(reply.Body) // The client may have left.
}

// A recorder notes the status, and copies the body if it has somewhere to.
type recorder struct {
	http.ResponseWriter
	status int
	body   *bytes.Buffer
}

func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

func (r *recorder) Write(data []byte) (int, error) {
	if r.status = cmp.Or(r.status, http.StatusOK); r.body == nil {
		return r.ResponseWriter.Write(data)
	}
	_, _ = r.ResponseWriter.Write(data) // The copy must be whole, also if the client has left.
	return r.body.Write(data)
}
