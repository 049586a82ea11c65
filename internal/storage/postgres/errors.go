package postgres

import (
	"errors"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// ErrNoAnswer reports a call that passed its deadline. It may have taken effect all the same.
var ErrNoAnswer = errors.New("no answer from Postgres")

const (
	deadlock         = "40P01"
	lockNotAvailable = "55P03"
	readOnly         = "25006"
)

// Code returns the SQLSTATE of the server's refusal, or "" for another error.
func Code(err error) string {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.Code
	}
	return ""
}

// Transient reports whether an error may go away by waiting: an outage, a
// failover, a server that is short of something, or a lost race.
func Transient(err error) bool {
	if code := Code(err); code != "" {
		return slices.Contains([]string{"08", "25", "28", "40", "53", "55", "57", "58"}, code[:2])
	}
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, network := errors.AsType[net.Error](err)
	return connecting || network || pgconn.SafeToRetry(err) || pgconn.Timeout(err) || errors.Is(err, ErrNoAnswer) ||
		errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || errors.Is(err, pgconn.ErrConnClosed)
}

// Exhausted reports whether the server is out of disk, memory or connections. No call is to blame for that.
func Exhausted(err error) bool { return strings.HasPrefix(Code(err), "53") }

// Locked reports whether a call gave up waiting for a lock.
func Locked(err error) bool { return Code(err) == lockNotAvailable }

// RootCause picks one cause from the driver's list of attempts to connect.
func RootCause(err error) error {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return failure.Err
	}
	return err
}
