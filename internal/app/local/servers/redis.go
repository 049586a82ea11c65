package servers

import (
	"context"
	"crypto/rand"
	"net"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"github.com/alicebob/miniredis/v2"
)

// Redis is a server that keeps nothing on disk, on a unix socket that only this user can reach.
type Redis struct{ Program, Socket, Log string }

// URL connects to the server.
func (r Redis) URL() string { return "unix://" + escapePath(r.Socket) }

// Start starts the server. SIGTERM stops it.
func (r Redis) Start(ctx context.Context) (*Process, error) {
	r.stopOrphan(ctx)
	cmd := exec.CommandContext(context.WithoutCancel(ctx), r.Program, "--port", "0", "--unixsocket", r.Socket, "--unixsocketperm", "600",
		"--dir", filepath.Dir(r.Socket), "--save", "", "--appendonly", "no", "--maxmemory-policy", "noeviction")
	return startServer(ctx, cmd, r.Log, syscall.SIGTERM, r.Ping)
}

// Ping succeeds if the server answers.
func (r Redis) Ping(ctx context.Context) error { return r.send(ctx, "PING") }

func (r Redis) stopOrphan(ctx context.Context) {
	_ = r.send(ctx, "SHUTDOWN NOSAVE") // fails if there is none, and closes the connection if there is
}

// send gives a command and waits for the start of an answer.
func (r Redis) send(ctx context.Context, command string) error {
	connection, err := new(net.Dialer).DialContext(ctx, "unix", r.Socket)
	if err != nil {
		return err
	}
	defer connection.Close()
	if err = connection.SetDeadline(time.Now().Add(time.Second)); err == nil {
		_, err = connection.Write([]byte(command + "\r\n"))
	}
	if err == nil {
		_, err = connection.Read(make([]byte, 1))
	}
	return err
}

// StartEmbeddedRedis serves a stand-in from this process, on loopback with a
// random password, until the context ends. It will do because Redis only delivers.
func StartEmbeddedRedis(ctx context.Context) (serverURL string, err error) {
	server, password := miniredis.NewMiniRedis(), rand.Text()
	server.RequireAuth(password)
	if err := server.StartAddr("127.0.0.1:0"); err != nil {
		return "", err
	}
	go func() {
		defer server.Close()
		for ticks := time.Tick(time.Second); ; {
			select {
			case <-ticks:
				server.FastForward(time.Second) // its keys expire only when told
			case <-ctx.Done():
				return
			}
		}
	}()
	return "redis://:" + password + "@" + server.Addr(), nil
}
