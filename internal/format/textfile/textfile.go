// Package textfile opens text files as people save them.
package textfile

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/queens/queens/internal/base/fault"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Name is how messages call a path.
func Name(path string) string {
	if path == Stdin {
		return "standard input"
	}
	return cmp.Or(path, `the file name ""`)
}

// Read passes a file, or stdin, to read as UTF-8. It refuses more than limit bytes.
func Read(path string, stdin io.Reader, limit int64, read func(io.Reader) error) error {
	source, tooLarge := stdin, fault.Invalid("%s: larger than the limit of %d MiB", Name(path), limit>>20)
	if path != Stdin {
		file, err := os.Open(path)
		if err != nil {
			return unreadable(path, err)
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.Size() > limit {
			return tooLarge
		}
		source = file
	}
	return read(Decode(&limited{path, source, limit, tooLarge}))
}

func unreadable(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fault.Invalid("%s: %w", Name(path), err)
}

type limited struct {
	path     string
	source   io.Reader
	left     int64
	tooLarge error
}

func (l *limited) Read(buffer []byte) (int, error) {
	n, err := l.source.Read(buffer)
	l.left -= int64(n)
	switch {
	case l.left < 0:
		return 0, l.tooLarge
	case err != nil && !errors.Is(err, io.EOF):
		return n, unreadable(l.path, err)
	}
	return n, err
}

// Decode returns the text in UTF-8, without a byte order mark, and with a plain
// newline at the end of every line. UTF-16 is known by its mark.
func Decode(source io.Reader) io.Reader {
	return &newlines{source: transform.NewReader(source, unicode.BOMOverride(transform.Nop))}
}

// newlines turns CR LF and CR into LF.
type newlines struct {
	source  io.Reader
	afterCR bool
}

func (r *newlines) Read(buffer []byte) (int, error) {
	n, err := r.source.Read(buffer)
	if !r.afterCR && bytes.IndexByte(buffer[:n], '\r') < 0 {
		return n, err
	}
	kept := 0
	for _, b := range buffer[:n] {
		skip := b == '\n' && r.afterCR
		r.afterCR = b == '\r'
		if r.afterCR {
			b = '\n'
		}
		if !skip {
			buffer[kept] = b
			kept++
		}
	}
	return kept, err
}
