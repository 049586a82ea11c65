//go:build !linux

package servers

import "syscall"

// signalOrphan has no means here. The next start stops what was left behind.
func signalOrphan(*syscall.SysProcAttr, syscall.Signal) {}
