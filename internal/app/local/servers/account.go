package servers

import (
	"errors"
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

// An account is the user that Postgres runs as. Nil is this process's own.
type account struct {
	name     string
	uid, gid int
}

// postgresAccount picks an unprivileged user for root, whom Postgres refuses.
func postgresAccount() (*account, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	for _, name := range []string{"postgres", "_postgres", "nobody"} {
		if u, err := user.Lookup(name); err == nil {
			uid, _ := strconv.Atoi(u.Uid)
			gid, _ := strconv.Atoi(u.Gid)
			return &account{name, uid, gid}, nil
		}
	}
	return nil, errors.New("there is no user postgres or nobody to run Postgres, which refuses root: add one")
}

func (a *account) attributes() *syscall.SysProcAttr {
	if a == nil {
		return nil
	}
	return &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: uint32(a.uid), Gid: uint32(a.gid)}}
}

// makeFolder makes a folder that only the account can enter. It lets others pass
// through the parent, but changes nothing further up.
func (a *account) makeFolder(path string) error {
	if err := os.MkdirAll(path, 0o700); err != nil || a == nil {
		return err
	}
	parent, err := filepath.EvalSymlinks(filepath.Dir(path))
	if err != nil {
		return err
	}
	for folder := parent; folder != "/"; folder = filepath.Dir(folder) {
		info, err := os.Stat(folder)
		switch {
		case err != nil:
			return err
		case a.canPass(info):
		case folder == parent:
			if err := os.Chmod(folder, info.Mode()|0o011); err != nil {
				return err
			}
		default:
			return fmt.Errorf("as root, Postgres runs as the user %s, who cannot pass through %s: put QUEENS_HOME elsewhere, or run chmod o+x on that folder", a.name, folder)
		}
	}
	return os.Lchown(path, a.uid, a.gid)
}

func (a *account) canPass(folder os.FileInfo) bool {
	switch owner := folder.Sys().(*syscall.Stat_t); {
	case int(owner.Uid) == a.uid:
		return folder.Mode()&0o100 != 0
	case int(owner.Gid) == a.gid:
		return folder.Mode()&0o010 != 0
	default:
		return folder.Mode()&0o001 != 0
	}
}
