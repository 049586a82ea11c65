package e2e

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/testenv"
)

// freeAddress is one on loopback that nothing listens on.
func freeAddress(t *testing.T) string {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	testenv.Must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func listens(t *testing.T, address string) func() bool {
	return func() bool {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", address)
		return err == nil && connection.Close() == nil
	}
}

// startNginx serves a location, and returns its address.
func startNginx(t *testing.T, location string) string {
	folder, address := t.TempDir(), freeAddress(t)
	settings := fmt.Sprintf(`daemon off; master_process off; pid nginx.pid; events {}
		http { access_log off; client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
		server { listen %s; %s } }`, address, location)
	testenv.Must(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), []byte(settings), 0o600))
	nginx, log := testenv.Binary{Path: testenv.Program(t, "nginx")}.Start(t, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	testenv.Eventually(t, "nginx listens", func() bool { return ended(nginx) || listens(t, address)() })
	if said, _ := os.ReadFile(log); ended(nginx) {
		t.Fatalf("nginx: %s", said)
	}
	return address
}

func TestAStreamThatIsCutShortFailsBehindNginxInEitherProtocol(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.queens.Start(t, "worker", "--concurrency", "1")
	c.queens.Run(t, "submit", "12,13,15", "--solutions", "--wait")
	testenv.Exec(t, c.database, `UPDATE chunks SET data = data || 'x'::bytea
		WHERE (job_id, unit, seq) = (SELECT job_id, unit, seq FROM chunk_ranks WHERE job_id = 2 ORDER BY first_rank DESC LIMIT 1)`)
	for _, protocol := range []string{"1.1", "1.0"} {
		server, link, log := c.queens.Serve(t)
		s := siteAt(link)
		location := strings.NewReplacer("http://127.0.0.1:8080/", s.root, "proxy_http_version 1.1", "proxy_http_version "+protocol).
			Replace(testenv.Example(t, "../docs/web.md", "proxy_http_version 1.1"))
		root := "http://" + startNginx(t, location) + "/queens/"
		download := func(size int, begun func()) (lines int, err error) {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, fmt.Sprint(root, "api/v1/solutions?n=", size), nil)
			testenv.Must(t, err)
			request.Header.Set("Authorization", "Bearer "+s.token)
			response, err := client.Do(request)
			testenv.Must(t, err)
			defer response.Body.Close()
			begun()
			text, err := io.ReadAll(response.Body)
			if response.StatusCode == http.StatusBadGateway { // The reset may overtake the head.
				err = io.ErrUnexpectedEOF
			}
			return strings.Count(string(text), "\n"), err
		}
		if lines, err := download(12, func() {}); lines != 14200 || err != nil {
			t.Errorf("HTTP/%s: a sound set gave %d lines: %v", protocol, lines, err)
		}
		if lines, err := download(13, func() {}); err == nil || !testenv.LogHas(log, "broke off a download")() {
			t.Errorf("HTTP/%s: %d lines of a damaged set passed for the whole, or nothing was logged", protocol, lines)
		}
		if lines, err := download(15, func() { server.Stop(syscall.SIGKILL) }); err == nil {
			t.Errorf("HTTP/%s: %d lines from a server that was killed passed for the whole", protocol, lines)
		}
	}
}

func TestTheManualsAlertsAreSoundAndUseMetricsThatAreServed(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.queens.Run(t, "sweep", "add", "nightly", "8", "--cron", "@yearly")
	_, link, _ := c.queens.Serve(t)
	var served strings.Builder
	siteAt(link).call(t, "GET metrics", "", &served)
	rules, path := testenv.Example(t, "../docs/monitoring.md", "alert:"), filepath.Join(t.TempDir(), "rules.yml")
	testenv.Must(t, os.WriteFile(path, []byte(rules), 0o600))
	for _, check := range [][]string{{"check", "rules", path}, {"check", "metrics"}} {
		promtool := exec.CommandContext(t.Context(), testenv.Program(t, "promtool"), check...)
		promtool.Stdin = strings.NewReader(served.String())
		if said, err := promtool.CombinedOutput(); err != nil {
			t.Errorf("%v: %s", check, said)
		}
	}
	for _, metric := range regexp.MustCompile(`queens_\w+`).FindAllString(rules, -1) {
		requireOutput(t, served.String(), "# TYPE "+metric+" ")
	}
}
