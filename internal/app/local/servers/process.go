// Package servers runs private Postgres and Redis servers as child processes.
package servers

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// StartLimit bounds each step of a start. It leaves time to recover a large database from a crash.
const StartLimit = 10 * time.Minute

// A Process is a running child.
type Process struct {
	cmd    *exec.Cmd
	exited chan struct{}
}

// Start starts a command in its own process group. On Linux it gets the signal
// orphaned if this process dies, so that a crash leaves no server behind.
func Start(cmd *exec.Cmd, orphaned syscall.Signal) (*Process, error) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.Setpgid = true
	signalOrphan(cmd.SysProcAttr, orphaned)
	p, started := &Process{cmd, make(chan struct{})}, make(chan error)
	go func() {
		runtime.LockOSThread() // the signal comes when the starting thread ends
		defer close(p.exited)
		err := cmd.Start()
		started <- err
		if err == nil {
			_ = cmd.Wait() // ExitCode has the outcome
		}
	}()
	return p, <-started
}

// Exited is closed once the process has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// ExitCode waits for the process to end. It returns −1 if a signal ended it.
func (p *Process) ExitCode() int {
	<-p.exited
	return p.cmd.ProcessState.ExitCode()
}

// PID is the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Signal sends a signal, unless the process has ended.
func (p *Process) Signal(signal syscall.Signal) { _ = p.cmd.Process.Signal(signal) }

// Stop sends a signal and waits for the end, which it forces after half a minute.
func (p *Process) Stop(signal syscall.Signal) {
	Interrupt(p.cmd.Process, signal)
	defer time.AfterFunc(30*time.Second, func() { p.Signal(syscall.SIGKILL) }).Stop()
	<-p.exited
}

// Interrupt sends a signal, and wakes the process in case it is frozen.
func Interrupt(process *os.Process, signal syscall.Signal) {
	// Either fails only if the process has ended.
	_ = process.Signal(signal)
	_ = process.Signal(syscall.SIGCONT)
}

// startServer starts a server with its output in a log, and waits until it is ready.
func startServer(ctx context.Context, cmd *exec.Cmd, logPath string, stop syscall.Signal, ready func(context.Context) error) (*Process, error) {
	log, err := OpenLog(logPath)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd.Stdout, cmd.Stderr, cmd.Dir = log, log, "/"
	p, err := Start(cmd, stop)
	if err != nil {
		return nil, err
	}
	giveUp := time.After(StartLimit)
	for ready(ctx) != nil {
		select {
		case <-giveUp:
			p.Stop(stop)
			return nil, fmt.Errorf("%s did not answer within %v; %s ends with: %s", cmd.Path, StartLimit, logPath, LastLines(logPath))
		case <-p.exited:
			return nil, fmt.Errorf("%s stopped at once; %s ends with: %s", cmd.Path, logPath, LastLines(logPath))
		case <-ctx.Done():
			p.Stop(stop)
			return nil, ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
	return p, nil
}

// OpenLog opens a log for appending. One that has grown large is set aside first.
func OpenLog(path string) (*os.File, error) {
	const largest = 16 << 20
	if info, err := os.Stat(path); err == nil && info.Size() > largest {
		if err := os.Rename(path, path+".old"); err != nil {
			return nil, err
		}
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}

// LastLines returns the end of a log, as one line.
func LastLines(path string) string {
	text, _ := os.ReadFile(path) // a missing log has no lines
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	return strings.Join(lines[max(len(lines)-3, 0):], " | ")
}
