package servers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// Postgres is a server that only this user can reach, through a unix socket.
type Postgres struct {
	Data, Sockets string // folders, made if missing
	Log           string
}

// URL connects to one of the server's databases. It overrides any PG* variable that matters.
func (p Postgres) URL(database string) string {
	host := strings.NewReplacer("%2F", "/", "+", "%20").Replace(url.QueryEscape(p.Sockets))
	return "postgres://queens@/" + database + "?host=" + host + "&port=5432&sslmode=disable"
}

// Start makes the data folder if there is none, and starts the server. SIGINT stops it cleanly.
func (p Postgres) Start(ctx context.Context) (*Process, error) {
	owner, err := postgresAccount()
	if err != nil {
		return nil, err
	}
	stored, err := os.ReadFile(filepath.Join(p.Data, "PG_VERSION"))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return nil, err
	}
	major, _ := strconv.Atoi(strings.TrimSpace(string(stored))) // 0 without data
	programs, err := findPostgres(ctx, major)
	if err != nil {
		return nil, err
	}
	command := func(name string, args ...string) *exec.Cmd {
		cmd := exec.CommandContext(context.WithoutCancel(ctx), filepath.Join(programs, name), args...)
		cmd.SysProcAttr, cmd.Dir = owner.attributes(), "/"
		cmd.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PG") }), "LC_ALL=C")
		return cmd
	}
	if major == 0 {
		if err := p.create(owner, command); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(owner.makeFolder(p.Data), owner.makeFolder(p.Sockets), p.admitOnlyThisUser()); err != nil {
		return nil, err
	}
	p.stopOrphan(ctx)
	// What is left of an earlier server blocks a new one until it has ended.
	for patience := time.Now().Add(20 * time.Second); ; time.Sleep(100 * time.Millisecond) {
		server := command("postgres", "-D", p.Data, "-p", "5432", "-k", `"`+strings.ReplaceAll(p.Sockets, `"`, `""`)+`"`,
			"-c", "listen_addresses=", "-c", "max_connections=200", "-c", "jit=off", "-c", "log_checkpoints=off")
		process, err := startServer(ctx, server, p.Log, syscall.SIGINT, p.ping)
		if err == nil || time.Now().After(patience) || !strings.Contains(err.Error(), "already exists") && !strings.Contains(err.Error(), "still in use") {
			return process, err
		}
	}
}

// create runs initdb beside the data folder, so that a crash leaves no half-made one.
func (p Postgres) create(owner *account, command func(string, ...string) *exec.Cmd) error {
	draft := p.Data + ".new"
	if err := errors.Join(os.RemoveAll(draft), owner.makeFolder(draft)); err != nil {
		return err
	}
	if output, err := command("initdb", "-D", draft, "-U", "queens", "--auth=reject", "--locale=C", "-E", "UTF8").CombinedOutput(); err != nil {
		return fmt.Errorf("initdb failed: %w: %s", err, strings.Join(strings.Fields(string(output)), " "))
	}
	return os.Rename(draft, p.Data)
}

func (p Postgres) admitOnlyThisUser() error {
	self, err := user.LookupId(strconv.Itoa(os.Geteuid()))
	if err != nil {
		return fmt.Errorf("this user has no name, which Postgres needs: %w", err)
	}
	for name, rule := range map[string]string{
		"pg_hba.conf":   "local all all peer map=owner\n",
		"pg_ident.conf": `owner "` + self.Username + `" queens` + "\n",
	} {
		// The folder may be another user's, so no link in it is followed.
		file, err := os.OpenFile(filepath.Join(p.Data, name), os.O_WRONLY|os.O_TRUNC|syscall.O_NOFOLLOW, 0)
		if err != nil {
			return err
		}
		_, err = file.WriteString(rule)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
	}
	return nil
}

func (p Postgres) ping(ctx context.Context) error {
	connection, err := pgconn.Connect(ctx, p.URL("postgres"))
	if err != nil {
		return err
	}
	return connection.Close(ctx)
}

// stopOrphan stops a server that outlived its parent. That it answers proves the pid file current.
func (p Postgres) stopOrphan(ctx context.Context) {
	lines, err := os.ReadFile(filepath.Join(p.Data, "postmaster.pid"))
	first, _, _ := strings.Cut(string(lines), "\n")
	if pid, _ := strconv.Atoi(first); err == nil && pid > 0 && p.ping(ctx) == nil {
		for syscall.Kill(pid, syscall.SIGINT) == nil && p.ping(ctx) == nil {
			time.Sleep(10 * time.Millisecond)
		}
	}
}
