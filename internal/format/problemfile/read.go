package problemfile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"math"
	"regexp"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/textfile"
)

// Read yields the problems of a file, or of stdin for "-". Of their excluded diagonals it takes the first so many.
// After a record that is wrong, it goes on with the next.
func Read(path string, stdin io.Reader, diagonals int) iter.Seq2[Statement, error] {
	return func(yield func(Statement, error) bool) {
		err := textfile.Read(path, stdin, math.MaxInt64, func(text io.Reader) error {
			Parse(textfile.Name(path), text, diagonals)(yield)
			return nil
		})
		if err != nil {
			yield(Statement{}, err)
		}
	}
}

var hasRecord = regexp.MustCompile(`\A\s*(\[\s*)?\{|(?m:^\{")`)

// isJSON looks for a record near the start. It waits for no more text once it has seen one, since the sender may be waiting for its row.
func isJSON(source *bufio.Reader) (bool, error) {
	for {
		_, err := source.Peek(source.Buffered() + 1)
		start, _ := source.Peek(source.Buffered())
		if found := hasRecord.Match(start); found || errors.Is(err, io.EOF) || errors.Is(err, bufio.ErrBufferFull) {
			return found, nil
		} else if err != nil {
			return false, err
		}
	}
}

// Parse is Read for text in UTF-8 whose lines end in newlines.
func Parse(name string, text io.Reader, diagonals int) iter.Seq2[Statement, error] {
	return func(yield func(Statement, error) bool) {
		source := bufio.NewReader(text)
		inRecords, err := isJSON(source)
		if err != nil {
			yield(Statement{}, err)
			return
		}
		if !inRecords {
			yield(parseWhole(name, source, diagonals))
			return
		}
		// A record with no id is named for its line, unless it is the only one.
		var first *Statement
		several, enough := false, errors.New("no more problems are wanted")
		err = EachRecord(name, source, func(r Record, err error) error {
			s := r.Statement
			if err == nil && len(r.Unknown) > 0 {
				err = fault.Invalid("%s:%d: unknown field %.20q: a problem has id, n, queens, blocked and diagonals", name, r.Line, r.Unknown[0])
			} else if err == nil {
				s, err = s.taking(diagonals, r.hasDiagonals)
			}
			if err == nil && !several && first == nil && !s.Listed {
				first = &s
				return nil
			}
			several, s.Listed = true, true
			if held := first; held != nil {
				if first, held.Listed = nil, true; !yield(*held, nil) {
					return enough
				}
			}
			if !yield(s, err) {
				return enough
			}
			return nil
		})
		if first != nil {
			if first.Name = name; !yield(*first, nil) {
				return
			}
		}
		if err != nil && !errors.Is(err, enough) {
			yield(Statement{}, err)
		}
	}
}

func tooLarge(name string) error {
	return fault.Invalid("%s: larger than the limit of %d MiB for a problem", name, MaxBytes>>20)
}

func parseWhole(name string, source io.Reader, diagonals int) (Statement, error) {
	var text strings.Builder
	if _, err := io.Copy(&text, io.LimitReader(source, MaxBytes+1)); err != nil {
		return Statement{}, err
	} else if text.Len() > MaxBytes {
		return Statement{}, tooLarge(name)
	}
	board, hasDiagonals, err := parse(text.String())
	if err != nil {
		return Statement{}, fault.Invalid("%s:%w", name, err)
	}
	return Statement{Name: name, Board: board}.taking(diagonals, hasDiagonals)
}

// taking checks a statement, and keeps only so many of its diagonals.
func (s Statement) taking(diagonals int, listsSome bool) (Statement, error) {
	switch {
	case diagonals == AllDiagonals:
	case !listsSome:
		return s, fault.Invalid("%s: has no diagonals to take", s.Name)
	case diagonals > len(s.Excluded):
		return s, fault.Invalid("%s: %d diagonals were asked for, but it has %d", s.Name, diagonals, len(s.Excluded))
	default:
		s.Excluded = s.Excluded[:diagonals]
	}
	return s, s.Named(s.Check())
}

// EachRecord yields the records of JSON Lines, of an array of objects, or of objects that take several lines, until yield returns an error.
// Each comes with what is wrong with it. In JSON Lines, no line can spoil another.
func EachRecord(name string, text io.Reader, yield func(Record, error) error) error {
	// The longest line has room for the answer to the largest board.
	const longestLine = 4 * MaxBytes
	var whole []byte // the text so far, if it is not JSON Lines
	firstLine := 0
	err := textfile.EachLine(name, text, longestLine, func(line []byte, number int) error {
		trimmed := bytes.TrimSpace(line)
		if firstLine == 0 && len(trimmed) > 0 {
			if firstLine = number; trimmed[0] == '[' || trimmed[0] == '{' && !json.Valid(trimmed) && !bytes.HasSuffix(trimmed, []byte("}")) {
				whole = append([]byte{}, strings.Repeat("\n", number-1)...)
			}
		}
		if first := bytes.TrimSpace(whole); number == firstLine+1 && bytes.HasPrefix(first, []byte("{")) && bytes.HasPrefix(line, []byte("{")) {
			// It is JSON Lines after all, whose first was cut short.
			whole = nil
			if err := yield(parseRecord(name, firstLine, first)); err != nil {
				return err
			}
		}
		switch {
		case len(whole) > MaxBytes:
			return tooLarge(name)
		case whole != nil:
			whole = append(append(whole, line...), '\n')
		case len(trimmed) > 0:
			return yield(parseRecord(name, number, trimmed))
		}
		return nil
	})
	if err != nil || whole == nil {
		return err
	}
	return eachObject(name, whole, yield)
}

func eachObject(name string, text []byte, yield func(Record, error) error) error {
	decoder, line, counted := json.NewDecoder(bytes.NewReader(text)), 1, 0
	lineAt := func(offset int64) int {
		line, counted = line+bytes.Count(text[counted:offset], []byte("\n")), int(offset)
		return line
	}
	inArray := bytes.TrimSpace(text)[0] == '['
	var err error
	if inArray {
		_, err = decoder.Token()
	}
	for err == nil && decoder.More() {
		var object json.RawMessage
		if err = decoder.Decode(&object); err == nil {
			if err := yield(parseRecord(name, lineAt(decoder.InputOffset()-int64(len(object))), object)); err != nil {
				return err
			}
		}
	}
	if err == nil && inArray {
		_, err = decoder.Token()
	}
	if err == nil && len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0 {
		err = errors.New("something follows its end")
	}
	if err != nil {
		return fault.Invalid("%s:%d: the JSON from here on is malformed: %w", name, lineAt(decoder.InputOffset()), err)
	}
	return nil
}
