package pages

import (
	"cmp"
	"net/http"
	"regexp"

	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/app/web/problem"
	"github.com/queens/queens/internal/app/web/writes"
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
var ownPath = regexp.MustCompile(`^(\./)?[a-z]+(/\w[\w.%-]*|/%[C-F][\w.%-]*)*(\?[\w.%=&+,~-]*)?$`)

// signIn leads on to the next page. A form that has waited for it names that as held, and is sent there again.
func (p *Pages) signIn(w http.ResponseWriter, r *http.Request) error {
	held := r.URL.Query().Get("held")
	next := cmp.Or(held, r.Form.Get("next"))
	if !ownPath.MatchString(next) {
		held, next = "", ""
	}
	switch signedIn := p.Access.SignIn(w, r, field(r.Form, writes.TokenField)); {
	case signedIn && held != "":
		return redirectWith(http.StatusTemporaryRedirect, w, r, held)
	case signedIn:
		return redirect(w, r, next)
	case held != "":
		r.PostForm.Del(writes.TokenField)
		return render(p, w, p.withSetback(r, problem.New(http.StatusUnauthorized, "the token is wrong")), http.StatusUnauthorized, "held", heldView{form: r.PostForm, Target: held, SignIn: true, Refused: true})
	}
	return render(p, w, r, http.StatusUnauthorized, "login", signInView{Next: next, Refused: true})
}

func (p *Pages) signOut(w http.ResponseWriter, r *http.Request) error {
	p.Access.SignOut(w, r)
	return redirect(w, r, "")
}
