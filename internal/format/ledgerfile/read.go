package ledgerfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/queens/queens/internal/base/fault"
)

// A Place is a line of a file.
type Place struct {
	File string `json:"file"`
	Line int64  `json:"line"`
}

func (p Place) String() string { return fmt.Sprintf("%s line %d", p.File, p.Line) }

// A Summary is what reading a ledger found out about the file.
type Summary struct {
	Layout Layout
	// Blank says that it has no whole line, not even a header.
	Blank bool
	// Torn is the number of its last line if that was cut short, and otherwise 0. Such a line is left out.
	Torn int64
}

// Read yields each line of a ledger with its number, until yield returns an error. The text must
// be in UTF-8 with plain newlines. Memory does not grow with its length.
func Read(name string, text io.Reader, yield func(l Line, number int64) error) (Summary, error) {
	const headBytes = 64 << 10
	r := &reader{name: name, source: &watched{source: text}, yield: yield}
	r.text = bufio.NewReaderSize(r.source, headBytes)
	head, err := r.text.Peek(headBytes)
	switch start := bytes.TrimSpace(head); {
	case err != nil && !errors.Is(err, io.EOF):
		return Summary{}, err
	case len(start) == 0 && err != nil:
		return Summary{Blank: true}, nil
	case bytes.HasPrefix(start, []byte("{")):
		return r.readJSONL()
	}
	return r.readCSV(head)
}

type reader struct {
	name   string
	source *watched
	text   *bufio.Reader
	yield  func(Line, int64) error
}

func (r *reader) flaw(line int64, cause error) error {
	return fault.Invalid("%v: %w", Place{r.name, line}, cause)
}

// endedMidLine reports whether all is read, and the last line has no newline.
func (r *reader) endedMidLine() bool {
	_, err := r.text.Peek(1)
	return errors.Is(err, io.EOF) && r.source.last != '\n'
}

// longestLine is far more than a ledger's line takes. It keeps another file, or an open quote, from filling the memory.
const longestLine = 1 << 20

var errLongLine = errors.New("the line is longer than 1 MiB, or a quote in it is not closed")

// watched notes the last byte of a source, and refuses to go on for long without a whole line.
type watched struct {
	source    io.Reader
	last      byte
	sinceLine int
}

func (w *watched) Read(buffer []byte) (int, error) {
	if w.sinceLine > longestLine {
		return 0, errLongLine
	}
	n, err := w.source.Read(buffer)
	if n > 0 {
		w.last, w.sinceLine = buffer[n-1], w.sinceLine+n
	}
	return n, err
}
