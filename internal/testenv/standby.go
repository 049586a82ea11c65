package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// Standby starts other servers, whose Postgres is a copy of this one and streams its changes. This one is restarted for that.
func (s *Servers) Standby(t testing.TB) *Servers {
	t.Helper()
	standby := Own(t)
	standby.CrashPostgres()
	s.postmaster.Stop(syscall.SIGINT)
	Must(t, os.RemoveAll(standby.postgres.Data))
	Must(t, exec.CommandContext(t.Context(), "cp", "-Rp", s.postgres.Data, standby.postgres.Data).Run())
	Must(t, os.WriteFile(filepath.Join(standby.postgres.Data, "standby.signal"), nil, 0o644))
	s.StartPrimary(t)
	Must(t, standby.StartPostgres(t.Context()))
	for _, statement := range []string{
		fmt.Sprintf("ALTER SYSTEM SET primary_conninfo = 'host=%s port=5432 user=queens'", s.postgres.Sockets),
		"ALTER SYSTEM SET wal_retrieve_retry_interval = '100ms'", "SELECT pg_reload_conf()",
	} {
		Exec(t, standby.postgres.URL("postgres"), statement)
	}
	return standby
}

// StartPrimary is StartPostgres for a server that has a standby.
func (s *Servers) StartPrimary(t testing.TB) {
	t.Helper()
	Must(t, s.StartPostgres(t.Context()))
	rules, err := os.OpenFile(filepath.Join(s.postgres.Data, "pg_hba.conf"), os.O_WRONLY|os.O_APPEND, 0)
	Must(t, err)
	defer rules.Close()
	_, err = rules.WriteString("local replication all trust\n")
	Must(t, err)
	Exec(t, s.postgres.URL("postgres"), "SELECT pg_reload_conf()")
}

// Sockets is the folder that stands for Postgres's host.
func (s *Servers) Sockets() string { return s.postgres.Sockets }
