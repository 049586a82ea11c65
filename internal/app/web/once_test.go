package web

import (
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

func (r rig) jobs() int { return testenv.Value[int](r.t, r.database, "SELECT count(*) FROM jobs") }

func TestEveryWriteThatIsSentAgainGetsItsFirstAnswerAndChangesNothing(t *testing.T) {
	r := newRig(t)
	other := rigOn(t, shared, r.database)
	r.work()
	r.expect("POST /api/v1/jobs", `{"n": 8}`, 200)
	r.expect("GET /api/v1/jobs/1?wait=2m", "", 200, `"state":"done"`)
	for _, write := range [][2]string{
		{"POST /api/v1/jobs", `{"n": 40, "blocked": [[1, 1]], "force": true, "timeout": "1h"}`}, {"POST /api/v1/jobs/2/pause", ""},
		{"POST /api/v1/jobs/2/resume", `{"timeout": "1h"}`}, {"POST /api/v1/jobs/2/cancel", ""}, {"POST /api/v1/jobs/1/verify", ""},
		{"POST /api/v1/sweeps", `{"name": "a", "sizes": "5", "cron": "@yearly"}`}, {"POST /api/v1/sweeps/a/run", ""}, {"DELETE /api/v1/sweeps/a", ""},
		{"DELETE /api/v1/jobs/1", ""},
	} {
		key := "Idempotency-Key: " + write[0]
		var replies [3]reply
		var atOnce sync.WaitGroup
		for i := range 2 {
			atOnce.Go(func() { replies[i] = r.send(write[0], write[1], key) })
		}
		atOnce.Wait()
		replies[2] = other.send(write[0], write[1], key)
		for _, got := range replies {
			if got.status >= 300 || got.status != replies[0].status || got.body != replies[0].body || got.header.Get("Content-Type") != replies[0].header.Get("Content-Type") {
				t.Errorf("%s gave %+v", write[0], replies)
			}
		}
		if got := r.send(write[0], write[1]+" ", key); got.status != 422 || !strings.Contains(got.body, "different request") {
			t.Errorf("%s with another body gave %+v", write[0], got)
		}
	}
	if left := testenv.Value[string](t, r.database, "SELECT string_agg(concat_ws(' ', id, cpu_limit), ', ' ORDER BY id) FROM jobs"); left != "2 7200, 4" {
		t.Errorf("these jobs and limits are left: %s", left)
	}
}

func TestAKeyOutlivesALostReplyButNeitherARefusalNorADay(t *testing.T) {
	r := newRig(t)
	const key, forced = "Idempotency-Key: k", `{"n": 8, "force": true}`
	if r.send("POST /api/v1/jobs/7/pause", "", key).status != 404 || r.send("POST /api/v1/jobs", forced, key).status != 200 {
		t.Error("a request that was refused has kept its key")
	}
	testenv.Exec(t, r.database, "UPDATE requests SET reply = NULL") // as if the server had died before it could answer
	if got := r.send("POST /api/v1/jobs", forced, key); !strings.Contains(got.body, `"job":1`) || r.jobs() != 1 {
		t.Errorf("the repeat gave %+v", got)
	}
	testenv.Exec(t, r.database, "UPDATE requests SET created_at = now() - interval '25 hours'")
	if r.send("POST /api/v1/jobs", `{"n": 9}`, key).status != 200 || r.jobs() != 2 {
		t.Error("a key was kept for over a day")
	}
	testenv.Exec(t, r.database, "UPDATE requests SET created_at = now() - interval '25 hours'")
	r.expect("POST /api/v1/jobs", forced, 200)
	if kept := testenv.Value[int](t, r.database, "SELECT count(*) FROM requests"); kept != 1 {
		t.Errorf("%d requests are kept", kept)
	}
}

func TestARunThatWasRefusedMayBeSentAgain(t *testing.T) {
	r := newRig(t)
	r.expect("POST /sweeps", "name=a&sizes=5&cron=@yearly", 303)
	r.expect("POST /api/v1/sweeps/a/run", "", 200)
	for _, want := range []int{422, 200} {
		if got := r.send("POST /api/v1/sweeps/a/run", "", "Idempotency-Key: k"); got.status != want {
			t.Errorf("got %+v", got)
		}
		r.expect("POST /api/v1/jobs/1/cancel", "", 200)
	}
}

func TestEveryFormHasAKeyAndOneThatIsSentTwiceActsOnce(t *testing.T) {
	r := newRig(t)
	r.expect("POST /sweeps", "name=a&sizes=5&cron=@yearly", 303)
	key := regexp.MustCompile(`name="once" value="(\w+)"`)
	form := "sizes=8&force=on&once=" + key.FindStringSubmatch(r.expect("GET /submit", "", 200).body)[1]
	for _, sent := range [][2]string{{form, "./jobs/1"}, {form, "./jobs/1"}, {form + "&labels=changed", "./jobs/2"}} {
		if got := r.expect("POST /submit", sent[0], 303).header.Get("Location"); got != sent[1] {
			t.Errorf("%s leads to %s", sent[0], got)
		}
	}
	for _, path := range []string{"/jobs/1", "/sweeps", "/sweeps/a"} {
		const signOut = 1
		if page := r.expect("GET "+path, "", 200).body; len(key.FindAllString(page, -1)) != strings.Count(page, `method="post"`)-signOut {
			t.Errorf("a form of %s has no key", path)
		}
	}
}

func TestDeletingHoursNeedsForce(t *testing.T) {
	r := newRig(t)
	r.expect("POST /api/v1/jobs", `{"sizes": "8..9"}`, 200)
	testenv.Exec(t, r.database, "UPDATE jobs SET cpu_seconds = 3601")
	r.expect("DELETE /api/v1/jobs/1", "", 422, "with force")
	r.expect("POST /jobs/2", "action=delete", 422, "tick Force")
	r.expect("DELETE /api/v1/jobs/1?force=true", "", 204)
	r.expect("POST /jobs/2", "action=delete&force=on", 303)
	if r.jobs() != 0 {
		t.Error("a job is left")
	}
}
