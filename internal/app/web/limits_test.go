package web

import (
	"context"
	"sync"
	"testing"

	"github.com/queens/queens/internal/app/web/gate"
	"github.com/queens/queens/internal/testenv"
)

func TestReadersWaitsAreLimitedAndShutNoWriterOut(t *testing.T) {
	r := newRig(t)
	r.expect("POST /api/v1/jobs", `{"n": 8}`, 200)
	reader, statuses := r.as(readToken), make(chan int, gate.OpenWaits+1)
	ctx, leave := context.WithCancel(t.Context())
	var waits sync.WaitGroup
	defer waits.Wait()
	defer leave()
	for range cap(statuses) {
		waits.Go(func() {
			got, _ := reader.try(ctx, "GET /api/v1/jobs/1?wait=2m", nil)
			statuses <- got.status
		})
	}
	if first := <-statuses; first != 429 {
		t.Fatalf("the first answer was %d", first)
	}
	if refusal := reader.expect("GET /api/v1/jobs/1?wait=1s", "", 429, "100 requests are waiting"); refusal.header.Get("Retry-After") == "" {
		t.Error("it does not say when to try again")
	}
	reader.expect("GET /api/v1/jobs/1", "", 200)
	r.expect("GET /api/v1/jobs/1?wait=1ms", "", 200)
	r.expect("POST /api/v1/jobs/1/cancel", "", 200)
	for range gate.OpenWaits {
		if status := <-statuses; status != 200 {
			t.Errorf("a wait ended with %d", status)
		}
	}
}

func TestABoardThatTakesTooLongOffersAJobAndClaimsNothing(t *testing.T) {
	r := newRig(t).as(readToken)
	r.expect("GET /board?n=28&block=1,1&view=heat", "", 200, "too large to count at once", `href="submit?n=28&amp;block=1,1&amp;goal=count"`)
	r.expect("GET /board?n=3", "", 200, "Try a board of four or more")
	r.expect("GET /board?n=5&view=classes", "", 200, "class of 8", "class of 2")
}

func TestWithPostgresDownItAnswers503AndRecovers(t *testing.T) {
	t.Parallel()
	servers := testenv.Own(t)
	database := servers.NewDatabase(t)
	early := rigOn(t, servers, database)
	early.expect("POST /api/v1/jobs", `{"n": 8}`, 200)
	servers.CrashPostgres()
	late := rigOn(t, servers, database)
	for _, r := range []rig{early, late} {
		for _, route := range []string{
			"GET /api/v1/jobs", "GET /api/v1/jobs/1?wait=1m", "GET /api/v1/results?sizes=8", "GET /api/v1/solutions?n=8", "GET /api/v1/jobs/1/ledger",
			"GET /api/v1/sweeps", "POST /api/v1/jobs/1/pause", "GET /healthz", "GET /", "GET /jobs/1", "GET /results/all.csv",
		} {
			r.expect(route, "", 503, "Postgres does not answer")
		}
		r.expect("POST /api/v1/jobs", `{"n": 9}`, 503)
		r.expect("GET /board", "", 200, "<span>92</span>")
	}
	testenv.Must(t, servers.StartPostgres(t.Context()))
	for _, r := range []rig{early, late} {
		testenv.Eventually(t, "it has recovered", func() bool {
			return r.send("GET /healthz", "").status == 200 && r.send("POST /api/v1/jobs", `{"n": 9}`).status == 200
		})
	}
}
