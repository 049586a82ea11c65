package fault

import "errors"

// A Field is a part of a request, by its name in JSON and in forms.
type Field string

type fieldError struct {
	error
	field Field
}

func (e fieldError) Unwrap() error { return e.error }

// In notes the field that an error is about, so that a form can show it there. Nil stays nil, and so does the message.
func In(field Field, err error) error {
	if err == nil {
		return nil
	}
	return fieldError{err, field}
}

// FieldOf returns the field that an error is about, if that is known.
func FieldOf(err error) Field {
	about, _ := errors.AsType[fieldError](err)
	return about.field
}
