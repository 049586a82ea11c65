// Package pages serves the web page: one file and one template for each of its views.
//
// Every link and redirect is relative, so the pages work under any prefix. They
// also work without JavaScript, which only refreshes them, spares reloads and keeps a form when the network fails.
package pages

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"io/fs"
	"log/slog"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/writes"
	"github.com/queens/queens/internal/base/build"
)

//go:embed templates assets
var files embed.FS

// Pages is what the views work with.
type Pages struct {
	Service *service.Service
	Gate    *gate.Gate
	Access  *access.Guard
	Writes  *writes.Guard
	Log     *slog.Logger
	// MaxSolutions limits a set whose submission does not, unless it is 0.
	MaxSolutions int64

	views map[string]*template.Template // by the name of their file
	heat  heatMaps
}

// Register adds the pages and their assets.
func (p *Pages) Register(mux *http.ServeMux) {
	p.parseViews()
	for pattern, h := range map[string]handler{
		"GET /{$}": p.home, "GET /login": p.signInForm, "POST /login": p.signIn, "POST /logout": p.signOut, "GET /assets/{file}": asset, "/": noPage,
	} {
		mux.Handle(pattern, p.reading(access.Stranger, h))
	}
	for path, show := range map[string]handler{"/jobs": p.jobs, "/results": p.results, "/results/{file}": p.download, "/board": p.board} {
		mux.Handle("GET "+path, p.reading(access.Reader, show))
	}
	for path, form := range map[string]struct{ show, act handler }{
		"/submit": {p.submitForm, p.submit}, "/jobs/{id}": {p.job, p.changeJob}, "/sweeps": {p.sweeps, p.addSweep}, "/sweeps/{name}": {p.sweep, p.changeSweep},
	} {
		mux.Handle("GET "+path, p.reading(access.Reader, form.show))
		mux.Handle("POST "+path, p.Writes.Wrap(p.writing(form.act, form.show)))
	}
}

func (p *Pages) parseViews() {
	shared := template.Must(template.New("layout.html").Funcs(helpers).ParseFS(files, "templates/*.html"))
	views, _ := fs.Glob(files, "templates/views/*.html") // The pattern is sound.
	p.views = map[string]*template.Template{}
	for _, view := range views {
		p.views[strings.TrimSuffix(path.Base(view), ".html")] = template.Must(template.Must(shared.Clone()).ParseFS(files, view))
	}
}

// A handler writes nothing if it returns an error.
type handler func(http.ResponseWriter, *http.Request) error

// reading serves a visitor who has the role, and shows any error as a page.
func (p *Pages) reading(role access.Role, h handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := cmp.Or(access.Require(r.Context(), role), readForm(w, r))
		if err == nil {
			err = h(w, r)
		}
		if err != nil {
			p.showProblem(w, r, p.problemOf(r, err))
		}
	})
}

// writing carries out a writer's form, or else sends it back.
func (p *Pages) writing(act, show handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := access.Require(r.Context(), access.Writer)
		if unread := readForm(w, r); unread != nil {
			p.showProblem(w, r, p.problemOf(r, cmp.Or(err, unread)))
			return
		}
		if r.Form.Del(writes.TokenField); err == nil {
			err = act(w, r)
		}
		if err != nil {
			p.sendBack(w, r, err, show)
		}
	})
}

func asset(w http.ResponseWriter, r *http.Request) error {
	name := "assets/" + r.PathValue("file")
	if info, err := fs.Stat(files, name); err != nil || info.IsDir() {
		return noPage(w, r)
	}
	w.Header().Set("Cache-Control", "max-age=31536000, immutable") // Links to it name the build.
	http.ServeFileFS(w, r, files, name)
	return nil
}

// A page is what a template gets.
type page[View any] struct {
	View View
	access.Visitor
	// Form is what was sent or asked for, and Setback why it has come back.
	Form    url.Values
	Setback setback
	// Version is the ETag of a page that is costly to make.
	Version string
	// Root leads from the page to the overview, and Here from there back.
	Root, Here string
	Section    string
	Build      string
}

// SentBack reports whether the page has a form that was sent, and has done nothing.
func (p page[View]) SentBack() bool { return p.Setback.status != 0 }

func (p page[View]) CanRead() bool  { return p.Role >= access.Reader }
func (p page[View]) CanWrite() bool { return p.Role == access.Writer }

func render[View any](p *Pages, w http.ResponseWriter, r *http.Request, status int, name string, view View) error {
	section, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	var html bytes.Buffer
	err := p.views[name].Execute(&html, page[View]{view, access.Of(r.Context()), r.Form, setbackOf(r), w.Header().Get("ETag"), root(r), "./" + returnPath(r), section, build.ID()})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(cmp.Or(setbackOf(r).status, status))
	_, _ = html.WriteTo(w) // The browser may have left.
	return nil
}
