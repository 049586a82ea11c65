package servers

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// clearLeftovers stops a Postgres that outlived its parent, and removes the lock
// files of one that is gone. Postgres itself refuses to start if such a file is
// empty, as after a power cut, or if its pid now belongs to another process.
func (p Postgres) clearLeftovers(ctx context.Context) error {
	socket, pidFile := filepath.Join(p.Sockets, ".s.PGSQL.5432"), filepath.Join(p.Data, "postmaster.pid")
	if orphan, err := Listener(ctx, socket); err == nil {
		Interrupt(orphan, syscall.SIGINT)
		return nil
	}
	if stillHeld(pidFile) {
		return nil
	}
	for _, lock := range []string{pidFile, socket + ".lock"} {
		if err := os.Remove(lock); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}

// stillHeld reports whether any process of the server that wrote a pid file lives.
// The file names a segment of shared memory, to which they all stay attached.
func stillHeld(pidFile string) bool {
	const memoryLine = 6
	text, _ := os.ReadFile(pidFile) // a missing file has no lines
	lines := strings.Split(string(text), "\n")
	if len(lines) <= memoryLine {
		return false
	}
	var pid, key, segment int64
	if _, err := fmt.Sscan(lines[0]+" "+lines[memoryLine], &pid, &key, &segment); err != nil {
		return false
	}
	var memory unix.SysvShmDesc
	_, err := unix.SysvShmCtl(int(segment), unix.IPC_STAT, &memory)
	// A server in single-user mode writes its pid negated.
	return err == nil && memory.Nattch > 0 && int64(memory.Cpid) == max(pid, -pid)
}
