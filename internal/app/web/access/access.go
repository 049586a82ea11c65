// Package access tells from a request's token or cookie what it may do.
package access

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/queens/queens/internal/app/web/problem"
)

// A Role is what a request may do. Each includes those before it.
type Role int

// The roles.
const (
	Stranger Role = iota
	Reader
	Writer
)

// Keys are what opens a server.
type Keys struct {
	Token     string
	ReadToken string // empty for none
	Public    bool   // anyone may read
}

// roleOf compares hashes in constant time, so that the time tells nothing of a token, not even its length.
func (k Keys) roleOf(given string, form func(token string) string) Role {
	matches := func(token string) bool {
		a, b := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(form(token)))
		return subtle.ConstantTimeCompare(a[:], b[:]) == 1 && token != ""
	}
	switch writes, reads := matches(k.Token), matches(k.ReadToken); {
	case writes:
		return Writer
	case reads:
		return Reader
	}
	return Stranger
}

func itself(token string) string { return token }

// session is what a browser holds in place of a token, which cannot be had back from it.
func session(token string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte("queens session"))
	return hex.EncodeToString(mac.Sum(nil))
}

// cookie is named for the port, since browsers share a host's cookies among its servers. With no
// path, it applies to the folder of the page that sets it, which is the root under any prefix.
func cookie(r *http.Request) *http.Cookie {
	name := "queens"
	if _, port, err := net.SplitHostPort(r.Host); err == nil {
		name += "-" + port
	}
	return &http.Cookie{Name: name, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.Header.Get("X-Forwarded-Proto") == "https"}
}

// SignIn gives the browser a cookie for a token, and reports whether that is one.
func (k Keys) SignIn(w http.ResponseWriter, r *http.Request, token string) bool {
	const lifetime = 30 * 24 * time.Hour
	if k.roleOf(token, itself) == Stranger {
		return false
	}
	c := cookie(r)
	c.Value, c.MaxAge = session(token), int(lifetime.Seconds())
	http.SetCookie(w, c)
	return true
}

// SignOut takes the cookie away.
func SignOut(w http.ResponseWriter, r *http.Request) {
	c := cookie(r)
	c.MaxAge = -1
	http.SetCookie(w, c)
}

// A Visitor is whoever has sent a request.
type Visitor struct {
	Role     Role
	SignedIn bool // by a token or a cookie that is right
}

type visitorKey struct{}

// Identify returns the request with its visitor. A wrong token makes a stranger also of one who might read without any.
func (k Keys) Identify(r *http.Request) *http.Request {
	var role Role
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	// A proxy in front may use another scheme for its own sign-in.
	bearer := strings.EqualFold(scheme, "Bearer")
	if bearer {
		role = k.roleOf(strings.TrimSpace(token), itself)
	} else {
		for _, c := range r.CookiesNamed(cookie(r).Name) {
			role = max(role, k.roleOf(c.Value, session))
		}
	}
	visitor := Visitor{role, role != Stranger}
	if k.Public && !bearer {
		visitor.Role = max(role, Reader)
	}
	return r.WithContext(context.WithValue(r.Context(), visitorKey{}, visitor))
}

// Of returns the visitor of a request's context.
func Of(ctx context.Context) Visitor {
	visitor, _ := ctx.Value(visitorKey{}).(Visitor)
	return visitor
}

// Require returns an error unless the visitor has a role.
func Require(ctx context.Context, role Role) error {
	switch visitor := Of(ctx); {
	case visitor.Role >= role:
		return nil
	case visitor.SignedIn:
		return problem.New(http.StatusForbidden, "this token only reads, and a change needs the other one")
	}
	return problem.New(http.StatusUnauthorized, "the token is missing or wrong: send it as Authorization: Bearer TOKEN")
}
