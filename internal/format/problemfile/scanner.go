package problemfile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var tokenPattern = regexp.MustCompile(`^\s*(#?[a-z_][a-z0-9_]*|-?\d+|\.\.|\S|$)`)

// A scanner splits text into words, numbers and signs. After its first error it
// acts as if the text had ended, so that parsers need to check only once.
type scanner struct {
	rest  string
	token string // "" at the end
	line  int
	err   error
}

func scan(text string) *scanner {
	s := &scanner{rest: text, line: 1}
	s.next()
	return s
}

// next moves on, and returns the token that it leaves.
func (s *scanner) next() string {
	left, match := s.token, tokenPattern.FindStringSubmatch(s.rest)
	s.token, s.rest = match[1], s.rest[len(match[0]):]
	if s.token != "" {
		s.line += strings.Count(match[0], "\n")
	}
	return left
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err, s.token, s.rest = lineError(s.line, format, args...), "", ""
	}
}

func (s *scanner) unexpected(wanted string) {
	found := "the end of the file"
	if s.token != "" {
		found = fmt.Sprintf("%.20q", s.token)
	}
	s.fail("expected %s, but found %s", wanted, found)
}

func (s *scanner) accept(token string) bool { return s.token == token && s.next() != "" }

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.unexpected(strconv.Quote(token))
	}
}

func (s *scanner) number() int {
	value, err := strconv.ParseInt(s.token, 10, 32)
	if err != nil {
		s.unexpected("a number of at most nine digits")
	}
	s.next()
	return int(value)
}
