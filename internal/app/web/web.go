// Package web serves the API and the pages, behind the guards that both need.
package web

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/api"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/metrics"
	"github.com/queens/queens/internal/app/web/pages"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/app/web/writes"
)

// A Server answers requests with one service.
type Server struct {
	Service *service.Service
	Keys    access.Keys
	Log     *slog.Logger
	// Prefix is a path such as /queens that a proxy leaves on its requests. One that takes it off needs none, since all links are relative.
	Prefix string
	// MaxSolutions limits a set whose submission does not, unless it is 0.
	MaxSolutions int64
}

// Serve answers until the context ends. That also ends the requests that are open.
func (s Server) Serve(ctx context.Context, listener net.Listener) error {
	guard := access.NewGuard(s.Keys, s.Service, s.Log)
	ctx, stop := context.WithCancel(ctx)
	var sharing sync.WaitGroup
	defer sharing.Wait()
	defer stop()
	sharing.Go(func() { guard.ShareSignOuts(ctx) })
	server := &http.Server{
		Handler: s.handler(guard), BaseContext: func(net.Listener) context.Context { return ctx }, ConnContext: gate.NoteConnection,
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
		// A download extends this for as long as it is read.
		WriteTimeout: gate.MaxWait + time.Minute,
		ErrorLog:     slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	_ = server.Shutdown(closing) // What has not ended by then is closed.
	return server.Close()
}

func (s Server) handler(guard *access.Guard) http.Handler {
	mux, limits, changes := http.NewServeMux(), gate.New(s.Log), &writes.Guard{Service: s.Service, Log: s.Log}
	(&api.API{Service: s.Service, Gate: limits, Writes: changes, Log: s.Log, MaxSolutions: s.MaxSolutions}).Register(mux)
	site := &pages.Pages{Service: s.Service, Gate: limits, Writes: changes, Log: s.Log, MaxSolutions: s.MaxSolutions, Access: guard}
	site.Register(mux)
	mux.HandleFunc("GET /healthz", s.health)
	mux.Handle("GET /metrics", metrics.Handler(s.Service, s.Log))

	origins := http.NewCrossOriginProtection()
	origins.SetDenyHandler(problem.New(http.StatusForbidden, "a page of another site may change nothing here"))
	routes := origins.Handler(pages.WithCleanPaths(site.ShowingProblems(mux)))
	prefixed := http.StripPrefix(s.Prefix, routes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		protect(w.Header())
		switch r = guard.Identify(r); {
		case r.URL.Path == s.Prefix && s.Prefix != "":
			http.Redirect(w, r, s.Prefix+"/", http.StatusFound)
		case strings.HasPrefix(r.URL.Path, s.Prefix+"/"):
			prefixed.ServeHTTP(w, r)
		default:
			routes.ServeHTTP(w, r)
		}
	})
}

// protect lets a page load only this server's own files, and no inline script or style.
func protect(h http.Header) {
	h.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "+
		"form-action 'self'; base-uri 'self'; frame-ancestors 'none'")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
}

func (s Server) health(w http.ResponseWriter, r *http.Request) {
	if _, err := s.Service.Workers(r.Context()); err != nil {
		problem.Of(r.Context(), s.Log, err).ServeHTTP(w, r)
		return
	}
	fmt.Fprintln(w, "ok")
}
