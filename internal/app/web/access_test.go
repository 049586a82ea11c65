package web

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/queens/queens/internal/app/web/access"
	"github.com/queens/queens/internal/testenv"
)

// apiRoutes are read from the OpenAPI document, so that no new route can be forgotten.
func (r rig) apiRoutes() (routes []string) {
	var document struct {
		Paths map[string]map[string]json.RawMessage
	}
	testenv.Must(r.t, json.Unmarshal([]byte(r.as("").expect("GET /openapi.json", "", 200).body), &document))
	for path, methods := range document.Paths {
		for method := range methods {
			routes = append(routes, strings.ToUpper(method)+" "+strings.NewReplacer("{id}", "1", "{name}", "nightly").Replace(path))
		}
	}
	return routes
}

var pageRoutes = []string{
	"GET /", "GET /jobs", "GET /jobs/1", "GET /submit", "GET /results", "GET /results/all.csv", "GET /board", "GET /sweeps", "GET /sweeps/nightly", "GET /metrics",
	"POST /submit", "POST /jobs/1", "POST /sweeps", "POST /sweeps/nightly",
}

func TestEveryRouteNeedsItsToken(t *testing.T) {
	private := newRig(t)
	public := rigOn(t, shared, private.database, func(s *Server) { s.Keys.Public = true })
	routes := append(private.apiRoutes(), pageRoutes...)
	if len(routes) < 21+len(pageRoutes) {
		t.Fatalf("only these routes were found: %q", routes)
	}
	for _, route := range routes {
		writes := !strings.HasPrefix(route, "GET") && route != "POST /api/v1/check"
		for _, c := range []struct {
			visitor          rig
			toRead, toChange int // the refusal, or 0 for none
		}{
			{private.as(""), 401, 401}, {private.as(readToken), 0, 403}, {private, 0, 0},
			{public.as(""), 0, 401}, {public.as(readToken), 0, 403},
		} {
			want := c.toRead
			if writes {
				want = c.toChange
			}
			if want != 0 {
				c.visitor.expect(route, `{"sizes": "8"}`, want)
			} else if got := c.visitor.send(route, "").status; got == 401 || got == 403 || got >= 500 {
				t.Errorf("%s with the token %q gave %d", route, c.visitor.token, got)
			}
		}
	}
	for _, wrong := range []rig{private.as("wrong"), private.as(writeToken[:len(writeToken)-1]), public.as("wrong")} {
		wrong.expect("GET /jobs", "", 401)
		wrong.expect("POST /api/v1/jobs", `{"sizes": "8"}`, 401)
	}
	if private.stored() != 0 {
		t.Error("something was stored")
	}
	private.as("").expect("GET /healthz", "", 200, "ok")
}

func TestNoReadTokenIsNotAnEmptyOne(t *testing.T) {
	r := newRig(t, func(s *Server) { s.Keys.ReadTokens = access.SplitTokens(" , ") }).as("")
	if got := r.send("GET /api/v1/jobs", "", "Authorization: Bearer "); got.status != 401 {
		t.Errorf("an empty token gave %d", got.status)
	}
	r.expect("GET /?token=", "", 401)
}

func TestALinkSignsABrowserInAndOnlyItsOwnPagesCanWrite(t *testing.T) {
	r := newRig(t).as("")
	signIn := r.send("GET /?token="+writeToken, "", "X-Forwarded-Proto: https")
	cookie, err := http.ParseSetCookie(signIn.header.Get("Set-Cookie"))
	testenv.Must(t, err)
	if signIn.header.Get("Location") != "./" || !cookie.HttpOnly || !cookie.Secure || cookie.SameSite != http.SameSiteLaxMode || strings.Contains(cookie.Value, writeToken) {
		t.Errorf("signing in gave %v", signIn.header)
	}
	held := "Cookie: " + cookie.Name + "=" + cookie.Value
	for _, from := range []string{"Sec-Fetch-Site: cross-site", "Sec-Fetch-Site: same-site", "Origin: http://127.0.0.1:1"} {
		for route, body := range map[string]string{"POST /submit": "sizes=8", "POST /api/v1/jobs": `{"n": 8}`, "POST /login": "token=" + readToken} {
			if got := r.send(route, body, held, from); got.status != 403 {
				t.Errorf("%s with %s gave %d", route, from, got.status)
			}
		}
	}
	if r.stored() != 0 {
		t.Error("another site has stored something")
	}
	if got := r.send("POST /submit", "sizes=8", held, "Sec-Fetch-Site: same-origin"); got.header.Get("Location") != "./jobs/1" {
		t.Errorf("its own form gave %d %v", got.status, got.header)
	}
	r.as(cookie.Value).expect("GET /api/v1/jobs", "", 401)

	for next, want := range map[string]string{"jobs/1?a=b": "./jobs/1?a=b", "//example.org": "./", "../x": "./", "jobs/..": "./", "jobs/%252e%252e": "./", "http:x": "./"} {
		if got := r.send("POST /login", "token="+readToken+"&next="+next).header.Get("Location"); got != want {
			t.Errorf("signing in for %q leads to %q", next, got)
		}
	}
	if page := r.expect("GET /jobs?token="+readToken, "", 401); strings.Contains(page.body, readToken) {
		t.Error("a page repeats a token")
	}
}

func TestUsersTextStaysTextAndNoInlineScriptMayRun(t *testing.T) {
	r := newRig(t)
	const evil = `"><script>alert(1)</script>`
	quoted, _ := json.Marshal(evil)
	r.work()
	r.expect("POST /api/v1/jobs", `{"n": 6, "blocked": [[1,1]], "id": `+string(quoted)+`, "labels": [`+string(quoted)+`], "submitter": `+string(quoted)+`}`, 200)
	r.expect("GET /api/v1/jobs/1?wait=2m", "", 200, `"state":"done"`)
	asked := "=%22%3E%3Cscript%3Ealert(1)%3C/script%3E"
	for _, path := range []string{"/", "/jobs", "/jobs/1", "/results", "/jobs?label" + asked, "/jobs?since" + asked, "/submit?file" + asked, "/board?queen" + asked, "/login?next" + asked} {
		got := r.send("GET "+path, "")
		if policy := got.header.Get("Content-Security-Policy"); strings.Contains(got.body, "<script>") || !strings.Contains(got.body, "&lt;script&gt;") ||
			!strings.Contains(policy, "script-src 'self';") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s gave %v: %s", path, got.header, got.body)
		}
	}
}

func TestAPrefixThatAProxyLeavesOnIsAnswered(t *testing.T) {
	r := newRig(t, func(s *Server) { s.Prefix = "/group/queens" })
	r.expect("POST /group/queens/api/v1/jobs", `{"n": 8}`, 200)
	r.expect("GET /group/queens/jobs/1", "", 200, `<base href="./../">`)
	r.expect("GET /group/queens/assets/base.css", "", 200)
	r.expect("GET /healthz", "", 200)
	if got := r.send("GET /group/queens", "").header.Get("Location"); got != "/group/queens/" {
		t.Errorf("the bare prefix leads to %q", got)
	}
}
