package problemfile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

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
	left, rest := s.token, strings.TrimLeft(s.rest, " \t\n\f\r")
	length := tokenLength(rest)
	if length > 0 {
		s.line += strings.Count(s.rest[:len(s.rest)-len(rest)], "\n")
	}
	s.token, s.rest = rest[:length], rest[length:]
	return left
}

// tokenLength measures the number, word or sign that a text starts with.
func tokenLength(text string) int {
	const digits = "0123456789"
	for _, kind := range [...]struct{ sign, letters string }{{"-", digits}, {"#", "abcdefghijklmnopqrstuvwxyz_" + digits}} {
		body := strings.TrimPrefix(text, kind.sign)
		if rest := strings.TrimLeft(body, kind.letters); len(rest) < len(body) {
			return len(text) - len(rest)
		}
	}
	if strings.HasPrefix(text, "..") {
		return 2
	}
	_, length := utf8.DecodeRuneInString(text)
	return length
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
