package web

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

const asBrowser = "Accept: text/html,application/xhtml+xml"

func (r rig) lacks(route string, texts ...string) {
	r.t.Helper()
	page := r.send(route, "").body
	for _, text := range texts {
		if strings.Contains(page, text) {
			r.t.Errorf("%s has %q", route, text)
		}
	}
}

func TestARefusalStandsBesideItsFieldAndTheFormIsFilledIn(t *testing.T) {
	r := newRig(t)
	r.expect("POST /sweeps", "name=taken&sizes=5&cron=@yearly", 303)
	for _, c := range []struct{ route, form, field, message string }{
		{"POST /submit", "labels=a", "sizes", "either sizes or the text"}, {"POST /submit", "sizes=eight", "sizes", "eight"},
		{"POST /submit", "sizes=8&queens=1", "queens", "not a square"}, {"POST /submit", "sizes=8&queens=1,1&blocked=0,9", "blocked", "off the board"},
		{"POST /submit", "sizes=8&timeout=10", "timeout", "length of time"}, {"POST /submit", "sizes=8&double_check=200", "double_check", "0 to 100"},
		{"POST /submit", "sizes=8&labels=" + strings.Repeat("x", 65), "labels", "Bad label"},
		{"POST /sweeps", "name=taken&sizes=5&cron=@daily", "name", "already"}, {"POST /sweeps", "name=b&sizes=31&cron=@daily", "sizes", "31"},
		{"POST /sweeps", "name=b&sizes=5&cron=@every+1d", "cron", "@every 24h"}, {"POST /sweeps", "name=b&sizes=5&cron=@daily&zone=Mars", "zone", "Mars"},
		{"GET /jobs?since=lately", "since=lately", "since", "not a time"},
	} {
		form, _ := url.ParseQuery(c.form)
		beside := `name="` + c.field + `" value="` + regexp.QuoteMeta(form.Get(c.field)) + `" aria-invalid="true"[^>]*><small[^>]*>[^<]*` + c.message
		if page := r.expect(c.route, c.form, 422).body; !regexp.MustCompile(beside).MatchString(html.UnescapeString(page)) {
			t.Errorf("%s with %s gave %s", c.route, c.form, page)
		}
	}
}

func TestAFormOutlivesAnOutageAndASignIn(t *testing.T) {
	t.Parallel()
	servers := testenv.Own(t)
	r := rigOn(t, servers, servers.NewDatabase(t))
	const form = "once=K&sizes=8&force=on&labels=kept"
	r.as("").expect("POST /submit", form, 401, `action="login?held=submit"`, `name="labels" value="kept"`, `name="once" value="K"`)
	if page := r.as("").expect("POST /login?held=submit", form+"&token=a-wrong-token", 401, `name="labels" value="kept"`); strings.Contains(page.body, "a-wrong-token") {
		t.Error("a page repeats a token")
	}
	if to := r.as("").expect("POST /login?held=submit", form+"&token="+writeToken, 307).header.Get("Location"); to != "./submit" {
		t.Errorf("it is sent on to %s", to)
	}
	r.expect("POST /submit", form+"&token="+writeToken, 303)
	if r.expect("POST /submit", "labels=kept&force=on&timeout=&sizes=8&once=K", 303); r.jobs() != 1 {
		t.Error("the same form in another order has acted again")
	}

	servers.CrashPostgres()
	r.expect("POST /submit", "sizes=9&once=L", 503, "Postgres does not answer", `name="sizes" value="9"`, `name="once" value="L"`)
	r.expect("POST /jobs/1", "action=resume&timeout=1h", 503, "Your form is kept", `name="timeout" value="1h"`, `name="action" value="resume"`)
}

func TestWorkThatIsCostlyShowsItsPriceFirst(t *testing.T) {
	r := newRig(t)
	terms := regexp.MustCompile(`name="agreed" value="(\w+)"`)
	agree := func(route, form string, texts ...string) {
		t.Helper()
		before := r.stored()
		found := terms.FindStringSubmatch(r.expect(route, form, 200, texts...).body)
		if found == nil || r.stored() != before {
			t.Fatalf("%s has not waited for an agreement", route)
		}
		r.expect(route, form+"&other=1&agreed="+found[1], 200)
		r.expect(route, form+"&agreed="+found[1], 303)
	}
	agree("POST /submit", "file="+url.QueryEscape(`{"n": 26}`+"\n"+`{"n": 30, "blocked": [[1, 1]]}`), "This takes roughly", "years of CPU time")
	agree("POST /submit", "sizes=30&blocked=1,1&goal=first", "A search has no known cost")
	agree("POST /sweeps", "name=a&sizes=25&cron=@yearly", "Each run takes roughly")
	agree("POST /sweeps/a", "action=run", "This run takes roughly")
	testenv.Exec(t, r.database, `
		INSERT INTO workers (host, pid, build, kernel, plan_version, slots, live_until) VALUES ('h', 1, 'b', 'k', 3, 1, now());
		INSERT INTO units (job_id, unit, worker_id, value, cpu_seconds) VALUES (1, 0, 1, 0, 100); UPDATE jobs SET units_done = 1 WHERE id = 1`)
	agree("POST /jobs/1", "action=verify", "This takes roughly")
}

