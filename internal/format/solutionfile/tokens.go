package solutionfile

import (
	"math"
	"strings"
)

type tokenKind uint8

const (
	edge     tokenKind = iota // of the line
	numbers                   // that only spaces, commas, semicolons or bars part
	word                      // its values are the numbers in it, as in x_1_2
	marks                     // squares of a drawing, or one letter
	pair                      // 1/2 or 1-2
	position                  // in FEN
	object                    // in JSON, which has been read already
	opener
	closer
	link // :, = or an arrow
	sign // any other, which only parts its neighbours
)

// What stands among numbers, but is no whole number.
const (
	fraction int32 = math.MinInt32 + iota
	missing        // None, null and the like
	empty          // a cell of a spreadsheet or a frame
)

type token struct {
	text   string // of numbers, that of the first that is no column, or else of the first
	values []int32
	held   *File // by an object
	line   int32
	depth  uint8 // of the brackets that are open after it
	kind   tokenKind
	glued  bool // to the token before
}

// name is a word in lower case, up to its first number.
func (t *token) name() string {
	return strings.ToLower(strings.TrimRight(t.text[:strings.IndexAny(t.text+"0", digits)], "_#"))
}

// A stream has the tokens of a line, or of a part of a long one. A parser looks ahead, and takes them once it is sure.
type stream struct {
	tokens   []token
	taken    int
	wordy    bool // it has words
	measures bool // it has a fraction
}

// at returns the token that is so many ahead, or behind.
func (s *stream) at(ahead int) *token {
	if at := s.taken + ahead; at >= 0 && at < len(s.tokens) {
		return &s.tokens[at]
	}
	return &noToken
}

var noToken token

// are reports whether the tokens from a place on are of some kinds.
func (s *stream) are(at int, kinds ...tokenKind) bool {
	for i, kind := range kinds {
		if s.at(at+i).kind != kind {
			return false
		}
	}
	return true
}

func (s *stream) isLog() bool { return s.wordy && s.measures }
