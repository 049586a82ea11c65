package solutionfile

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	fromUnicode = strings.NewReplacer("│", "|", "║", "|", "“", "'", "”", "'", "‘", "'", "’", "'", "→", "->", "⇒", "->", "−", "-", "\uFE0F", "")
	fromSMT     = strings.NewReplacer("() Int", "=", "() Real", "=", "() Bool", "=")
	fromTeX     = strings.NewReplacer(`\\`, "!", `\,`, " ", `\;`, " ", `\quad`, " ", `\(`, " ", `\)`, " ", `\[`, " ", `\]`, " ",
		`\!`, " ", `\rightarrow`, "->", `\to `, "->", `\hline`, " ", `\left`, " ", `\right`, " ", `\cdot`, ".")
	fromChain = strings.NewReplacer("-->", ",", "->", ",", "-", ",")
	fromBoxes = strings.NewReplacer("][", "|", "] [", "|", "[", "|", "]", "|")

	// Colour codes, numpy's scalars and Markdown's emphasis wrap content.
	wrapping = regexp.MustCompile(`\x1b\[[0-9;]*[A-Za-z]|np\.(?:u?int|float)\d*\(([^()]*)\)|( )\*\*(.)\*\*|\*\*(.)\*\*( )`)
	chain    = regexp.MustCompile(`\d+((\s*-+>\s*\d+){2,}|(-\d+){3,})`)
	boxes    = regexp.MustCompile(`^\w*\s*(\[ ?[^\[\],]? ?\] ?){3,}$`)
	// The number of an item, "1." or "1)", and that of R's lines, "[26]" or "[2,]". In numpy's lists every number has a point.
	counter = regexp.MustCompile(`^(\[\d+,?\] +|\d+[.)] +)(\d+([^\d.]|\.?$)|[^\d\s=:])`)
)

// plain takes from a line what editors, terminals, TeX and programs put around its content.
func plain(line string) string {
	// NFKC undoes what editors do to plain text, such as turning three dots into an ellipsis.
	if line = fromSMT.Replace(fromUnicode.Replace(norm.NFKC.String(line))); strings.ContainsAny(line, "\x1b*") || strings.Contains(line, "np.") {
		line = wrapping.ReplaceAllString(line, "$1$2$3$4$5")
	}
	if strings.Contains(line, `\`) && !strings.Contains(line, `"`) { // In quotes, a backslash is JSON's.
		line = fromTeX.Replace(line)
	}
	if strings.Contains(line, "-") {
		line = chain.ReplaceAllStringFunc(line, fromChain.Replace)
	}
	switch line = strings.TrimSpace(line); {
	case strings.TrimLeft(line, ",; \t") == "": // a spreadsheet's empty row
		return ""
	case strings.Count(line, "]") > 2 && boxes.MatchString(line):
		return fromBoxes.Replace(line)
	case counter.MatchString(line):
		_, line, _ = strings.Cut(line, " ")
	}
	return line
}

// isRule reports whether a line is only a part of a frame. Dashes that stand apart are the squares of a row.
func isRule(line string) bool {
	isFrame := strings.TrimLeft(line, "-+=~:|─┌┐└┘├┤┬┴┼═╔╗╚╝╠╣╦╩╬ \t") == "" && strings.Trim(line, "| \t") != "" && !strings.Contains(line, " - ")
	return len(line) > 2 && (isFrame || strings.TrimLeft(line, "*") == "" || strings.TrimLeft(line, "#") == "")
}

// isComment reports whether DIMACS marks a line as one. A variable or a row of a drawing may be named c too.
func isComment(line string) bool {
	rest, found := strings.CutPrefix(line, "c ")
	return found && !strings.HasPrefix(rest, "=") && strings.ContainsFunc(strings.ReplaceAll(rest, "|", ""), isStrange)
}
