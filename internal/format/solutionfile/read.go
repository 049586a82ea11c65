package solutionfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/base/words"
)

// The limits of a file of solutions. They admit every solution of n=16 as text.
const (
	MaxBytes     = 1 << 30
	MaxSolutions = 20_000_000
	longestLine  = 64 << 20
)

// A File holds what someone claims are solutions, each as n column numbers.
type File struct {
	n       int
	columns []uint8 // end to end; numbers past the largest board are cut to 255
	lines   []int32 // on which each starts
	drawn   bool    // whether the file has boards rather than numbers
	// FromZero says that the file plainly counted columns from 0, and was read so.
	FromZero bool
}

type reader struct {
	File
	line     int
	words    bool // a line of them has been passed over
	started  bool // past any header
	brackets int  // that are open
	numbers  int  // of the solution being read
}

// Read reads solutions of an n×n board in any format but SVG. The content decides which.
func Read(name string, text io.Reader, n int) (*File, error) {
	r := &reader{File: File{n: n}}
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, longestLine)
	var err error
	for err == nil && lines.Scan() {
		r.line++
		err = r.readLine(bytes.TrimSpace(lines.Bytes()))
	}
	switch {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		r.line, err = r.line+1, fmt.Errorf("the line is longer than the limit of %d MiB", longestLine>>20)
	case lines.Err() != nil:
		return nil, lines.Err()
	case err != nil:
	case r.words && !r.started:
		r.line, err = 1, errors.New("holds no solutions, only words")
	case r.brackets != 0:
		err = errors.New("its brackets do not match: it may be cut short")
	default:
		err = r.endBoard()
	}
	if err != nil {
		return nil, fault.Invalid("%s:%d: %w", name, r.line, err)
	}
	r.rebase()
	return &r.File, nil
}

func (r *reader) readLine(line []byte) error {
	r.brackets += bytes.Count(line, []byte("[")) - bytes.Count(line, []byte("]"))
	switch {
	case bytes.HasPrefix(line, []byte("```")):
		return nil
	case r.started:
	case len(bytes.Trim(line, "[],;\" \t")) == 0, r.isColumnNames(string(line)):
		return nil
	case isHeader(line):
		r.words = true
		return nil
	default:
		r.started, r.drawn = true, !bytes.ContainsAny(line, "0123456789")
	}
	if r.drawn {
		return r.readBoards(line)
	}
	return r.readNumbers(line)
}

// isColumnNames recognises the CSV header of queens itself, and that of pandas, which is no solution.
func (r *reader) isColumnNames(line string) bool {
	numbered := make([]string, r.n)
	for i := range numbered {
		numbered[i] = strconv.Itoa(i)
	}
	return line+"\n" == csvHeader("row", r.n) || r.n > 1 && line == strings.Join(numbered, ",")
}

// isHeader recognises a title, or other names of columns.
func isHeader(line []byte) bool {
	cells := strings.FieldsFunc(string(line), func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`,;"|[]()`, c) })
	isData := func(cell string) bool {
		return strings.Trim(cell, "-.0123456789") == "" || strings.Trim(cell, "QqXx#._…♛·×") == ""
	}
	if line[0] == '<' || line[0] == '{' || len(cells) == 0 {
		return false
	}
	data := len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isData(cell) }))
	// A first solution with a slip in it is mostly data, and must be reported.
	return 2*data < len(cells) && !slices.ContainsFunc(cells, func(cell string) bool { return strings.Count(cell, ".") > 1 })
}

func (r *reader) add(column int) error {
	if len(r.columns)%r.n == 0 {
		if len(r.lines) == MaxSolutions {
			return fmt.Errorf("more than the limit of %d solutions", MaxSolutions)
		}
		r.lines = append(r.lines, int32(r.line))
	}
	r.columns = append(r.columns, uint8(min(column, 255)))
	return nil
}

