// Command queens counts and lists n-queens solutions, in this process or as
// persistent jobs. docs/cli.md is its manual.
package main

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/redis/go-redis/v9/logging"

	"github.com/queens/queens/internal/app/cli"
	"github.com/queens/queens/internal/base/fault"
)

const (
	exitDone         = 0
	exitFailure      = 1
	exitUsage        = 2
	exitNotFound     = 3
	exitDisagreement = 4
	exitInterrupted  = 130
)

func main() { os.Exit(run()) }

func run() int {
	logging.Disable() // go-redis would flood stderr in an outage
	// With a listener, a closed pipe is an error to handle rather than a death.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, restoreSignals := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer restoreSignals()
	context.AfterFunc(ctx, restoreSignals) // a second signal ends the process at once

	a := &app{stdin: interruptible{ctx, os.Stdin}, print: cli.Printer{Out: os.Stdout, Notices: os.Stderr}}
	err := fault.All(slices.DeleteFunc(fault.Each(a.execute(ctx, os.Args[1:])), closedPipe)...)
	switch {
	case err == nil:
		return exitDone
	case ctx.Err() != nil:
		return exitInterrupted
	}
	a.print.Errors(err)
	return exitCode(err)
}

// closedPipe reports whether an error only says that the output's reader has left.
// That is no fault, so a command must return its real faults beside it, with fault.All.
func closedPipe(err error) bool {
	return errors.Is(err, syscall.EPIPE) && !errors.As(err, new(*net.OpError))
}

func exitCode(err error) int {
	switch {
	case errors.Is(err, fault.ErrDisagreement):
		return exitDisagreement
	case errors.Is(err, fault.ErrInvalid):
		return exitUsage
	case errors.Is(err, fault.ErrNotFound):
		return exitNotFound
	default:
		return exitFailure
	}
}

// interruptible lets Ctrl-C end a command that waits for input.
type interruptible struct {
	ctx    context.Context
	source io.Reader
}

func (r interruptible) Read(buffer []byte) (int, error) {
	type outcome struct {
		data []byte
		err  error
	}
	done := make(chan outcome, 1)
	go func() {
		data := make([]byte, len(buffer))
		n, err := r.source.Read(data)
		done <- outcome{data[:n], err}
	}()
	select {
	case read := <-done:
		return copy(buffer, read.data), read.err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
