// Package terminal writes for people: tables, colour and progress.
package terminal

import (
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// Is reports whether a stream is a terminal that understands escape codes.
func Is(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Colorful reports whether to write colour to a stream.
func Colorful(stream io.Writer) bool {
	_, framed := stream.(*frame)
	return (framed || Is(stream)) && os.Getenv("NO_COLOR") == ""
}

// Time writes a moment in the local zone, and nothing for the zero time.
func Time(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Local().Format("2006-01-02 15:04")
}
