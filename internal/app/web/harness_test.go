package web

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/queens/queens/internal/app/local"
	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/testenv"
)

var shared *testenv.Servers

func TestMain(m *testing.M) { testenv.Main(m, &shared) }

const writeToken, readToken = "the-token-that-writes", "the-token-that-reads"

// A rig is a server on a database of its own.
type rig struct {
	t        *testing.T
	url      string
	database string
	service  *service.Service
	// token is sent with each request, unless it is empty.
	token string
}

func newRig(t *testing.T, adjust ...func(*Server)) rig {
	t.Parallel()
	return rigOn(t, shared, shared.NewDatabase(t), adjust...)
}

func rigOn(t *testing.T, servers *testenv.Servers, database string, adjust ...func(*Server)) rig {
	r, log := rig{t: t, database: database, token: writeToken}, slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError}))
	r.service = service.New(service.Config{DatabaseURL: database, RedisURL: servers.RedisURL(), Logger: log})
	t.Cleanup(r.service.Close)
	testenv.Must(t, r.service.Connect(t.Context()))
	s := Server{Service: r.service, Log: log, Keys: access.Keys{Tokens: []string{writeToken}, ReadTokens: []string{readToken}}}
	for _, change := range adjust {
		change(&s)
	}
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	testenv.Must(t, err)
	var serving sync.WaitGroup
	serving.Go(func() { _ = s.Serve(t.Context(), listener) }) // A test notices if nothing answers.
	t.Cleanup(func() { client.CloseIdleConnections(); serving.Wait() })
	r.url = "http://" + listener.Addr().String()
	return r
}

func (r rig) work() {
	ctx, stop := context.WithCancel(r.t.Context())
	var worker sync.WaitGroup
	worker.Go(func() { _ = r.service.Work(ctx, local.WorkerConfig{Slots: 1}, nil) }) // A test notices if no job ends.
	r.t.Cleanup(func() { stop(); worker.Wait() })
}

func (r rig) as(token string) rig {
	r.token = token
	return r
}

type reply struct {
	status int
	header http.Header
	body   string
}

var client = http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// try sends a request such as "GET /jobs", and headers such as "Origin: x". A body is JSON for the API, and otherwise a form.
func (r rig) try(ctx context.Context, route string, body io.Reader, headers ...string) (reply, error) {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(ctx, method, r.url+path, body)
	if err != nil {
		return reply{}, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if strings.Contains(path, "/api/") {
		request.Header.Set("Content-Type", "application/json")
	}
	if r.token != "" {
		request.Header.Set("Authorization", "Bearer "+r.token)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	request.Host = request.Header.Get("Host")
	response, err := client.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(text)}, err
}

func (r rig) send(route, body string, headers ...string) reply {
	r.t.Helper()
	got, err := r.try(r.t.Context(), route, strings.NewReader(body), headers...)
	testenv.Must(r.t, err)
	return got
}

// expect requires a status, and some texts in the body. An error of the API must be a problem document.
func (r rig) expect(route, body string, status int, texts ...string) reply {
	r.t.Helper()
	got := r.send(route, body)
	text := got.body
	if got.status >= 400 && strings.Contains(route, "/api/") {
		var p problem.Problem
		if err := json.Unmarshal([]byte(text), &p); err != nil || p.Status != got.status || got.header.Get("Content-Type") != problem.MediaType || len(text) > 3000 {
			r.t.Errorf("%s gave no problem document: %v: %.300s", route, got.header, text)
		}
		text = p.Detail
	}
	if got.status != status {
		r.t.Errorf("%s gave %d, want %d: %.600s", route, got.status, status, text)
	}
	for _, want := range texts {
		if !strings.Contains(text, want) {
			r.t.Errorf("%s lacks %q: %.1500s", route, want, text)
		}
	}
	return got
}

// stored counts all that a request could have stored.
func (r rig) stored() int {
	return testenv.Value[int](r.t, r.database, "SELECT (SELECT count(*) FROM problems) + (SELECT count(*) FROM jobs) + (SELECT count(*) FROM sweeps)")
}
