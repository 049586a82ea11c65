package web

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/testenv"
)

// record is expect for an answer of 200 that must fit a schema of the OpenAPI document.
func (r rig) record(schema, route, body string, texts ...string) {
	r.t.Helper()
	var document struct {
		Components struct{ Schemas map[string]*huma.Schema }
	}
	testenv.Must(r.t, json.Unmarshal([]byte(r.send("GET /openapi.json", "").body), &document))
	schemas := huma.NewMapRegistry("#/components/schemas/", huma.DefaultSchemaNamer)
	for name, s := range document.Components.Schemas {
		s.PrecomputeMessages()
		schemas.Map()[name] = s
	}
	var answer any // The validator takes JSON as it comes.
	var result huma.ValidateResult
	testenv.Must(r.t, json.Unmarshal([]byte(r.expect(route, body, 200, texts...).body), &answer))
	huma.Validate(schemas, schemas.Map()[schema], huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, answer, &result)
	if len(result.Errors) > 0 {
		r.t.Errorf("%s does not fit %s: %v", route, schema, result.Errors)
	}
}

func TestJobsAreSubmittedFoundAwaitedAndControlled(t *testing.T) {
	r := newRig(t)
	r.record("ListSubmittedJob", "POST /api/v1/jobs", `{"sizes": "6..8", "labels": ["a,b"], "submitter": "me"}`, `"job":3`, `"reason":"no_worker"`, `"reused":false`)
	r.record("ListSubmittedJob", "POST /api/v1/jobs", `{"n": 8}`, `"job":3`, `"reused":true`, `"submitter":"me"`)
	r.expect("POST /api/v1/jobs", `{"id": "nauck", "n": 8, "queens": [[4,2],[5,4]], "goal": "first"}`, 200, `"names":["nauck"]`)
	r.expect("POST /api/v1/jobs", `{"file": "\ufeff.Q..\r\n....\r\n....\r\n....\r\n", "timeout": "1h"}`, 200, `"open":"X.XX/`, `"cpu_limit_seconds":3600`)
	r.record("Job", "GET /api/v1/jobs/3?wait=1ms", "", `"state":"queued"`)
	r.record("Job", "POST /api/v1/jobs/2/pause", "", `"state":"paused"`)
	r.expect("POST /api/v1/jobs/1/cancel", "", 200, `"state":"cancelled"`)
	r.expect("POST /api/v1/jobs/1/pause", "", 422, "job 1 is cancelled")
	r.record("ListJob", "GET /api/v1/jobs?label=a,b&limit=2", "", `"items":[{"job":3`, `"next":"2"`)
	r.expect("GET /api/v1/jobs?label=a,b&limit=2&cursor=2", "", 200, `"items":[{"job":1`, `"next":null`)
	r.expect("GET /api/v1/jobs?state=paused,failed&size=7&goal=count&since=1h", "", 200, `"items":[{"job":2`)
	r.expect("GET /api/v1/jobs?state=running", "", 200, `"items":[]`)
	r.expect("POST /api/v1/jobs/2/resume", `{"timeout": "10m"}`, 200, `"cpu_limit_seconds":600`)

	r.work()
	r.record("Job", "GET /api/v1/jobs/3?wait=2m", "", `"count":"92"`)
	r.record("Job", "GET /api/v1/jobs/4?wait=2m", "", `"count":null,"solution":[`)
	r.record("ListWorker", "GET /api/v1/workers", "", `"slots":1`)
	r.expect("POST /api/v1/jobs/3/verify", "", 200, `"job":6`, `"verifies":3`)
	r.expect("GET /api/v1/jobs/6?wait=2m", "", 200, `"state":"done"`, `"units_differing":"0"`)
	r.expect("GET /api/v1/jobs/3/ledger", "", 200, "job,n,plan_version,unit", "\n3,8,3,0,")
	r.expect("GET /api/v1/jobs/3/ledger?format=jsonl&repeats=true", "", 200, `"unit":"0"`)
	if warning := r.send("GET /api/v1/jobs/1/ledger", "").header.Get("Queens-Warning"); !strings.Contains(warning, "no answer") {
		t.Errorf("the ledger of a cancelled job has the warning %q", warning)
	}
	r.expect("DELETE /api/v1/jobs/3", "", 204)
	r.expect("GET /api/v1/jobs/3", "", 404, "there is no job 3")
	r.expect("GET /api/v1/jobs/3/ledger", "", 404)
}

