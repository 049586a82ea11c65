package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

// A site is a running queens serve.
type site struct{ root, token string }

func siteAt(link string) site {
	root, token, _ := strings.Cut(link, "?token=")
	return site{root, token}
}

// client keeps a connection for each of a benchmark's readers.
var client = http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}}

// call copies the answer to a request such as "GET jobs", and returns its status.
func (s site) call(t testing.TB, route, body string, answer io.Writer) int {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(t.Context(), method, s.root+path, strings.NewReader(body))
	testenv.Must(t, err)
	request.Header.Set("Authorization", "Bearer "+s.token)
	response, err := client.Do(request)
	if err != nil {
		t.Error(err)
		return 0
	}
	defer response.Body.Close()
	if _, err := io.Copy(answer, response.Body); err != nil {
		t.Error(err)
	}
	return response.StatusCode
}

func (s site) expect(t testing.TB, route, body string, status int, text string) {
	t.Helper()
	var answer strings.Builder
	if got := s.call(t, route, body, &answer); got != status || !strings.Contains(answer.String(), text) {
		t.Errorf("%s gave %d: %s", route, got, &answer)
	}
}

func TestServeStartsLocalModeAndLogsNoToken(t *testing.T) {
	t.Parallel()
	queens := testenv.Build(t).Local(t)
	server, link, log := queens.Serve(t)
	s := siteAt(link)
	s.expect(t, "POST api/v1/jobs", `{"n": 9}`, 200, `"job":1`)
	s.expect(t, "GET api/v1/jobs/1?wait=2m", "", 200, `"count":"352"`)

	// Reading leaves local mode stopped, and new work starts it again.
	queens.Run(t, "down")
	s.expect(t, "GET api/v1/jobs", "", 503, "queens up")
	testenv.Eventually(t, "it takes a job", func() bool { return s.call(t, "POST api/v1/jobs", `{"n": 10}`, io.Discard) == 200 })
	testenv.Eventually(t, "it reads again", func() bool { return s.call(t, "GET healthz", "", io.Discard) == 200 })
	s.expect(t, "GET api/v1/jobs/2?wait=2m", "", 200, `"count":"724"`)

	server.Signal(syscall.SIGTERM)
	code := server.ExitCode()
	if said, _ := os.ReadFile(log); code != 0 || len(s.token) < 26 || strings.Contains(string(said), s.token) {
		t.Errorf("exit code %d, the token %q, and the log %s", code, s.token, said)
	}
	if _, link, _ := queens.With("QUEENS_TOKEN=given-by-the-operator").Serve(t); strings.Contains(link, "token") {
		t.Errorf("it printed %s", link)
	}
}

func TestNoEventIsLostWhenTheReceiverIsDownAndAWorkerIsKilled(t *testing.T) {
	t.Parallel()
	var up, hanging atomic.Bool
	var taken sync.Map
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		if up.Load() {
			taken.Store(r.Header.Get("webhook-id"), true)
			return
		}
		hanging.Store(true)
		<-r.Context().Done()
	}))
	t.Cleanup(receiver.Close)
	c := newCluster(t)
	queens := c.queens.With("QUEENS_WEBHOOK_URL="+receiver.URL, "QUEENS_WEBHOOK_SECRET=whsec_"+strings.Repeat("test", 8), "QUEENS_WEBHOOK_EVENTS=job.done, sweep")
	queens.Run(t, "migrate")
	first, _ := queens.Start(t, "worker", "--concurrency", "1")
	testenv.Eventually(t, "it has subscribed", c.holds(t, "count(*) = 2 FROM subscriptions"))
	queens.Run(t, "submit", "1..12", "--wait")
	testenv.Eventually(t, "it is in the middle of a post", hanging.Load)
	first.Stop(syscall.SIGKILL)

	queens.Run(t, "submit", "13")
	up.Store(true)
	queens.Start(t, "worker", "--concurrency", "1")
	testenv.Eventually(t, "every event has come", func() bool {
		events := 0
		for range taken.Range {
			events++
		}
		return events == 13
	})
}
