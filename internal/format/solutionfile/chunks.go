package solutionfile

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/queens/queens/internal/format/fen"
)

const digits = "0123456789"

var endsChunk = func() (table [256]bool) {
	for _, c := range []byte(" \t`,;|&:=()[]{}<>!\"'\\") {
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

func leadingNumber(text string) (value int32, length int) {
	for ; length < len(text) && text[length]-'0' <= 9; length++ {
		value = 10*min(value, 1e8) + int32(text[length]-'0')
	}
	return value, length
}

var numberWords = map[string]int32{"true": 1, "false": 0, "none": missing, "null": missing, "nil": missing, "na": missing, "?": missing}

// addChunk sorts what stands between spaces and signs.
func (l *lexer) addChunk(chunk string) {
	const longest, tolerance = 1 << 16, 1e-6 // as MIP solvers have it
	switch value, length := leadingNumber(chunk); {
	case length == len(chunk):
		l.addNumbers(chunk, value)
		return
	case len(chunk) > longest:
		l.add(word, "…")
		return
	case strings.TrimLeft(chunk, ".Q") == "":
		l.add(marks, chunk)
		return
	}
	// Markdown and TeX put stars and dollars around things, and a sentence ends in a point.
	bare := strings.TrimLeft(strings.TrimRight(chunk, ".*$"), "*$")
	var parts []int32
	for part := range strings.FieldsFuncSeq(bare, func(c rune) bool { return c < '0' || c > '9' }) {
		value, _ := leadingNumber(part)
		parts = append(parts, value)
	}
	exact, err := strconv.ParseFloat(strings.TrimSuffix(bare, "%"), 64)
	value, isWordForNumber := numberWords[strings.ToLower(bare)]
	switch between := strings.Trim(bare, digits); {
	case err == nil || isWordForNumber && chunk != "false.":
		if err == nil {
			value, l.measures, l.wordy = fraction, l.measures || strings.Trim(between, "+-") != "", l.wordy || strings.HasSuffix(bare, "%")
		}
		if whole := math.Round(exact); err == nil && math.Abs(exact-whole) < tolerance {
			value = int32(max(-1e9, min(whole, 1e9)))
		}
		// In numpy's lists every number has a point. Elsewhere that ends a sentence.
		last := *l.last()
		if l.addNumbers(strings.Trim(chunk, "*$"), value); last.kind == numbers && !strings.HasSuffix(last.text, ".") && strings.Count(chunk, ".") > strings.Count(bare, ".") {
			l.add(sign, ".")
		}
	case fen.Matches(bare):
		l.add(position, bare)
	case strings.Trim(chunk, allMarks+"/") == "" || utf8.RuneCountInString(chunk) == 1 && chunk != "%":
		l.add(marks, chunk)
	case bare == "and" && l.last().kind == numbers:
		l.separator = ' '
	case len(parts) > 3 && strings.Trim(bare, digits+"-") == "":
		l.addNumbers(bare, parts...)
	case len(parts) == 2 && (between == "-" || between == "/"):
		l.add(pair, bare, parts...)
	default:
		l.measures = l.measures || len(parts) > 1 && strings.Count(bare, ".") == 1 // as in 0.25s
		l.add(word, bare, parts...)
	}
}
