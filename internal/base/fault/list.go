package fault

import (
	"errors"
	"slices"
)

// A list holds errors that each deserve a message of their own.
type list []error

func (l list) Error() string   { return errors.Join(l...).Error() }
func (l list) Unwrap() []error { return l }

// All returns the errors that are not nil as one, or nil.
func All(errs ...error) error {
	errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil })
	if len(errs) == 0 {
		return nil
	}
	return list(errs)
}

// Each returns the errors that All has gathered into one, and for nil none.
func Each(err error) (each []error) {
	if err == nil {
		return nil
	}
	gathered, ok := errors.AsType[list](err)
	if !ok {
		return []error{err}
	}
	for _, err := range gathered {
		each = append(each, Each(err)...)
	}
	return each
}
