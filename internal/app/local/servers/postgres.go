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

// URL connects to one of the server's databases.
func (p Postgres) URL(database string) string {
	return "postgres://queens@/" + database + "?host=" + escapePath(p.Sockets) + "&port=5432&sslmode=disable"
}

// escapePath makes a file's path fit for any part of a URL.
func escapePath(path string) string {
	return strings.NewReplacer("%2F", "/", "+", "%20").Replace(url.QueryEscape(path))
}

// ForgetPostgresVariables removes the PG* variables from this process's environment.
// They describe the user's other servers, and no URL can override them all.
func ForgetPostgresVariables() {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); isPostgresVariable(name) {
			_ = os.Unsetenv(name) // cannot fail on Unix
		}
	}
}

func isPostgresVariable(variable string) bool { return strings.HasPrefix(variable, "PG") }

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
	programs, err := FindPostgres(ctx, major)
	if err != nil {
		return nil, err
	}
	command := func(ctx context.Context, name string, args ...string) *exec.Cmd {
		cmd := exec.CommandContext(ctx, filepath.Join(programs, name), args...)
		cmd.SysProcAttr, cmd.Dir = owner.attributes(), "/"
		cmd.Env = append(slices.DeleteFunc(os.Environ(), isPostgresVariable), "LC_ALL=C")
		return cmd
	}
	if major == 0 {
		if err := p.create(ctx, owner, command); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(owner.makeFolder(p.Data), owner.makeFolder(p.Sockets), p.admitOnlyThisUser()); err != nil {
		return nil, err
	}
	// What is left of an earlier server blocks a new one until it has ended.
	for patience := time.Now().Add(20 * time.Second); ; time.Sleep(100 * time.Millisecond) {
		if err := p.clearLeftovers(ctx); err != nil {
			return nil, err
		}
		server := command(context.WithoutCancel(ctx), "postgres", "-D", p.Data, "-p", "5432", "-k", `"`+strings.ReplaceAll(p.Sockets, `"`, `""`)+`"`,
			"-c", "listen_addresses=", "-c", "max_connections=200", "-c", "jit=off", "-c", "log_checkpoints=off",
			"-c", "dynamic_shared_memory_type=mmap") // systemd removes a user's shared memory when they log out
		process, err := startServer(ctx, server, p.Log, syscall.SIGINT, p.Ping)
		if err == nil || time.Now().After(patience) || !strings.Contains(err.Error(), "already exists") && !strings.Contains(err.Error(), "still in use") {
			return process, err
		}
	}
}

// create runs initdb beside the data folder, so that a crash leaves no half-made one.
func (p Postgres) create(ctx context.Context, owner *account, command func(context.Context, string, ...string) *exec.Cmd) error {
	ctx, cancel := context.WithTimeout(ctx, StartLimit)
	defer cancel()
	draft := p.Data + ".new"
	if err := errors.Join(os.RemoveAll(draft), owner.makeFolder(draft)); err != nil {
		return err
	}
	initdb := command(ctx, "initdb", "-D", draft, "-U", "queens", "--auth=reject", "--locale=C", "-E", "UTF8")
	initdb.WaitDelay = time.Second // its children may hold its output open
	if output, err := initdb.CombinedOutput(); err != nil {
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

// Ping succeeds once the server has finished starting. A server that refuses the
// connection for any other reason is up, and waiting for it would not help.
func (p Postgres) Ping(ctx context.Context) error {
	const cannotConnectNow = "57P03"
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	connection, err := pgconn.Connect(ctx, p.URL("postgres"))
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.Code != cannotConnectNow {
		return nil
	}
	if err != nil {
		return err
	}
	return connection.Close(ctx)
}
