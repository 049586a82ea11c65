// Package problemfile reads and writes problems as users keep them: as drawn boards, FEN, Essence
// parameters, MiniZinc data, ASP facts, JSON and DIMACS. The content decides the kind.
package problemfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/fen"
	"github.com/queens/queens/solver"
)

const (
	// MaxBytes is the size limit of one problem.
	MaxBytes = 32 << 20
	// AllDiagonals takes every excluded diagonal of a file.
	AllDiagonals = -1
)

// A Statement is a problem as it was stated, before it takes its canonical form.
type Statement struct {
	Name string
	solver.Board
	// Listed says that it has an id, or is one of several.
	Listed bool
}

// Problem returns the canonical form, which a job needs.
func (s Statement) Problem() (p solver.Problem, err error) {
	if err = s.Check(); err == nil && s.Size > solver.MaxSize {
		err = fault.Advise(fault.SolveWithoutServer, fault.Invalid("size %d is out of range: jobs and stored results take boards up to n=%d", s.Size, solver.MaxSize))
	} else if err == nil {
		p, err = s.Board.Problem()
	}
	return p, s.Named(err)
}

// Named says in an error which problem it is about.
func (s Statement) Named(err error) error {
	if err == nil || s.Name == "" {
		return err
	}
	return fmt.Errorf("%s: %w", s.Name, err)
}

// Clash explains why the given queens alone rule out a solution, or returns "".
func (s Statement) Clash() string {
	type line struct{ direction, index int }
	holders, given := map[line]solver.Square{}, map[solver.Square]bool{}
	for _, queen := range s.Queens {
		for direction, index := range [...]int{queen.Row, queen.Column, queen.Row + queen.Column, queen.Row - queen.Column} {
			if other, held := holders[line{direction, index}]; held && other != queen {
				return fmt.Sprintf("the given queens %v and %v attack each other", other, queen)
			}
			holders[line{direction, index}] = queen
		}
		given[queen] = true
	}
	for _, square := range s.Blocked {
		if given[square] {
			return fmt.Sprintf("the given queen %v stands on a blocked square", square)
		}
	}
	return ""
}

var (
	comments = regexp.MustCompile(`(?s:%\*.*?\*%|/\*.*?\*/)|[$%].*|(?im:^[ \t]*language\b.*)`)
	clauses  = regexp.MustCompile(`\A\s*(c\b.*\n\s*)*p\s+cnf`)
)

// parse reads one problem that is not JSON, from text whose lines end in newlines.
func parse(text string) (b solver.Board, hasDiagonals bool, err error) {
	// NFKC undoes what editors do to plain text, such as turning three dots into an ellipsis.
	text = strings.ToLower(norm.NFKC.String(text))
	if clauses.MatchString(text) {
		b, err = parseDIMACS(text)
		return b, false, err
	}
	text = comments.ReplaceAllStringFunc(text, func(comment string) string { return strings.Repeat("\n", strings.Count(comment, "\n")) })
	start := strings.Fields(text[:min(len(text), 1<<20)])
	switch {
	case strings.Trim(strings.TrimSpace(text), "[] \n") == "":
		err = errNoProblem
	case strings.Contains(text, "<instance"):
		err = errXCSP
	case strings.Contains(text, "#const"):
		b, err = parseFacts(scan(text))
	case strings.Contains(text, "=") || strings.Contains(text, "letting"):
		return parseParameters(scan(text))
	case strings.Contains(text, "("):
		b, err = parseFacts(scan(text))
	case len(start) > 0 && fen.Matches(start[0]):
		b, err = parseFEN(text)
	default:
		b, err = parseBoard(text)
	}
	return b, false, err
}

// These continue a file's name, as an error of a line does.
var (
	errNoProblem = errors.New(" holds no problem")
	errXCSP      = errors.New(` is an XCSP3 model, which queens does not read: give the data that it was made from, as in {"n": 5, "blocks": [[0, 0]]}`)
)

func parseFEN(text string) (b solver.Board, err error) {
	line := 1 + strings.Count(text[:len(text)-len(strings.TrimLeft(text, " \t\n"))], "\n")
	position, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if rest != "" {
		return b, lineError(line+1, "a file has one FEN, and nothing after it")
	}
	if b.Size, b.Queens, err = fen.Parse(strings.Fields(position)[0]); err != nil {
		return b, lineError(line, "%v", err)
	}
	return b, nil
}

func lineError(line int, format string, args ...any) error {
	return fmt.Errorf("%d: %s", line, fmt.Sprintf(format, args...))
}

func checkSize(line, size int) error {
	if err := (solver.Board{Size: size}).Check(); err != nil {
		return lineError(line, "%v", err)
	}
	return nil
}

// A pair is two numbers as a file wrote them.
type pair struct{ first, second, line int }

// squares converts pairs that count from a base.
func squares(pairs []pair, size, base int) (converted []solver.Square, err error) {
	for _, p := range pairs {
		if min(p.first, p.second) < base || max(p.first, p.second) >= size+base {
			return nil, lineError(p.line, "square %d,%d is off the board: here rows and columns run from %d to %d", p.first, p.second, base, size+base-1)
		}
		converted = append(converted, solver.Square{Row: p.first - base + 1, Column: p.second - base + 1})
	}
	return converted, nil
}

// diagonals converts pairs of a number and a direction, as CSPLib writes them.
func diagonals(pairs []pair, size int) (converted []solver.Diagonal, err error) {
	for _, d := range pairs {
		if d.first < 0 || d.first > 2*size-2 || d.second != 0 && d.second != 1 {
			return nil, lineError(d.line, "diagonal [%d, %d] is off the board: its number runs from 0 to %d, and its direction is 0 or 1", d.first, d.second, 2*size-2)
		}
		converted = append(converted, solver.Diagonal{Index: d.first, Rising: d.second == 1})
	}
	return converted, nil
}
