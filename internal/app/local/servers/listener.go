package servers

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
)

// Listener returns the process that listens on a unix socket, even if it is frozen.
// The kernel names it, so it cannot be a stranger that has inherited a stored pid.
func Listener(ctx context.Context, socket string) (*os.Process, error) {
	connection, err := new(net.Dialer).DialContext(ctx, "unix", socket)
	if err != nil {
		return nil, err
	}
	defer connection.Close()
	raw, err := connection.(*net.UnixConn).SyscallConn()
	if err != nil {
		return nil, err
	}
	var pid int
	var unnamed error
	err = raw.Control(func(descriptor uintptr) { pid, unnamed = peerPID(int(descriptor)) })
	if err := errors.Join(err, unnamed); err != nil {
		return nil, err
	}
	if pid <= 0 {
		return nil, fmt.Errorf("the process at %s runs in another container", socket)
	}
	return os.FindProcess(pid)
}
