// Package problemfile reads the problems that users bring: boards as text,
// CSPLib's Essence parameters and ASP facts. The content decides the kind.
package problemfile

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/queens/queens/internal/base/fault"
	"github.com/queens/queens/internal/format/textfile"
	"github.com/queens/queens/solver"
)

const (
	// MaxBytes is the size limit of a problem file.
	MaxBytes = 4 << 20
	// AllDiagonals takes every excluded diagonal of a file.
	AllDiagonals = -1
)

// A Statement is a problem as it was stated, before it takes its canonical form.
type Statement struct {
	Name string
	Size int
	solver.Constraints
}

// Problem returns the canonical form.
func (s Statement) Problem() (solver.Problem, error) {
	p, err := solver.Plain(s.Size)
	if err == nil {
		p, err = p.With(s.Constraints)
	}
	if err != nil && s.Name != "" {
		err = fmt.Errorf("%s: %w", s.Name, err)
	}
	return p, err
}

// Clash explains why the given queens alone rule out a solution, or returns "".
func (s Statement) Clash() string {
	var seen []solver.Square
	for _, queen := range s.Queens {
		for _, other := range seen {
			if queen.Attacks(other) {
				return fmt.Sprintf("the given queens %v and %v attack each other", other, queen)
			}
		}
		if slices.Contains(seen, queen) {
			continue
		}
		seen = append(seen, queen)
		if slices.Contains(s.Blocked, queen) {
			return fmt.Sprintf("the given queen %v stands on a blocked square", queen)
		}
	}
	return ""
}

// Read reads a file, or stdin for "-". Of its excluded diagonals it takes the first so many.
func Read(path string, stdin io.Reader, diagonals int) (s Statement, err error) {
	err = textfile.Read(path, stdin, MaxBytes, func(r io.Reader) error {
		text, err := io.ReadAll(r)
		if err == nil {
			s, err = Parse(textfile.Name(path), string(text), diagonals)
		}
		return err
	})
	return s, err
}

var comments = regexp.MustCompile(`(?s:%\*.*?\*%)|[$%].*|(?im:^[ \t]*language\b.*)`)

// Parse reads a problem from text whose lines end in newlines.
func Parse(name, text string, diagonals int) (s Statement, err error) {
	// NFKC undoes what editors do to plain text, such as turning three dots into an ellipsis.
	text = comments.ReplaceAllStringFunc(norm.NFKC.String(text), func(comment string) string {
		return strings.Repeat("\n", strings.Count(comment, "\n"))
	})
	text, usedDiagonals := strings.ToLower(text), false
	switch {
	case strings.TrimSpace(text) == "":
		return s, fault.Invalid("%s: holds no problem", name)
	case strings.Contains(text, "=") || strings.Contains(text, "letting"):
		s, usedDiagonals, err = parseEssence(scan(text), diagonals)
	case strings.Contains(text, "("):
		s, err = parseFacts(scan(text))
	default:
		s, err = parseBoard(text)
	}
	if err != nil {
		return s, fault.Invalid("%s:%w", name, err)
	}
	if diagonals != AllDiagonals && !usedDiagonals {
		return s, fault.Invalid("%s: has no diagonals to take", name)
	}
	s.Name = name
	return s, nil
}

func lineError(line int, format string, args ...any) error {
	return fmt.Errorf("%d: %s", line, fmt.Sprintf(format, args...))
}

func checkSize(line, size int) error {
	if size < 1 || size > solver.MaxSize {
		return lineError(line, "size %d is out of range: a board has 1 to %d rows", size, solver.MaxSize)
	}
	return nil
}

// A pair is two numbers as a file wrote them.
type pair struct{ first, second, line int }

// squares converts pairs that count from a base.
func squares(pairs []pair, size, base int) ([]solver.Square, error) {
	converted := make([]solver.Square, len(pairs))
	for i, p := range pairs {
		if min(p.first, p.second) < base || max(p.first, p.second) >= size+base {
			return nil, lineError(p.line, "square %d,%d is off the board: here rows and columns run from %d to %d", p.first, p.second, base, size+base-1)
		}
		converted[i] = solver.Square{Row: p.first - base + 1, Column: p.second - base + 1}
	}
	return converted, nil
}
