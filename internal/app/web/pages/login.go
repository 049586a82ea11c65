package pages

import (
	"net/http"
	"regexp"
	"strings"

	"github.com/queens/queens/internal/app/web/access"
)

type signInView struct {
	Next    string
	Refused bool
}

// home takes the token of a link out of the address at once, so that it stays in no history.
func (p *Pages) home(w http.ResponseWriter, r *http.Request) error {
	if r.Form.Has("token") {
		return p.signIn(w, r)
	}
	if err := access.Require(r.Context(), access.Reader); err != nil {
		return err
	}
	return p.overview(w, r)
}

func (p *Pages) signInForm(w http.ResponseWriter, r *http.Request) error {
	return render(p, w, r, http.StatusOK, "login", signInView{Next: r.Form.Get("next")})
}

// ownPath matches only what stays under the root.
var ownPath = regexp.MustCompile(`^(\./)?[a-z]+(/\w[\w.%-]*|/%[C-F][\w.%-]*)?(\?[\w.%=&+,~-]*)?$`)

func (p *Pages) signIn(w http.ResponseWriter, r *http.Request) error {
	next := r.Form.Get("next")
	if !ownPath.MatchString(next) {
		next = ""
	}
	if !p.Access.SignIn(w, r, field(r.Form, "token")) {
		return render(p, w, r, http.StatusUnauthorized, "login", signInView{Next: next, Refused: true})
	}
	return redirect(w, r, next)
}

func (p *Pages) signOut(w http.ResponseWriter, r *http.Request) error {
	p.Access.SignOut(w, r)
	return redirect(w, r, "")
}

// returnPath leads from the root to the page that was asked for. It never has a token.
func returnPath(r *http.Request) string {
	return with(strings.TrimLeft(r.URL.EscapedPath(), "/"), r.URL.Query(), "token", "")
}
