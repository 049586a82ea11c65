package solutionfile

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	edge    tokenKind = iota // of the line
	numbers                  // that only spaces, commas, semicolons or bars part
	marks                    // squares of a drawing or single letters, parted likewise
	word                     // its cells are the numbers in it, as in x_1_2
	pair                     // 1/2 or 1-2
	opener
	closer
	link // :, = or an arrow
	sign // any other, which only parts its neighbours
)

// Among numbers, a cell is a whole one or one of these. Among marks it is a character.
const (
	notWhole = math.MinInt32 // a fraction, None and the like
	empty    = math.MaxInt32 // in a spreadsheet or a frame
)

type token struct {
	text  string // of a run of numbers or marks, that of the last
	odd   string // among numbers, the last that can be no column
	cells []int32
	line  int32
	kind  tokenKind
	glued bool // to the token before
}

// A lexer cuts a line, or a part of a long one, into tokens. It knows no notation.
// A parser looks ahead, and takes tokens once it is sure.
type lexer struct {
	size      int // of the board
	rest      string
	line      int32
	tokens    []token
	taken     int
	cells     []int32 // of the tokens, end to end
	separator byte    // that came since the last token, or a space
	wordy     bool    // there are words
	measures  bool    // there is a fraction
}

var noToken token

// at returns the token that is so many ahead, or behind.
func (l *lexer) at(ahead int) *token {
	if at := l.taken + ahead; at >= 0 && at < len(l.tokens) {
		return &l.tokens[at]
	}
	return &noToken
}

// are reports whether the tokens from a place on are of some kinds.
func (l *lexer) are(at int, kinds ...tokenKind) bool {
	for i, kind := range kinds {
		if l.at(at+i).kind != kind {
			return false
		}
	}
	return true
}

func (l *lexer) isLog() bool  { return l.wordy && l.measures }
func (l *lexer) last() *token { return l.at(len(l.tokens) - 1) }

func (l *lexer) add(kind tokenKind, text string, cells ...int32) {
	if kind != l.last().kind || kind > marks {
		l.tokens = append(l.tokens, token{line: l.line, kind: kind, glued: l.separator == 0})
	}
	t := l.last()
	l.cells = append(l.cells, cells...)
	t.text, t.cells = text, l.cells[len(l.cells)-len(t.cells)-len(cells):]
	l.separator, l.wordy = 0, l.wordy || kind == word
}

// lexNext reads what the rest starts with.
func (l *lexer) lexNext() {
	text, length := l.rest, chunkLength(l.rest)
	if l.rest = text[max(length, 1):]; length > 0 {
		l.addChunk(text[:length])
		return
	}
	switch c := text[0]; c {
	case '\n':
		l.line, l.separator = l.line+1, ' '
	case ' ', '\t', '`', '$', '\\':
		if l.separator = max(l.separator, ' '); strings.HasPrefix(text, `\n`) {
			l.rest = "!" + text[2:]
		}
	case ',', ';', '|', '&':
		if l.separator == c || len(l.tokens) == 0 && (c == ',' || c == ';') {
			l.add(numbers, "", empty)
		}
		l.separator = c
	case '(', '[', '{':
		l.add(opener, text[:1])
	case ')', ']', '}':
		l.add(closer, text[:1])
	case ':', '=', '-':
		l.add(link, text[:1])
		l.rest = strings.TrimPrefix(strings.TrimLeft(l.rest, text[:1]+"="), ">")
	case '"', '\'':
		l.lexQuote(text[:1])
	default:
		l.add(sign, text[:1])
	}
}

// lexQuote passes over the quotes around one chunk. Any other quote parts its neighbours.
func (l *lexer) lexQuote(quote string) {
	chunk := l.rest[:chunkLength(l.rest)]
	if rest, isBlank := strings.CutPrefix(l.rest, " "+quote); isBlank {
		l.rest = rest
		l.add(numbers, "", empty)
	} else if rest, isClosed := strings.CutPrefix(l.rest[len(chunk):], quote); !isClosed {
		l.add(sign, quote)
	} else if l.rest = rest; chunk != "" {
		l.addChunk(chunk)
	}
}

const digits = "0123456789"

