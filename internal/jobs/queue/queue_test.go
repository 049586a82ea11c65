package queue

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/queens/queens/internal/app/local/servers"
	"github.com/queens/queens/internal/jobs/state"
	"github.com/queens/queens/internal/testenv"
)

func TestOldRedisIsRefused(t *testing.T) {
	t.Parallel()
	for version, usable := range map[string]bool{"5.9.1": false, "6.0.16": false, "6.2.0": true, "10.0.1": true} {
		if err := checkInfo("redis_version:" + version); (err == nil) != usable {
			t.Errorf("%s: %v", version, err)
		}
	}
}

func TestAServerOutlivesTheClosingOfItsQueue(t *testing.T) {
	t.Parallel()
	url := testenv.Own(t).RedisURL()
	closed, err := New(url)
	testenv.Must(t, err)
	open, err := New(url)
	testenv.Must(t, err)
	defer open.Close()
	closed.BelongTo("both")
	open.BelongTo("both")
	handled := make(chan state.Offer, 1)
	shutDown, err := closed.Serve(1, slog.New(slog.DiscardHandler), func(offer state.Offer) { handled <- offer })
	testenv.Must(t, err)
	defer shutDown()
	observer := testenv.Redis(t, url)
	testenv.Eventually(t, "it has subscribed", func() bool { return len(observer.PubSubChannels(t.Context(), "*").Val()) > 0 })
	closed.Close()
	testenv.Must(t, open.Enqueue(t.Context(), []state.Offer{{Ticket: "one"}}))
	testenv.Eventually(t, "it has handled the task", func() bool { return len(handled) == 1 })
}

func TestSetUpsThatAPlainClientCannotFollowAreRefused(t *testing.T) {
	t.Parallel()
	// A node of a cluster listens 10,000 above its port, and that one must be free too.
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	testenv.Must(t, errors.Join(err, free.Close()))
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port - 10000)
	for kind, args := range map[string][]string{
		"Redis Cluster": {"--cluster-enabled", "yes", "--port", port},
		"Sentinel":      {"--sentinel"},
		"replica":       {"--replicaof", "127.0.0.1", "1"},
	} {
		folder, err := os.MkdirTemp("/tmp", "queens-test-")
		testenv.Must(t, err)
		t.Cleanup(func() { _ = os.RemoveAll(folder) })
		settings, socket := filepath.Join(folder, "redis.conf"), filepath.Join(folder, "redis.sock")
		testenv.Must(t, os.WriteFile(settings, fmt.Appendf(nil, "port 0\nbind 127.0.0.1\ndir %s\nunixsocket %s\n", folder, socket), 0o600))
		server, err := servers.Start(exec.CommandContext(t.Context(), servers.FindRedis(t.Context()), append([]string{settings}, args...)...), syscall.SIGKILL)
		testenv.Must(t, err)
		t.Cleanup(func() { server.Stop(syscall.SIGKILL) })

		q, err := New("unix://" + socket)
		testenv.Must(t, err)
		t.Cleanup(q.Close)
		testenv.Eventually(t, "the server answers", func() bool { return q.(*asynqQueue).redis.Ping(t.Context()).Err() == nil })
		if err := q.CheckServer(t.Context()); err == nil || !strings.Contains(err.Error(), kind) {
			t.Errorf("%s: %v", kind, err)
		}
	}
}