func TestResultsAndSolutionsAreRead(t *testing.T) {
	r := newRig(t)
	r.work()
	r.expect("GET /api/v1/results", "", 200, `"items":[]`)
	r.expect("GET /api/v1/solutions?n=8", "", 404, "not stored yet: submit its problem with the goal solutions")
	for i, submission := range []string{`{"n": 8, "goal": "solutions"}`, `{"n": 6}`, `{"n": 8, "queens": [[1,1]]}`, `{"n": 40, "blocked": [[1,1]], "timeout": "1ms"}`} {
		r.expect("POST /api/v1/jobs", submission, 200)
		r.expect("GET /api/v1/jobs/"+string(rune('1'+i))+"?wait=2m", "", 200, `"finished_at":"`)
	}
	r.record("ListResult", "GET /api/v1/results?sizes=1..30&limit=1", "", `"count":"4"`, `"next":"6"`)
	r.expect("GET /api/v1/results?sizes=1..30&limit=1&cursor=6", "", 200, `"count":"92"`, `"next":null`)
	r.expect("GET /api/v1/results?sizes=8&queen=1,1", "", 200, `"count":"4"`)
	r.record("ListResult", "GET /api/v1/results?limit=2", "", `"plain":false`, `"timeout":true`, `"next":"3"`)
	r.expect("GET /api/v1/results?limit=2&cursor=3", "", 200, `"n":6`, `"count":"92"`, `"next":null`)
	r.expect("GET /api/v1/results?job=2", "", 200, `"n":6`)
	r.expect("GET /results/b000170.txt", "", 200, "6 4\n8 92\n")
	r.expect("GET /results/all.csv", "", 200, "n,plain,names", "\n8,false,,4,")

	for query, want := range map[string]string{
		"n=8&limit=1":                          "[1,5,8,6,3,7,2,4]\n",
		"job=1&offset=91&format=text":          "8 4 1 3 6 2 7 5\n",
		"n=8&queen=1,1&block=2,5&offset=2":     "[1,7,5,8,2,4,6,3]\n",
		"n=8&fundamental=true&offset=12":       "",
		"n=8&sample=92&seed=5&offset=91":       "[8,4,1,3,6,2,7,5]\n",
		"job=1&queen=1,1&offset=3&format=text": "1 7 5 8 2 4 6 3\n",
	} {
		if got := r.expect("GET /api/v1/solutions?"+query, "", 200).body; got != want {
			t.Errorf("%s gave %q", query, got)
		}
	}
	r.record("Verdict", "POST /api/v1/check", `{"n": 4, "solutions": [[2,4,1,3], [1,3,4,2]]}`, `"valid":1`, "attack each other", `"complete":false`)
	r.expect("POST /api/v1/check", `{"n": 4, "text": "2 4 1 3\r\n3 1 4 2"}`, 200, `"complete":true`)
	r.record("Estimate", "GET /api/v1/estimate?n=12&cores=3", "", `"units_sampled":2`, `"cores":3`)
	r.record("Estimate", "GET /api/v1/estimate?n=28", "", `"units":"712017","units_sampled":0`)
}

func TestADisputeShowsOnEveryPageAndRouteUntilItIsRepaired(t *testing.T) {
	r := newRig(t)
	r.work()
	r.expect("POST /api/v1/jobs", `{"n": 8}`, 200)
	r.expect("GET /api/v1/jobs/1?wait=2m", "", 200, `"count":"92"`)
	testenv.Exec(t, r.database, "UPDATE jobs SET result = result + 8")
	r.expect("POST /api/v1/jobs", `{"sizes": "1..7,9..11"}`, 200) // These push it off the overview's list of ended jobs.
	testenv.Eventually(t, "they have ended", func() bool { return testenv.Value[bool](t, r.database, "SELECT bool_and(state = 'done') FROM jobs") })
	for route, want := range map[string]string{
		"/": "it differs from the published value", "/jobs/1": `value="repair"`, "/jobs?size=8": "badge disputed", "/results": "badge disputed",
		"/results/all.csv": ",disagrees,true,1,", "/results/b000170.txt": "# 8 100 is disputed", "/api/v1/results?sizes=8": `"disputed":true`,
	} {
		r.expect("GET "+route, "", 200, want)
	}
	if warning := r.send("GET /api/v1/jobs/1/ledger", "").header.Get("Queens-Warning"); !strings.Contains(warning, "is disputed: verify job 1 with repair") {
		t.Errorf("the ledger has the warning %q", warning)
	}
	r.expect("POST /api/v1/jobs/1/verify", "", 409, "does not add up", "with repair")
	r.expect("POST /api/v1/jobs/1/verify", `{"repair": true, "all": true}`, 422)
	r.record("Job", "POST /api/v1/jobs/1/verify", `{"repair": true}`, `"job":1`)
	r.expect("GET /api/v1/jobs/1?wait=2m", "", 200, `"count":"92"`, `"disputed":false`)
	if overview := r.send("GET /", "").body; strings.Contains(overview, "in dispute") {
		t.Error("the overview still shows it")
	}
	r.record("Job", "POST /api/v1/jobs/1/verify", `{"units": ["1"], "plain": true}`, `"units":"1"`, `"seed":null`)
}

