package solutionfile

import (
	"bytes"
	"regexp"
)

// An Answer is what someone has replied to one problem.
type Answer struct {
	*File
	// Denies is set if it says that there is no solution.
	Denies bool
}

var (
	denial = regexp.MustCompile(`(?i)\A\W*(null|none|no|false)\W*\z|\A\[\s*\]\z|\b(no ((valid|possible|feasible|legal|such) )?(solutions?|completions?)|` +
		`there (is|are) none|impossible|unsat(isfiable)?|unsolvable|infeasible|not (possible|solvable|satisfiable)|cannot be (solved|completed))\b`)
	// A solver's "Answer: 2" only numbers one of several.
	finalMark = regexp.MustCompile(`(?im)</think>|<answer>|\\boxed\{|final answer|^\W*answer\W*?:( *\d+$)?`)
)

// ReadAnswer reads a value in JSON: an array, an object, or a text in any notation.
// If a text marks its final answer, the reasoning before that is passed over.
func ReadAnswer(value []byte, n int, base Base) Answer {
	read := func(text []byte) Answer {
		f := (&reader{File: newFile(n), base: base}).readWithin(text)
		f.rebase(base)
		// A bare list, which is the usual answer, needs no search for words.
		return Answer{f, (len(f.lines) == 0 || text[0] != '[' || text[len(text)-1] != ']') && denial.Match(text)}
	}
	text := valueText(value)
	if bytes.HasPrefix(value, []byte(`"`)) {
		if final := read(finalPart(text)); len(final.lines)+final.Malformed > 0 || final.Denies {
			return final
		}
	}
	return read(text)
}

// finalPart returns what the last mark of a final answer opens, or nil.
func finalPart(text []byte) (part []byte) {
	inBox := false
	for _, at := range finalMark.FindAllSubmatchIndex(text, -1) {
		if isNumbered := at[2] >= 0; !isNumbered {
			part, inBox = text[at[1]:], text[at[1]-1] == '{'
		}
	}
	part, _, _ = bytes.Cut(part, []byte("</answer>"))
	for i, open := 0, 1; inBox && i < len(part); i++ {
		switch part[i] {
		case '{':
			open++
		case '}':
			if open--; open == 0 {
				return part[:i]
			}
		}
	}
	return part
}
