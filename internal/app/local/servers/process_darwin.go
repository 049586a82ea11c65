package servers

import (
	"syscall"

	"golang.org/x/sys/unix"
)

// signalOrphan has no means here. The next start stops what was left behind.
func signalOrphan(*syscall.SysProcAttr, syscall.Signal) {}

func peerPID(socket int) (int, error) {
	return unix.GetsockoptInt(socket, unix.SOL_LOCAL, unix.LOCAL_PEERPID)
}
