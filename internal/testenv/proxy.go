package testenv

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// A Proxy is a network between a client on loopback and a server's unix socket. It can be slow, and go silent.
type Proxy struct {
	listener net.Listener
	socket   string
	delay    atomic.Int64 // each way
	// epoch counts the silences. A connection carries data only in the epoch in which it was opened.
	epoch       atomic.Int64
	losesCommit atomic.Bool
}

// ProxyPostgres returns a proxy, and the URL of a database through it. It is closed after the test.
func (s *Servers) ProxyPostgres(t testing.TB, database string) (*Proxy, string) {
	config, err := pgconn.ParseConfig(database)
	Must(t, err)
	p := newProxy(t, filepath.Join(config.Host, ".s.PGSQL.5432"))
	return p, fmt.Sprintf("postgres://%s@%s/%s?sslmode=disable", config.User, p.listener.Addr(), config.Database)
}

// ProxyRedis is ProxyPostgres for Redis.
func (s *Servers) ProxyRedis(t testing.TB) (*Proxy, string) {
	p := newProxy(t, s.redis.Socket)
	return p, "redis://" + p.listener.Addr().String()
}

func newProxy(t testing.TB, socket string) *Proxy {
	// The test's own context ends before its clean-ups, which may still need the proxy.
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	Must(t, err)
	t.Cleanup(func() { cancel(); _ = listener.Close() })
	p := &Proxy{listener: listener, socket: socket}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.serve(ctx, client)
		}
	}()
	return p
}

// Delay sets the time that a round trip takes.
func (p *Proxy) Delay(roundTrip time.Duration) { p.delay.Store(int64(roundTrip / 2)) }

// Silence makes the open connections drop all that is sent, as after a failover. New ones work.
func (p *Proxy) Silence() { p.epoch.Add(1) }

// LoseNextCommit closes the connection on which Postgres next says that it has committed, in place of passing that on.
func (p *Proxy) LoseNextCommit() { p.losesCommit.Store(true) }

func (p *Proxy) serve(ctx context.Context, client net.Conn) {
	defer client.Close()
	server, err := new(net.Dialer).DialContext(ctx, "unix", p.socket)
	if err != nil {
		return
	}
	defer server.Close()
	defer context.AfterFunc(ctx, func() { _, _ = client.Close(), server.Close() })()
	epoch := p.epoch.Load()
	go p.carry(client, server, epoch)
	// Once the client has given up, the server is let go too. Otherwise a long test would use up its connections.
	p.carry(server, client, epoch)
}

func (p *Proxy) carry(to, from net.Conn, epoch int64) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 1024)
	go func() {
		defer close(packets)
		for buffer := make([]byte, 64<<10); ; {
			n, err := from.Read(buffer)
			if err != nil || bytes.Contains(buffer[:n], []byte("C\x00\x00\x00\x0bCOMMIT")) && p.losesCommit.Swap(false) {
				return
			}
			packets <- packet{slices.Clone(buffer[:n]), time.Now().Add(time.Duration(p.delay.Load()))}
		}
	}()
	for next := range packets {
		time.Sleep(time.Until(next.due))
		if p.epoch.Load() == epoch {
			_, _ = to.Write(next.data) // The other direction notices a closed connection.
		}
	}
	if p.epoch.Load() == epoch {
		_ = to.Close()
	}
}