func TestPagesOfferAndAdviseOnlyWhatCanBeDone(t *testing.T) {
	r := newRig(t, func(s *Server) { s.MaxSolutions = 100 })
	r.work()
	r.expect("POST /api/v1/jobs", `{"n": 10, "blocked": [[1, 1]], "goal": "solutions", "id": "corner"}`, 200)
	r.expect("POST /api/v1/jobs", `{"n": 6, "goal": "fundamental"}`, 200)
	r.expect("GET /api/v1/jobs/1?wait=2m", "", 200, "set_too_large")
	r.expect("GET /api/v1/jobs/3?wait=2m", "", 200, `"state":"done"`)
	r.expect("GET /jobs/1", "", 200, "count the solutions instead", "n=10, blocked 1,1")
	r.lacks("GET /jobs/1", "Resume", "max_solutions", "set_too_large")
	r.lacks("GET /jobs", "set_too_large")
	r.expect("POST /submit", "sizes=9&goal=solutions", 422, "set: count them instead")
	r.expect("POST /jobs/2", "action=delete", 422, "delete job 3 first")
	r.expect("GET /results", "", 200, "it lacks n=1..5", `href="board?n=6"`)

	r.expect("POST /jobs/1", "action=delete", 303)
	r.expect("GET /jobs?id=1&id=2", "", 200, "leaves out 1 job", "n=6")
	r.expect("POST /submit", "sizes=7&labels="+url.QueryEscape(`a, "b,c"`), 303)
	r.expect("GET /jobs?label=b,c&label=a", "", 200, "n=7", `value="&#34;b,c&#34;,a"`)
	r.expect("GET /jobs?labels=a,+other", "", 200, "No job matches")
}

func TestAnOpenBoardIsSolvedAgainOnlyIfTheStoreHasChanged(t *testing.T) {
	r := newRig(t)
	unchanged := "If-None-Match: " + r.expect("GET /board?n=9", "", 200).header.Get("ETag")
	if got := r.send("GET /board?n=9", "", unchanged).status; got != 304 {
		t.Errorf("the same board gave %d", got)
	}
	r.expect("POST /api/v1/jobs", `{"n": 9}`, 200)
	if got := r.send("GET /board?n=9", "", unchanged); !strings.Contains(got.body, "is queued") {
		t.Errorf("with a job it gave %d", got.status)
	}
}

func TestASweepsHistoryFoldsSkippedTicksAndHasOlderPages(t *testing.T) {
	r := newRig(t)
	r.expect("POST /sweeps", "name=a&sizes=5&cron=@yearly", 303)
	testenv.Exec(t, r.database, `INSERT INTO sweep_runs (sweep_id, tick, missed, manual, skipped)
		SELECT 1, to_timestamp(60 * i), 0, i = 1, i > 31 FROM generate_series(1, 71) i`)
	r.expect("GET /sweeps/a", "", 200, "40 ticks skipped while it ran", `href="sweeps/a?before=120000000"`)
	r.lacks("GET /sweeps/a", "started by hand")
	r.expect("GET /sweeps/a?before=120000000", "", 200, "started by hand", "Newest")
}

func TestNoLinkLeadsOutOfAProxysPathOrToRawJSON(t *testing.T) {
	r := newRig(t, func(s *Server) { s.Prefix = "/queens" })
	for path, want := range map[string]string{"/jobs/": "/jobs", "//jobs?size=8": "/jobs?size=8", "/api/": "/api", "/sweeps//a%2Fb/": "/sweeps/a%2Fb"} {
		for _, kept := range []string{"", "/queens"} {
			outside, _ := url.Parse("http://host/queens" + path)
			to, err := outside.Parse(r.expect("GET "+kept+path, "", 307).header.Get("Location"))
			if err != nil || to.RequestURI() != "/queens"+want {
				t.Errorf("%s leads to %v", kept+path, to)
			}
		}
	}
	r.expect("GET /queens/api", "", 404, "no route")
	if got := r.as("").send("GET /api/v1/jobs/1/ledger?repeats=true", "", asBrowser); got.status != 401 || !strings.Contains(got.body, `name="next" value="api/v1/jobs/1/ledger?repeats=true"`) {
		t.Errorf("a browser that is signed out gets %+v", got)
	}
	if got := r.send("GET /api/v1/jobs/1/ledger", "", asBrowser); got.status != 404 || !strings.Contains(got.body, "<h1>Not found") {
		t.Errorf("a browser gets %+v", got)
	}
}
