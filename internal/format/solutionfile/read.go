package solutionfile

import (
	"io"
	"strings"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/textfile"
)

// The limits of a file of solutions. They admit every solution of n=16 as text.
const (
	MaxBytes     = 1 << 30
	MaxSolutions = 20_000_000
	longestLine  = 64 << 20 // or 32 bytes for each row, if that is more
)

// A Base is the number of the first row and column.
type Base int

// GuessBase leaves that to what the solutions show.
const GuessBase Base = -1

// A Convention says what a text does not say itself.
type Convention struct {
	Base     Base
	ByColumn bool // lists give each column's row, and pairs have the column first
}

// A reader sorts a solver's output into solutions, other text, and records that look like solutions but are none.
//
// A line is made plain (plain.go), narrowed to the columns of a table that matter (table.go), and cut into tokens (lexer.go).
// Each notation has a parser, which takes a solution or an item of one. Items are put together by one rule (block.go),
// and what no parser takes is other text (other.go).
type reader struct {
	File
	lexer
	Convention
	columnFirst    bool // in pairs, where the text may say otherwise
	isOrderUnclear bool // one line has named both orders
	nesting        int  // of readers within readers

	source   func() (line string, more bool)
	ahead    string // the next line
	hasAhead bool
	idle     int // steps of the lexer on this line, since its last solution

	table       *table
	block       block
	half        half
	other       otherText
	headingLine int32 // the last that numbers the columns, or is a row of the data frame below that
	indexed     bool  // such a row has come
	loneNumbers []loneNumber
}

// Read reads solutions of an n×n board. Only a limit, or a source that fails, is an error.
func Read(name string, text io.Reader, n int, c Convention) (*File, error) {
	lines := textfile.NewLines(name, text, max(longestLine, 32*n))
	f := read(func() (string, bool) { line, more := lines.Next(); return string(line), more }, n, c, 0)
	switch {
	case lines.Err != nil:
		return nil, lines.Err
	case f.isFull():
		return nil, fault.Invalid("%s:%d: more than the limit of %d solutions, or of 1 GiB of them", name, lines.Number-1, MaxSolutions)
	case len(f.lines)+f.Malformed == 0 && !f.saysNone():
		f.reject(int32(f.FirstSkipped.Line), "no solution can be read, and no solver's status, such as UNSATISFIABLE, says that there is none")
	}
	f.settle(c.Base)
	return f, nil
}

func readText(text string, n int, c Convention, nesting int) *File {
	return read(func() (line string, more bool) {
		more = text != ""
		line, text, _ = strings.Cut(text, "\n")
		return line, more
	}, n, c, nesting)
}

func read(source func() (string, bool), n int, c Convention, nesting int) *File {
	const deepest, longestDressed = 12, 1 << 20 // Nobody dresses up a longer line, and junk must not take long.
	r := &reader{File: newFile(n), Convention: c, columnFirst: c.ByColumn, nesting: nesting, source: source, headingLine: -1}
	if r.ahead, r.hasAhead = source(); nesting > deepest {
		r.reject(1, "this is nested too deeply to read")
		return &r.File
	}
	for r.hasAhead && !r.isFull() {
		line := r.nextLine()
		if r.usualLine(line) {
			continue
		} else if len(line) <= longestDressed+32*n {
			line = plain(line)
		}
		if r.rest = r.throughTable(line); isRule(line) || isComment(line) {
			r.rest, r.other.cells = "", 1
		}
		for r.rest != "" {
			r.lex()
			for r.taken < len(r.tokens) {
				r.parse()
			}
		}
		r.endLine(Finding{int(r.line), line})
	}
	r.endText()
	return &r.File
}

func (r *reader) nextLine() (line string) {
	line, r.line, r.idle = strings.TrimSpace(r.ahead), r.line+1, 0
	r.ahead, r.hasAhead = r.source()
	return line
}

// lex makes tokens up to the end of the line, or of a part of a long one.
func (r *reader) lex() {
	const enough = 4096 // tokens, so that a long line takes little memory
	r.stream, r.values, r.separator = stream{tokens: r.tokens[:0]}, r.values[:0], ' '
	for r.rest != "" && (len(r.tokens) < enough || r.last().kind != closer || r.rest[0] != ',') {
		if strings.HasPrefix(r.rest, `\n`) {
			r.lexer.add(edge, "")
			r.rest = r.rest[2:]
		} else if !r.lexObject() {
			r.lexNext()
		}
		if r.idle++; r.idle+len(r.values) > 1<<17+16*min(r.n*r.n, 1<<20+r.n) {
			r.reject(r.line, "the line goes on for too long without a solution")
			r.rest, r.tokens = "", nil
		}
		if r.rest == "" && len(r.brackets) > 0 && r.goesOn(strings.TrimSpace(r.ahead)) {
			r.rest = " " + plain(r.nextLine())
		}
	}
}

// goesOn reports whether a line within brackets goes on in the next: after a comma or the opening one, and before the closing one.
func (r *reader) goesOn(next string) bool {
	return next != "" && (r.separator == ',' || r.last().kind == opener || strings.Trim(next, ")]},") == "" || next[chunkLength(next):] == ")")
}

// parse tries the notations that can start with the next token.
func (r *reader) parse() {
	taken := false
	switch t := r.at(0); t.kind {
	case numbers:
		taken = r.literals() || r.assignment() || r.drawnRow() || r.list()
	case word:
		taken = r.namedSquares() || r.assignment() || r.square()
	case marks:
		taken = r.assignment() || r.square() || r.drawnRow()
	case opener, pair:
		taken = r.square()
	case position:
		taken = r.position()
	case object:
		taken = r.object()
	case closer:
		r.block.lowest = min(r.block.lowest, int(t.depth))
	case edge:
		r.endLine(Finding{int(t.line), t.text})
	case sign:
		if t.text == "<" && r.at(1).kind == word && len(r.at(1).text) > len("/td") && r.are(2, sign) { // a tag, but none of a table
			r.endBlock()
		}
	}
	if !taken {
		r.passOver()
	}
}

// use takes the tokens of a record.
func (r *reader) use(count int) bool {
	r.taken, r.other.besideRecord = r.taken+count, true
	r.block.lowest = min(r.block.lowest, int(r.at(-1).depth))
	return true
}

// add stores a solution. The items before it are read first, to keep the order.
func (r *reader) add(columns []int32, k kind, line int32) {
	r.endBlock()
	k.byColumn = k.byColumn || k.notation == asList && r.ByColumn
	r.columns, r.lines, r.kinds, r.idle = r.encode(r.columns, columns), append(r.lines, line), append(r.kinds, k), 0
}

// addSquares stores a solution that is given as the row and the column of each queen, from 1.
func (r *reader) addSquares(squares []int32, k kind, line int32) {
	k.partial = len(squares) < 2*r.n
	r.add(columnsOf(squares, r.n), k, line)
}
