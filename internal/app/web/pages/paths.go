package pages

import (
	"net/http"
	"path"
	"strings"
)

func root(r *http.Request) string {
	return "./" + strings.Repeat("../", max(0, strings.Count(r.URL.EscapedPath(), "/")-1))
}

// redirect leads to a path from the root. http.Redirect would make it absolute, and so lose a proxy's prefix.
func redirect(w http.ResponseWriter, r *http.Request, to string) error {
	return redirectWith(http.StatusSeeOther, w, r, to)
}

func redirectWith(status int, w http.ResponseWriter, r *http.Request, to string) error {
	w.Header().Set("Location", root(r)+to)
	w.WriteHeader(status)
	return nil
}

// WithCleanPaths leads from a path with a slash too many to the right one. ServeMux would do that by an absolute path, or not at all.
func WithCleanPaths(routes http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if clean := path.Clean("/" + r.URL.EscapedPath()); clean != r.URL.EscapedPath() {
			_ = redirectWith(http.StatusTemporaryRedirect, w, r, strings.TrimSuffix(clean[1:]+"?"+r.URL.RawQuery, "?"))
		} else {
			routes.ServeHTTP(w, r)
		}
	})
}

// returnPath leads from the root to the page that was asked for. It never has a token.
func returnPath(r *http.Request) string {
	return with(strings.TrimLeft(r.URL.EscapedPath(), "/"), r.URL.Query(), "token", "")
}
