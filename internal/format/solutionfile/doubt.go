package solutionfile

import (
	"regexp"
	"strconv"
)

var (
	numerals = regexp.MustCompile(`[\pL_.]*\d[\pL\d_]*(\.\d+)*`)
	pairAtom = regexp.MustCompile(`\w\(\d+, ?\d+\)`)
)

// passOver skips a line in which nothing was found, unless it has as many different columns as a solution would.
// So a notation that is not known is a finding too.
func (r *reader) passOver(whole, read string) {
	columns := map[int]bool{}
	enough := max(3, r.n-r.n/4)
	for _, numeral := range numerals.FindAllString(read, 4*r.n) {
		if number, err := strconv.Atoi(numeral); err == nil && number <= r.n && (numeral[0] != '0' || number == 0) {
			columns[number] = true
		}
	}
	switch {
	case len(columns) < enough || r.n < 3:
		r.skip(r.line, whole)
	case len(r.lines) == 0 && r.doubtfulTitle == nil:
		r.doubtfulTitle = &Finding{r.line, whole}
	default:
		r.reject(r.line, "%s", unknownNotation)
	}
}

const unknownNotation = "this may be a solution, but in no known notation: write the column of each row's queen, as in 2 4 1 3"

// judgeTitle lets one such line pass if it comes first, and solutions follow it.
func (r *reader) judgeTitle() {
	if title := r.doubtfulTitle; title != nil && len(r.lines) > 0 {
		r.skip(title.Line, title.Message)
	} else if title != nil {
		r.reject(title.Line, "%s", unknownNotation)
	}
}
