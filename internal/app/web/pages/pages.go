// Package pages serves the web page: one file and one template for each of its views.
//
// Every link and redirect is relative, so the pages work under any prefix. They
// also work without JavaScript, which only refreshes them and spares reloads.
package pages

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"log/slog"
	"maps"
	"net/http"
	"path"
	"strings"

	"github.com/queens/queens/internal/app/service"
	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/app/web/problem"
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
}

// Register adds the pages and their assets.
func (p *Pages) Register(mux *http.ServeMux) {
	p.parseViews()
	add := func(role access.Role, routes map[string]handler) {
		for pattern, h := range routes {
			route := p.guard(role, h)
			if role == access.Writer {
				route = p.Writes.Wrap(route)
			}
			mux.Handle(pattern, route)
		}
	}
	add(access.Stranger, map[string]handler{
		"GET /{$}": p.home, "GET /login": p.signInForm, "POST /login": p.signIn, "POST /logout": p.signOut, "GET /assets/{file}": asset, "/": noPage,
	})
	add(access.Reader, map[string]handler{
		"GET /jobs": p.jobs, "GET /jobs/{id}": p.job, "GET /submit": p.submitForm, "GET /results": p.results, "GET /results/{file}": p.download,
		"GET /board": p.board, "GET /sweeps": p.sweeps, "GET /sweeps/{name}": p.sweep,
	})
	add(access.Writer, map[string]handler{
		"POST /submit": p.submit, "POST /jobs/{id}": p.changeJob, "POST /sweeps": p.addSweep, "POST /sweeps/{name}": p.changeSweep,
	})
}

func (p *Pages) parseViews() {
	shared := template.Must(template.New("layout.html").Funcs(helpers).ParseFS(files, "templates/layout.html", "templates/parts.html"))
	views, _ := fs.Glob(files, "templates/views/*.html") // The pattern is sound.
	p.views = map[string]*template.Template{}
	for _, view := range views {
		p.views[strings.TrimSuffix(path.Base(view), ".html")] = template.Must(template.Must(shared.Clone()).ParseFS(files, view))
	}
}

// A handler writes nothing if it returns an error.
type handler func(http.ResponseWriter, *http.Request) error

// guard reads the form of a visitor who has the role, and shows any error as a page.
func (p *Pages) guard(role access.Role, h handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := access.Require(r.Context(), role)
		if err == nil {
			err = readForm(w, r, role)
		}
		if err == nil {
			err = h(w, r)
		}
		if err == nil {
			return
		}
		trouble := problem.Of(r.Context(), p.Log, err)
		maps.Copy(w.Header(), trouble.GetHeaders())
		if trouble.Status == http.StatusUnauthorized {
			_ = render(p, w, r, trouble.Status, "login", signInView{Next: returnPath(r)})
		} else {
			_ = render(p, w, r, trouble.Status, "error", errorView{trouble, r.Method == http.MethodGet})
		}
	})
}

type errorView struct {
	*problem.Problem
	Repeatable bool
}

func noPage(_ http.ResponseWriter, r *http.Request) error {
	return problem.New(http.StatusNotFound, "there is no page %s", r.URL.Path)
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
	// Root leads from the page to the overview, and Here from there back.
	Root, Here string
	Section    string
	Build      string
}

func (p page[View]) CanRead() bool  { return p.Role >= access.Reader }
func (p page[View]) CanWrite() bool { return p.Role == access.Writer }

func render[View any](p *Pages, w http.ResponseWriter, r *http.Request, status int, name string, view View) error {
	section, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	var html bytes.Buffer
	err := p.views[name].Execute(&html, page[View]{view, access.Of(r.Context()), root(r), "./" + returnPath(r), section, build.ID()})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // The browser may have left.
	return nil
}

func root(r *http.Request) string {
	return "./" + strings.Repeat("../", max(0, strings.Count(r.URL.EscapedPath(), "/")-1))
}

// redirect leads to a path from the root. http.Redirect would make it absolute, and so lose a proxy's prefix.
func redirect(w http.ResponseWriter, r *http.Request, to string) error {
	w.Header().Set("Location", root(r)+to)
	w.WriteHeader(http.StatusSeeOther)
	return nil
}