func TestAStreamThatMeetsDamageIsBrokenOff(t *testing.T) {
	r := newRig(t)
	r.work()
	r.expect("POST /api/v1/jobs", `{"n": 12, "goal": "solutions"}`, 200)
	r.expect("GET /api/v1/jobs/1?wait=2m", "", 200, `"state":"done"`)
	testenv.Exec(t, r.database, `UPDATE chunks SET data = data || 'x'::bytea WHERE (unit, seq) = (SELECT unit, seq FROM chunk_ranks ORDER BY first_rank DESC LIMIT 1)`)
	if got, err := r.try(t.Context(), "GET /api/v1/solutions?n=12", nil); err == nil {
		t.Errorf("a part of the set passed for the whole: %d, with %d bytes", got.status, len(got.body))
	}
	r.expect("GET /api/v1/solutions?n=12&offset=7099", "", 409, "damaged")
}

func TestSweepsAreManaged(t *testing.T) {
	r := newRig(t)
	r.work()
	r.record("Sweep", "POST /api/v1/sweeps", `{"name": "each night", "sizes": "5", "cron": "@yearly"}`, `"last_run":null`)
	r.record("ListJob", "POST /api/v1/sweeps/each%20night/run", "", `"n":5`)
	r.expect("GET /api/v1/jobs/1?wait=2m", "", 200)
	r.record("SweepHistory", "GET /api/v1/sweeps/each%20night", "", `"runs":[{`, `"outcome":"agreed"`)
	r.expect("POST /api/v1/sweeps/each%20night/pause", "", 200, `"paused":true`)
	r.expect("POST /api/v1/sweeps/each%20night/resume", "", 200, `"paused":false`)
	r.record("ListSweep", "GET /api/v1/sweeps", "", `"outcome":"agreed"`)
	r.expect("GET /sweeps", "", 200, `href="sweeps/each%20night"`)
	r.expect("DELETE /api/v1/sweeps/each%20night", "", 204)

	r.expect("POST /sweeps", "name=b&sizes=4&cron=daily", 422, "daily", `value="b"`)
	r.expect("POST /sweeps", "name=b&sizes=4&cron=@daily", 303)
	r.expect("POST /sweeps/b", "action=pause", 303)
	r.expect("GET /sweeps/b", "", 200, "paused")
	r.expect("POST /sweeps/b", "action=remove", 303)
	r.expect("GET /api/v1/sweeps", "", 200, `"items":[]`)
}

