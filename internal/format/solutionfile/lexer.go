package solutionfile

import (
	"math"
	"slices"
	"strings"
)

// A lexer cuts text into tokens. It knows no notation.
type lexer struct {
	stream
	rest      string
	line      int32
	values    []int32 // of the tokens, end to end
	brackets  []int32 // the line of each that is open, or 0 if it has words, since one in prose may never close
	separator byte    // that came since the last token, or a space
}

func (l *lexer) last() *token { return l.at(len(l.tokens) - 1) }

func (l *lexer) add(kind tokenKind, text string, values ...int32) {
	switch open := len(l.brackets); {
	case kind == opener && open < math.MaxUint8:
		l.brackets = append(l.brackets, l.line)
	case kind == closer && open > 0:
		l.brackets = l.brackets[:open-1]
	case kind == word && open > 0:
		l.brackets[open-1] = 0
	}
	l.tokens = append(l.tokens, token{text, values, nil, l.line, uint8(len(l.brackets)), kind, l.separator == 0})
	l.separator, l.wordy = 0, l.wordy || kind == word
}

func (l *lexer) addNumbers(text string, values ...int32) {
	if t := l.last(); t.kind != numbers {
		l.add(numbers, text)
	} else if values[0] < 0 && values[0] != empty && strings.Trim(t.text, digits+".") == "" {
		t.text = text
	}
	from := len(l.values) - len(l.last().values)
	l.values, l.separator = append(l.values, values...), 0
	l.last().values = slices.Clip(l.values[from:])
}

// lexNext reads what the rest starts with.
func (l *lexer) lexNext() {
	text, length := l.rest, chunkLength(l.rest)
	if l.rest = text[max(length, 1):]; length > 0 {
		l.addChunk(text[:length])
		return
	}
	switch c := text[0]; c {
	case ' ', '\t', '`', '\\':
		l.separator = max(l.separator, ' ')
	case ',', ';', '|', '&':
		if l.separator == c || c != '|' && c != '&' && len(l.tokens) == 0 && len(l.brackets) == 0 {
			l.addNumbers("", empty)
		}
		l.separator = c
	case '(', '[', '{':
		l.add(opener, text[:1])
	case ')', ']', '}':
		l.add(closer, text[:1])
	case ':', '=', '-':
		// One assignment's value stands beside the next one's index, as in 1: 2, 2: 4.
		if t := l.last(); t.kind == numbers && len(t.values) == 2 && l.at(len(l.tokens)-2).kind == link {
			index := t.values[1]
			t.values = t.values[:1]
			l.add(numbers, "", index)
		}
		l.add(link, text[:1])
		l.rest = strings.TrimPrefix(strings.TrimLeft(l.rest, text[:1]+"="), ">")
	case '"', '\'':
		l.lexQuote(text[:1])
	default:
		l.add(sign, text[:1])
	}
}

// lexQuote passes over the quotes around one chunk. Any other quote parts its neighbours, and so do those of a drawn row.
func (l *lexer) lexQuote(quote string) {
	chunk := l.rest[:chunkLength(l.rest)]
	after, isClosed := strings.CutPrefix(l.rest[len(chunk):], quote)
	if rest, isBlank := strings.CutPrefix(l.rest, " "+quote); isBlank {
		l.rest = rest
		l.addNumbers("", empty)
	} else if !isClosed || len(chunk) > 3 && isDrawn(chunk) {
		l.add(sign, quote)
	} else if l.rest = after; chunk != "" {
		l.addChunk(chunk)
	}
}
