package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/queens/queens/internal/base/fault"
)

// Lines reads a text line by line. It refuses a line that is too long as soon as it has read so much,
// which bufio.Scanner takes quadratic time for.
type Lines struct {
	// Number is that of the last line, and Err says why no more came, unless the text has ended.
	Number int
	Err    error

	name    string
	source  *bufio.Reader
	longest int
	ended   bool
}

// NewLines returns the lines of a text. The name is for messages.
func NewLines(name string, text io.Reader, longest int) *Lines {
	return &Lines{name: name, source: bufio.NewReaderSize(text, 64<<10), longest: longest}
}

// Next returns a line without its end. The next call may overwrite it.
func (l *Lines) Next() (line []byte, ok bool) {
	if l.ended {
		return nil, false
	}
	line, err := l.source.ReadSlice('\n')
	var parts [][]byte // of a line that does not fit the buffer
	for length := len(line); errors.Is(err, bufio.ErrBufferFull); {
		parts = append(parts, bytes.Clone(line))
		line, err = l.source.ReadSlice('\n')
		if length += len(line); length > l.longest {
			err = fault.Invalid("%s:%d: the line is longer than the limit of %d MiB", l.name, l.Number+1, l.longest>>20)
		}
	}
	if l.ended = err != nil; l.ended && !errors.Is(err, io.EOF) {
		l.Err = err
		return nil, false
	}
	if parts != nil {
		line = bytes.Join(append(parts, line), nil)
	}
	if len(line) == 0 {
		return nil, false
	}
	l.Number++
	return bytes.TrimSuffix(line, []byte("\n")), true
}

// EachLine yields each line with its number, until yield returns an error.
func EachLine(name string, text io.Reader, longest int, yield func(line []byte, number int) error) error {
	lines := NewLines(name, text, longest)
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		if err := yield(line, lines.Number); err != nil {
			return err
		}
	}
	return lines.Err
}

// LinesOf returns the lines of a text that is at hand.
func LinesOf(text string) *Lines {
	return &Lines{source: bufio.NewReaderSize(strings.NewReader(text), len(text)+1)}
}
