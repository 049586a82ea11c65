package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/queens/queens/internal/base/fault"
)

// EachLine yields each line with its number and without its end, until yield returns an error. The slice is
// reused between calls. It refuses a longer line as soon as it has read so much, which bufio.Scanner takes quadratic time for.
func EachLine(name string, text io.Reader, longest int, yield func(line []byte, number int) error) error {
	source := bufio.NewReaderSize(text, 64<<10)
	var start []byte // of a line that did not fit the buffer
	for number := 1; ; {
		line, err := source.ReadSlice('\n')
		if full := errors.Is(err, bufio.ErrBufferFull); full || len(start) > 0 {
			if start = append(start, line...); len(start) > longest {
				return fault.Invalid("%s:%d: the line is longer than the limit of %d MiB", name, number, longest>>20)
			}
			if full {
				continue
			}
			line, start = start, start[:0]
		}
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return err
		case len(line) == 0:
			return nil
		}
		if failed := yield(bytes.TrimSuffix(line, []byte("\n")), number); failed != nil || err != nil {
			return failed
		}
		number++
	}
}
