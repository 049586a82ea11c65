package testenv

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/queens/queens/internal/app/local/servers"
)

// PgBouncer starts a pooler in transaction mode, with two connections to a database, and returns the URL through it.
func (s *Servers) PgBouncer(t testing.TB, database string) string {
	t.Helper()
	program := Program(t, "pgbouncer")
	// Postgres admits only this user, and PgBouncer refuses to be root. So it goes through a proxy.
	proxy, _ := s.ProxyPostgres(t, database)
	config, err := pgconn.ParseConfig(database)
	Must(t, err)
	folder, err := os.MkdirTemp("/tmp", "queens-test-")
	Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	settings := fmt.Sprintf(`[databases]
%s = host=127.0.0.1 port=%d user=%s
[pgbouncer]
unix_socket_dir = %s
auth_type = any
pool_mode = transaction
default_pool_size = 2
`, config.Database, proxy.listener.Addr().(*net.TCPAddr).Port, config.User, folder)
	path := filepath.Join(folder, "pgbouncer.ini")
	Must(t, errors.Join(os.WriteFile(path, []byte(settings), 0o644), os.Chmod(folder, 0o777)))

	cmd := exec.CommandContext(context.WithoutCancel(t.Context()), program, path)
	if os.Geteuid() == 0 {
		const nobody = 65534
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	process, err := servers.Start(cmd, syscall.SIGKILL)
	Must(t, err)
	t.Cleanup(func() { process.Stop(syscall.SIGKILL) })
	Eventually(t, "PgBouncer listens", func() bool {
		_, err := os.Stat(filepath.Join(folder, ".s.PGSQL.6432"))
		return err == nil
	})
	return fmt.Sprintf("postgres://%s@/%s?host=%s&port=6432&sslmode=disable", config.User, config.Database, folder)
}