// readNumbers reads on. A solution ends with its bracket, or outside brackets with its line.
func (r *reader) readNumbers(line []byte) error {
	separators, start := 0, 0 // commas and the like since the last number
	for i, c := range string(line) + "\n" {
		if '0' <= c && c <= '9' || 'a' <= c|' ' && c|' ' <= 'z' || c == '.' || c == '+' || c == '-' {
			continue
		}
		if start < i {
			if separators > 1 && r.numbers > 0 {
				return errors.New("an empty cell lies between two numbers")
			}
			if err := r.readNumber(line[start:i]); err != nil {
				return err
			}
			separators = 0
		}
		start = i + utf8.RuneLen(c)
		switch {
		case c == ']' || c == ')' || c == '\n' && r.brackets <= 0:
			if r.numbers != 0 && r.numbers != r.n {
				return fmt.Errorf("%s, but a solution of this board has %d", words.Count(r.numbers, "number"), r.n)
			}
			r.numbers = 0
		case c == ',' || c == ';':
			separators++
		case c != ' ' && !unicode.IsSpace(c) && !strings.ContainsRune(`|"[(`, c):
			return noColumn(string(c))
		}
	}
	return nil
}

// readNumber takes a whole number, also as numeric libraries write one: 2.0, or 2.000e+00.
func (r *reader) readNumber(text []byte) error {
	column, err := strconv.Atoi(string(text))
	if err != nil {
		value, err := strconv.ParseFloat(string(text), 64)
		column = int(min(value, 255))
		if err != nil || value != math.Trunc(value) || math.IsInf(value, 0) {
			return noColumn(string(text))
		}
	}
	if column < 0 {
		return noColumn(string(text))
	}
	r.numbers++
	return r.add(column)
}

func noColumn(text string) error {
	return fmt.Errorf("unexpected %.20q: a solution is the column of each row's queen, as in 2 4 1 3", text)
}

var plainSquares = strings.NewReplacer("…", "...", "♛", "Q", "·", ".", "×", "X")

// readBoards takes the rows on a line: the whole line, or each quoted string.
func (r *reader) readBoards(line []byte) error {
	text := plainSquares.Replace(strings.ToUpper(string(line)))
	if strings.Trim(text, "[],;\" \t") == "" {
		if strings.Contains(text, "]") {
			return r.endBoard()
		}
		return nil
	}
	if !strings.Contains(text, `"`) || r.n > 1 && strings.Count(text, `"`) == 2*r.n && strings.Count(text, "Q") == 1 {
		return r.readRow(text)
	}
	for i, part := range strings.Split(text, `"`) {
		var err error
		switch {
		case i%2 == 1:
			err = r.readRow(part)
		case strings.Trim(part, "[], \t") != "":
			err = fmt.Errorf("unexpected %.20q between rows", part)
		case strings.Contains(part, "]"):
			err = r.endBoard()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readRow(row string) error {
	squares, queens, column := 0, 0, 0
	for _, c := range row {
		switch {
		case c == 'Q':
			squares++
			queens, column = queens+1, squares
		case strings.ContainsRune("._X#", c):
			squares++
		case !unicode.IsSpace(c) && !strings.ContainsRune(`,;|"`, c):
			return fmt.Errorf("unexpected %q: a drawn row has Q for its queen and . for the other squares", c)
		}
	}
	switch {
	case squares != r.n:
		return fmt.Errorf("a row of %d squares, but this board has %d", squares, r.n)
	case queens != 1:
		column = 0 // Judge reports it, as a wrong solution rather than a wrong file
	}
	return r.add(column)
}

func (r *reader) endBoard() error {
	if rows := len(r.columns) % r.n; rows != 0 {
		return fmt.Errorf("a board ends after %d of its %d rows", rows, r.n)
	}
	return nil
}

// rebase shifts a file that counts from 0: most of its solutions have a 0, and no n.
func (r *reader) rebase() {
	fromZero := 0
	for s := range slices.Chunk(r.columns, r.n) {
		if slices.Contains(s, 0) && !slices.Contains(s, uint8(r.n)) {
			fromZero++
		}
	}
	r.FromZero = !r.drawn && 2*fromZero > len(r.lines)
	if r.FromZero {
		for i, column := range r.columns {
			r.columns[i] = min(column, 254) + 1
		}
	}
}
