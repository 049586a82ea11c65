// Package testenv gives tests real servers of their own, and ways to wait for them.
package testenv

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"

	"github.com/queens/queens/internal/app/local/servers"
)

// Servers are a Postgres and a Redis in a temporary folder.
type Servers struct {
	folder                  string
	postgres                servers.Postgres
	redis                   servers.Redis
	postmaster, redisServer *servers.Process
	databases               atomic.Int64
}

// Start starts both servers.
func Start(ctx context.Context) (_ *Servers, err error) {
	logging.Disable()
	s := &Servers{}
	// Not the test's own folder: socket paths must be short, and Postgres may run as another user.
	if s.folder, err = os.MkdirTemp("/tmp", "queens-test-"); err != nil {
		return nil, err
	}
	in := func(name string) string { return filepath.Join(s.folder, name) }
	s.postgres = servers.Postgres{Data: in("postgres"), Sockets: in("run"), Log: in("postgres.log")}
	s.redis = servers.Redis{Program: servers.FindRedis(ctx), Socket: in("redis.sock"), Log: in("redis.log")}
	if s.redis.Program == "" {
		err = errors.New("the tests need redis-server or valkey-server: make test installs it")
	} else if err = cmp.Or(s.StartRedis(ctx), CopyCluster(ctx, s.postgres.Data)); err == nil {
		err = s.StartPostgres(ctx)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Main runs a package's tests with servers that they share, after some set-up.
// Examples find the servers in the environment, as a user's program would.
func Main(m *testing.M, shared **Servers, setUp ...func(context.Context) error) {
	ctx, code := context.Background(), 1
	s, err := Start(ctx)
	*shared = s
	if err == nil {
		err = errors.Join(os.Setenv("QUEENS_DATABASE_URL", s.postgres.URL("postgres")), os.Setenv("QUEENS_REDIS_URL", s.RedisURL()))
		for _, step := range setUp {
			err = errors.Join(err, step(ctx))
		}
		if err == nil {
			code = m.Run()
		}
		s.Close()
		RemoveBuilds()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(code)
}

// Own starts servers that one test may disturb.
func Own(t testing.TB) *Servers {
	t.Helper()
	s, err := Start(t.Context())
	Must(t, err)
	t.Cleanup(s.Close)
	return s
}

// Close stops the servers and deletes their data.
func (s *Servers) Close() {
	s.CrashPostgres()
	s.CrashRedis()
	_ = os.RemoveAll(s.folder) // it is only a temporary folder
}

// StartPostgres starts Postgres again.
func (s *Servers) StartPostgres(ctx context.Context) (err error) {
	s.postmaster, err = s.postgres.Start(ctx)
	return err
}

// StartRedis starts Redis again, empty.
func (s *Servers) StartRedis(ctx context.Context) (err error) {
	s.redisServer, err = s.redis.Start(ctx)
	return err
}

// CrashPostgres is an immediate shutdown, after which Postgres must recover from its log.
func (s *Servers) CrashPostgres() {
	if s.postmaster != nil {
		s.postmaster.Stop(syscall.SIGQUIT)
	}
}

// CrashRedis kills Redis.
func (s *Servers) CrashRedis() {
	if s.redisServer != nil {
		s.redisServer.Stop(syscall.SIGKILL)
	}
}

// RedisURL connects to Redis. Databases do not disturb each other there.
func (s *Servers) RedisURL() string { return s.redis.URL() }

// EmptyDatabase makes a database with no schema, and returns its URL.
func (s *Servers) EmptyDatabase(t testing.TB) string {
	t.Helper()
	return s.CopyOf(t, "template0")
}

// NewDatabase makes an installation that holds nothing yet, and returns its URL.
func (s *Servers) NewDatabase(t testing.TB) string {
	t.Helper()
	url := s.CopyOf(t, migrated)
	Exec(t, url, "UPDATE installation SET id = gen_random_uuid()") // It gets a queue of its own.
	return url
}

// CopyOf copies a database that nobody is using, and returns the URL of the copy.
func (s *Servers) CopyOf(t testing.TB, template string) string {
	t.Helper()
	name := fmt.Sprint("test", s.databases.Add(1))
	Exec(t, s.postgres.URL("postgres"), "CREATE DATABASE "+name+" TEMPLATE "+template)
	return s.postgres.URL(name)
}

// Connect connects as psql does, whose writes a database takes without a schema version.
func Connect(ctx context.Context, url string) (*pgx.Conn, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	config.RuntimeParams["application_name"] = "psql"
	return pgx.ConnectConfig(ctx, config)
}

func connect(t testing.TB, url string) (connection *pgx.Conn, disconnect func()) {
	t.Helper()
	connection, err := Connect(t.Context(), url)
	Must(t, err)
	return connection, func() { _ = connection.Close(t.Context()) }
}

// Exec runs SQL behind the product's back.
func Exec(t testing.TB, url, sql string, args ...any) {
	t.Helper()
	connection, disconnect := connect(t, url)
	defer disconnect()
	_, err := connection.Exec(t.Context(), sql, args...)
	Must(t, err)
}

// Value returns the one value that a query gives.
func Value[T any](t testing.TB, url, sql string, args ...any) (value T) {
	t.Helper()
	connection, disconnect := connect(t, url)
	defer disconnect()
	Must(t, connection.QueryRow(t.Context(), sql, args...).Scan(&value))
	return value
}

// Redis connects to a Redis for the rest of the test.
func Redis(t testing.TB, url string) *redis.Client {
	t.Helper()
	options, err := redis.ParseURL(url)
	Must(t, err)
	client := redis.NewClient(options)
	t.Cleanup(func() { _ = client.Close() })
	return client
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits for a condition. It asks less often as time passes, since asking takes the
// servers' time from what is awaited. Its limit only keeps a broken test from hanging.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	const shortestPause, longestPause, limit = 20 * time.Millisecond, 200 * time.Millisecond, 3 * time.Minute
	for start := time.Now(); !holds(); time.Sleep(min(shortestPause+time.Since(start)/8, longestPause)) {
		if time.Since(start) > limit {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
