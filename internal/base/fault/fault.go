// Package fault makes the errors that callers, and exit codes, tell apart.
package fault

import (
	"errors"
	"fmt"
)

// The kinds of error, for errors.Is.
var (
	ErrInvalid      = errors.New("invalid input")
	ErrNotFound     = errors.New("not found")
	ErrDisagreement = errors.New("disagreement")
)

type kindError struct{ kind, cause error }

func (e kindError) Error() string   { return e.cause.Error() }
func (e kindError) Unwrap() []error { return []error{e.kind, e.cause} }

// Invalid reports bad usage or input.
func Invalid(format string, args ...any) error {
	return kindError{ErrInvalid, fmt.Errorf(format, args...)}
}

// NotFound reports something that does not exist, or is not computed yet.
func NotFound(format string, args ...any) error {
	return kindError{ErrNotFound, fmt.Errorf(format, args...)}
}

// Disagreement reports that a check failed.
func Disagreement(format string, args ...any) error {
	return kindError{ErrDisagreement, fmt.Errorf(format, args...)}
}