var endsChunk = func() (table [256]bool) {
	for _, c := range []byte(" \t\n`$,;|&:=()[]{}<>!\"'\\") {
		table[c] = true
	}
	return table
}()

// chunkLength measures what a text has before its first space, sign or arrow.
func chunkLength(text string) (length int) {
	for length < len(text) && !endsChunk[text[length]] {
		length++
	}
	if strings.HasPrefix(text[length:], ">") {
		return len(strings.TrimRight(text[:length], "-"))
	}
	return length
}

// addChunk sorts what stands between spaces and signs. As many digits as there are columns make a drawn row,
// or alone on their line a list, if each column must have one digit.
func (l *lexer) addChunk(chunk string) {
	const longest = 1 << 16
	isOnly := func(these string) bool { return len(chunk) == l.size && l.size > 2 && strings.Trim(chunk, these) == "" }
	switch whole, err := strconv.Atoi(chunk); {
	case err == nil && len(chunk) != l.size:
		l.addNumber(chunk, float64(whole))
	case len(chunk) > longest:
		l.add(word, "…")
	case l.isDrawn(chunk) || isOnly("01"):
		for row := range strings.SplitSeq(chunk, "/") {
			if len(row) > 3 && len(l.last().text) > 3 && l.last().kind == marks {
				l.add(sign, "/") // Rows that share a line stay apart.
			}
			l.add(marks, row, []rune(row)...)
		}
	case len(l.tokens)+len(l.rest) == 0 && l.size <= len(digits) && isOnly(digits[:min(l.size+1, len(digits))]):
		l.rest = strings.Join(strings.Split(chunk, ""), " ")
	case chunk != "and" || l.last().kind != numbers:
		l.addWord(chunk)
	}
}

// isDrawn reports whether a chunk has only marks, or one other character, alone or in a row of dots. A letter before a bracket is a name.
func (l *lexer) isDrawn(chunk string) bool {
	if l.rest != "" && nestings[l.rest[0]] > 0 && strings.ContainsFunc(chunk, unicode.IsLetter) {
		return false
	}
	other := strings.Trim(chunk, "._")
	return strings.TrimFunc(chunk, isMark) == "" || utf8.RuneCountInString(other) == 1 && isWord(other) && (other == chunk || len(chunk) == l.size)
}

var numberWords = map[string]string{"true": "1", "false": "0", "none": "nan", "null": "nan", "nil": "nan", "na": "nan"}

func (l *lexer) addWord(chunk string) {
	// Markdown puts stars and underscores around things, and a sentence ends in a point.
	text := strings.TrimLeft(strings.TrimRight(chunk, ".*_"), "*_")
	var cells []int32
	for part := range strings.FieldsFuncSeq(text, func(c rune) bool { return c < '0' || c > '9' }) {
		value, _ := strconv.ParseInt(part, 10, 31) // One that is too large becomes the largest.
		cells = append(cells, int32(value))
	}
	l.measures = l.measures || len(cells) > 1 && strings.ContainsAny(text, ".+") && !strings.Contains(text, "..")
	exact, err := strconv.ParseFloat(cmp.Or(numberWords[strings.ToLower(text)], text), 64)
	switch between := strings.Trim(text, digits); {
	case err == nil && chunk != "false.":
		l.addNumber(chunk, exact)
	case len(cells) == 2 && (between == "-" || between == "/"):
		l.add(pair, text, cells...)
	default:
		l.add(word, text, cells...)
	}
}

func (l *lexer) addNumber(chunk string, exact float64) {
	const tolerance = 1e-6 // as MIP solvers have it
	value, before := int32(notWhole), *l.last()
	if whole := math.Round(exact); math.Abs(exact-whole) < tolerance {
		value = int32(max(-1e9, min(whole, 1e9)))
	}
	if l.add(numbers, chunk, value); value < 0 {
		l.last().odd, l.measures = chunk, l.measures || value == notWhole
	}
	// In numpy's lists every number has a point. Elsewhere that ends a sentence.
	if strings.HasSuffix(chunk, ".") && before.kind == numbers && !strings.HasSuffix(before.text, ".") {
		l.add(sign, ".")
	}
}
