// Package local runs queens without configuration. One background process owns
// a private Postgres, a private Redis and a worker; commands start it, and ask
// it over a unix socket for as much as they need.
package local

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/queens/queens/internal/app/local/servers"
)

// A Home is the folder of one local installation.
type Home struct{ Folder string }

// FindHome returns the folder that QUEENS_HOME names, or the default one.
func FindHome() (Home, error) {
	folder, err := os.Getenv("QUEENS_HOME"), error(nil)
	if folder == "" {
		folder, err = servers.DataFolder()
	}
	if err == nil {
		folder, err = filepath.Abs(folder)
	}
	if err != nil {
		return Home{}, fmt.Errorf("cannot tell where to keep data: %w; set QUEENS_HOME", err)
	}
	return Home{folder}, nil
}

// HasData reports whether a database has been made here.
func (h Home) HasData() bool {
	_, err := os.Stat(h.postgres().Data)
	return !os.IsNotExist(err)
}

// Log is the file that the background process and its worker write to.
func (h Home) Log() string { return h.path("queens.log") }

func (h Home) path(name string) string { return filepath.Join(h.Folder, name) }

func (h Home) postgres() servers.Postgres {
	return servers.Postgres{Data: h.path("postgres"), Sockets: filepath.Join(h.sockets(), "postgres"), Log: h.path("postgres.log")}
}

func (h Home) redis(program string) servers.Redis {
	return servers.Redis{Program: program, Socket: filepath.Join(h.sockets(), "redis.sock"), Log: h.path("redis.log")}
}

func (h Home) controlSocket() string { return filepath.Join(h.sockets(), "control.sock") }

// sockets is the folder of the unix sockets. Their paths are limited to about a
// hundred bytes, and drivers split them at commas, so some homes cannot hold them.
func (h Home) sockets() string {
	const longest = 75
	if folder := h.path("run"); len(folder) <= longest && !strings.Contains(folder, ",") {
		return folder
	}
	resolved, err := filepath.EvalSymlinks(h.Folder)
	if err != nil {
		resolved = h.Folder
	}
	return fmt.Sprintf("/tmp/queens-%d-%.8x", os.Geteuid(), sha256.Sum256([]byte(resolved)))
}

// prepare makes the folders, and refuses one for sockets that another user could have planted.
func (h Home) prepare() error {
	for _, folder := range []string{h.Folder, h.sockets()} {
		if err := os.MkdirAll(folder, 0o711); err != nil {
			return fmt.Errorf("cannot use %s: %w; set QUEENS_HOME to a folder that you can write to", h.Folder, err)
		}
	}
	info, err := os.Lstat(h.sockets())
	if err != nil {
		return err
	}
	if !info.IsDir() || int(info.Sys().(*syscall.Stat_t).Uid) != os.Geteuid() {
		return fmt.Errorf("%s belongs to another user: set QUEENS_HOME to a folder of your own", h.sockets())
	}
	return nil
}