func TestABadRequestNamesItsCauseAndStoresNothing(t *testing.T) {
	r := newRig(t)
	huge := `{"n": 8, "file": "` + strings.Repeat(" ", gate.MaxBody) + `"}`
	for _, c := range []struct {
		route, body string
		status      int
		cause       string
	}{
		{"POST /api/v1/jobs", `{"sizes": "8"`, 400, "unexpected end of JSON"},
		{"POST /api/v1/jobs", `{"n": 8} {"n": 9}`, 400, "after top-level value"},
		{"POST /api/v1/jobs", ``, 400, "body is required"},
		{"POST /api/v1/jobs", `{"sizes": "8", "colour": "red"}`, 422, "body.colour: unexpected property"},
		{"POST /api/v1/jobs", `{"n": "8"}`, 422, "body.n: expected integer"},
		{"POST /api/v1/jobs", `{}`, 422, "no problem is given"},
		{"POST /api/v1/jobs", `{"n": 8, "sizes": "8"}`, 422, "only one of"},
		{"POST /api/v1/jobs", `{"n": 0}`, 422, "size 0 is out of range"},
		{"POST /api/v1/jobs", `{"sizes": "8..31"}`, 422, "size 31 is out of range"},
		{"POST /api/v1/jobs", `{"n": 8, "goal": "all"}`, 422, "body.goal"},
		{"POST /api/v1/jobs", `{"n": 8, "queens": [[1]]}`, 422, "body.queens[0]"},
		{"POST /api/v1/jobs", `{"n": 8, "queens": [[0, 1]]}`, 422, "off the board"},
		{"POST /api/v1/jobs", `{"n": 8, "labels": ["a\u0000"]}`, 422, "bad label"},
		{"POST /api/v1/jobs", `{"n": 8, "timeout": "soon"}`, 422, `"soon" is not a length of time`},
		{"POST /api/v1/jobs", `{"n": 20, "goal": "solutions"}`, 422, "raise max_solutions"},
		{"POST /api/v1/jobs", `{"file": "Q..\n..\n"}`, 422, "file:"},
		{"POST /api/v1/jobs", `{"n": 8, "labels": [` + strings.Repeat("1,", 100_000) + `1]}`, 422, "body.labels[0]"},
		{"POST /api/v1/jobs", huge, 413, "limit of 4194304 bytes"},
		{"POST /api/v1/check", huge[:300_000], 413, "limit of 262144 bytes"},
		{"POST /api/v1/check", `{"n": 4}`, 422, "either solutions or text"},
		{"POST /api/v1/sweeps", `{"name": "a", "sizes": "8"}`, 422, "cron"},
		{"POST /api/v1/sweeps", `{"name": "a", "sizes": "8", "cron": "@daily", "x": 1}`, 422, "body.x"},
		{"POST /api/v1/sweeps", huge[:100_000], 413, "limit of 65536 bytes"},
		{"POST /api/v1/jobs/1/resume", `{"time": "1s"}`, 422, "body.time"},
		{"POST /api/v1/jobs/1/verify", `{"all": true, "sample": 1}`, 422, "contradict"},
		{"GET /api/v1/jobs?limit=501", ``, 422, "query.limit"},
		{"GET /api/v1/jobs?label=100%", ``, 400, "invalid URL escape"},
		{"GET /api/v1/jobs?size=8&size=9", ``, 422, "query.size: it takes one value"},
		{"GET /api/v1/jobs?cursor=x", ``, 422, "query.cursor"},
		{"GET /api/v1/jobs?stat=done", ``, 422, "query.stat"},
		{"GET /api/v1/jobs?state=lost", ``, 422, "unknown state"},
		{"GET /api/v1/jobs?label=%ff", ``, 422, "bad label"},
		{"GET /api/v1/jobs/1?wait=1h", ``, 422, "at most 2m"},
		{"GET /api/v1/solutions", ``, 422, "either n or a job"},
		{"GET /api/v1/solutions?n=8&queen=1", ``, 422, "not a square"},
		{"GET /api/v1/solutions?n=8&sample=100001", ``, 422, "query.sample"},
		{"GET /api/v1/sweeps/%00", ``, 404, "there is no sweep"},
		{"GET /api/v1/nothing", ``, 404, "no route"},
		{"PUT /api/v1/jobs", ``, 405, "takes GET or POST"},
		{"POST /submit", `sizes=8&queens=9,9`, 422, "off the board"},
		{"POST /submit", `sizes=8&double_check=NaN`, 422, "percent"},
		{"POST /submit", `sizes=%zz`, 400, "cannot be read"},
		{"POST /submit", `sizes=8&file=` + huge, 413, "limit"},
		{"GET /board?n=31", ``, 422, "up to n=30"},
		{"GET /board?n=4&square=5,5", ``, 422, "off the board"},
	} {
		r.expect(c.route, c.body, c.status, c.cause)
	}
	// This one does not say how long it is.
	if got, err := r.try(t.Context(), "POST /api/v1/jobs", io.MultiReader(strings.NewReader(huge))); err != nil || got.status != 413 {
		t.Errorf("a chunked body gave %d, %v", got.status, err)
	}
	if r.stored() != 0 {
		t.Error("something was stored")
	}
}
