package solutionfile

import (
	"io"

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
	nesting int // of readers within readers

	source   *textfile.Lines
	ahead    []byte // the next line
	hasAhead bool
	idle     int // steps of the lexer since the last line or solution

	table         *table
	block         block
	open          int     // brackets
	pairOrder     axis    // what the text says comes first in a pair
	hasQueensList bool    // a variable is named for them, so other lists with names are not
	content       content // of the present line
}

// Read reads solutions of an n×n board. Only a limit, or a source that fails, is an error.
func Read(name string, text io.Reader, n int, c Convention) (*File, error) {
	lines := textfile.NewLines(name, text, max(longestLine, 32*n))
	f := read(lines, n, c, 0)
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

func read(source *textfile.Lines, n int, c Convention, nesting int) *File {
	r := &reader{File: newFile(n), Convention: c, nesting: nesting, source: source}
	for r.advance(); r.hasAhead && !r.isFull(); {
		if r.line, r.idle = int32(source.Number), 0; r.usualLine(r.ahead) {
			r.advance()
			continue
		}
		line := Finding{int(r.line), r.joinedLine()}
		if r.rest = line.Message; isRule(r.rest) || isComment(r.rest) {
			r.rest, r.content = "", otherText
		} else if !r.isHuge(r.rest) {
			r.rest = r.throughTable(r.rest)
		}
		for r.rest != "" {
			if !r.object() {
				r.lex()
			}
			for r.taken < len(r.tokens) {
				r.parse()
			}
		}
		r.endLine(line)
	}
	if r.endBlock(); r.open > 0 && r.Malformed == 0 {
		r.reject(r.line, cutShort)
	}
	return &r.File
}

// lex makes tokens up to the end of the line, of a part of a long one, or up to an object in JSON.
func (r *reader) lex() {
	const enough = 4096 // tokens, so that a long line takes little memory
	r.lexer = lexer{size: r.n, rest: r.rest, line: r.line, tokens: r.tokens[:0], cells: r.cells[:0], separator: ' '}
	endsPart := func() bool { return len(r.tokens) >= enough && r.separator == ',' && r.last().kind == closer }
	for r.lexNext(); r.rest != "" && !startsObject(r.rest) && !endsPart(); r.lexNext() {
		if r.idle++; r.idle+len(r.cells) > 1<<17+16*min(r.n*r.n, 1<<20+r.n) {
			r.reject(r.line, "the line goes on for too long without a solution")
			r.rest, r.tokens = "", nil
			return
		}
	}
}

// parse tries the notations that can start with the next token.
func (r *reader) parse() {
	taken := false
	switch r.at(0).kind {
	case numbers:
		taken = r.otherVariable() || r.literals() || r.are(1, link) && r.assignment(r.term(0)) || r.drawnRow() || r.list()
	case word:
		taken = r.position() || r.variable()
	case marks:
		taken = r.drawnRow()
	case pair:
		taken = r.pair(r.at(0).cells)
	}
	if !taken {
		r.passOver()
	}
}

// use takes the tokens of a record.
func (r *reader) use(count int) bool {
	r.taken, r.content = r.taken+count, someRecord
	return true
}

// add stores a solution. The items before it are read first, to keep the order.
func (r *reader) add(columns []int32, k kind, line int32) {
	r.endBlock()
	r.store(columns, k, line)
	r.idle = 0
}
