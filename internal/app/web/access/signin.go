package access

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net"
	"net/http"
	"time"
)

const signInLifetime = 30 * 24 * time.Hour

// A signIn is what a browser holds in place of a token. The token signs it, and cannot be had back from it.
type signIn struct {
	id      string
	expires int64 // in Unix seconds
}

func (s signIn) signedBy(token string) string {
	mac := hmac.New(sha256.New, []byte(token))
	fmt.Fprintf(mac, "queens sign-in %s %d", s.id, s.expires)
	return fmt.Sprintf("%d.%s.%x", s.expires, s.id, mac.Sum(nil))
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

// signIns returns those of a request that have not ended, with their roles.
func (g *Guard) signIns(r *http.Request) map[signIn]Role {
	held := map[signIn]Role{}
	for _, c := range r.CookiesNamed(cookie(r).Name) {
		var s signIn
		_, _ = fmt.Sscanf(c.Value, "%d.%26s", &s.expires, &s.id) // What cannot be read has no right signature.
		if role := g.keys.roleOf(c.Value, s.signedBy); role != Stranger && time.Now().Unix() < s.expires && !g.signOuts.has(r.Context(), s.id) {
			held[s] = role
		}
	}
	return held
}

// SignIn gives the browser a cookie for a token, and reports whether that is one. An earlier sign-in of the browser ends.
func (g *Guard) SignIn(w http.ResponseWriter, r *http.Request, token string) bool {
	if g.admit(r, token) == Stranger {
		return false
	}
	g.endSignIns(r)
	c := cookie(r)
	c.Value, c.MaxAge = signIn{rand.Text()[:26], time.Now().Add(signInLifetime).Unix()}.signedBy(token), int(signInLifetime.Seconds())
	http.SetCookie(w, c)
	return true
}

// SignOut takes the cookie away, and ends every copy of it.
func (g *Guard) SignOut(w http.ResponseWriter, r *http.Request) {
	g.endSignIns(r)
	c := cookie(r)
	c.MaxAge = -1
	http.SetCookie(w, c)
}

func (g *Guard) endSignIns(r *http.Request) {
	for s := range g.signIns(r) {
		g.signOuts.add(context.WithoutCancel(r.Context()), s)
	}
}
