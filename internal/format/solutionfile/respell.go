package solutionfile

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A respelling turns one way of writing into a plainer one. Its hint is in every line that it applies to, in lower case.
type respelling struct {
	hint    string
	pattern *regexp.Regexp
	plain   string
}

var respellings = []respelling{
	{"np.", regexp.MustCompile(`\bnp\.(?:u?int|float)\d*\(([^()]*)\)`), "$1"},
	{"col", regexp.MustCompile(`(?i)\{\s*["']row["']: *(\d+), *["']col(?:umn)?["']: *(\d+)\s*\}`), "($1,$2)"},
	{"col", regexp.MustCompile(`(?i)\brow[ :=*]{0,4}(\d+)[^\w(\[]{1,6}(?:[a-z]+ ){0,4}col(?:umn)?[ :=*]{0,4}(\d+)`), "($1,$2)"},
	{"]", regexp.MustCompile(`\b([A-Za-z]+)\[(\d+)\] *= *(\d+)\b`), "$1($2,$3)"},
	{" and ", regexp.MustCompile(`(\d),? and ([a-zA-Z]?\d)`), "$1, $2"},
	{">", regexp.MustCompile(`(\d) *-> *`), "$1, "},
	{"→", regexp.MustCompile(`(\d) *→ *`), "$1, "},
}

var (
	fromTeX   = strings.NewReplacer(`\\`, ":", `\,`, " ", `\;`, " ", `\ `, " ", `\quad`, " ", `\(`, " ", `\)`, " ", `\[`, " ", `\]`, " ", `\left`, "", `\right`, "", `\{`, "{", `\}`, "}", "&", " ")
	thousands = regexp.MustCompile(`[A-Za-z][:= ]+\d{1,3}(,\d{3})+\b`)
	emptyBox  = regexp.MustCompile(`([|│])\s+([|│])`)
)

// respell takes from a line what prose, Markdown, TeX and programs put around the notations.
func (r *reader) respell(text string) string {
	if row, found := r.sparseRow(text); found {
		return row
	}
	// In a row such as "**Q*", stars are squares.
	if strings.Contains(text, "**") && strings.Trim(text, allMarks+signs) != "" || strings.Contains(text, " **Q** ") {
		text = strings.ReplaceAll(text, "**", "")
	}
	lower := strings.ToLower(text)
	for _, s := range respellings {
		if strings.Contains(lower, s.hint) {
			text = s.pattern.ReplaceAllString(text, s.plain)
		}
	}
	if strings.ContainsAny(text, `\&`) && !strings.Contains(text, `"`) { // In quotes, a backslash is JSON's.
		text = fromTeX.Replace(text)
	}
	if r.n < 100 && strings.Contains(text, ",") {
		text = thousands.ReplaceAllStringFunc(text, func(statistic string) string { return strings.ReplaceAll(statistic, ",", "") })
	}
	if strings.HasSuffix(text, "|") || strings.HasSuffix(text, "│") {
		// In a framed board, a blank box is an empty square. Each pass takes every other box.
		text = emptyBox.ReplaceAllString(emptyBox.ReplaceAllString(text, "$1.$2"), "$1.$2")
	}
	return text
}

// sparseRow knows a drawn row by its blanks, whatever its one mark is. A spreadsheet's empty cells are blanks too.
func (r *reader) sparseRow(text string) (row string, found bool) {
	if r.n < 4 || len(text) > 2*r.n+utf8.UTFMax {
		return "", false
	}
	squares := strings.ReplaceAll(text, " ", "")
	for _, blank := range []string{".", "_", ",", ";"} {
		mark, _ := utf8.DecodeRuneInString(strings.Trim(squares, blank))
		isNew, inCells := !strings.ContainsRune(allMarks, mark), blank == "," || blank == ";"
		if utf8.RuneCountInString(squares) != r.n || strings.Count(squares, blank) != r.n-1 || !isNew && !inCells ||
			mark != '1' && !unicode.IsLetter(mark) && !unicode.Is(unicode.So, mark) {
			continue
		}
		if !strings.ContainsRune(queenMarks, mark) {
			r.note("draws its queens as " + string(mark))
		}
		return strings.NewReplacer(blank, ".", string(mark), "Q").Replace(squares), true
	}
	return "", false
}
