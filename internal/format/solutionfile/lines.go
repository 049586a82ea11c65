package solutionfile

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

func (r *reader) advance() {
	r.ahead, r.hasAhead = r.source.Next()
	r.ahead = bytes.TrimSpace(r.ahead)
}

// usualLine is a short cut for the lines that large files are made of: n numbers, maybe in brackets, or a row of dots
// and a queen. It gives what the long way would.
func (r *reader) usualLine(line []byte) bool {
	if r.n < 4 || len(line) < r.n || r.table != nil && !r.table.isPlain() {
		return false
	} else if line[0] == '[' && line[len(line)-1] == ']' {
		line = line[1 : len(line)-1]
	}
	cells, isRow := slices.Grow(r.cells[:0], r.n), line[0] == '.' || line[0] == 'Q'
	for at := 0; at < len(line) && len(cells) <= r.n; {
		cell, from := int32(0), at
		for ; at < len(line) && line[at]-'0' <= 9; at++ {
			cell = 10*min(cell, 1e8) + int32(line[at]-'0')
		}
		if isRow && at == from && (line[at] == '.' || line[at] == 'Q') {
			cell, at = rune(line[at]), at+1
		} else if isRow || at == from {
			return false
		}
		for cells, from = append(cells, cell), at; at < len(line) && (line[at] == ' ' || line[at] == '\t' || line[at] == ',' && at == from); {
			at++
		}
	}
	if r.cells = cells; len(cells) != r.n || slices.Max(cells) < 2 || countsUp(cells, r.n) {
		return false
	} else if isRow {
		r.gather(family{notation: asDrawing}, cells...)
		r.content = someRecord
		r.endLine(Finding{int(r.line), string(line)})
	} else {
		r.addList(cells, family{byColumn: r.ByColumn}, r.line)
	}
	return true
}

// isHuge reports whether a line is longer than anyone dresses up. Junk must not take long.
func (r *reader) isHuge(line string) bool { return len(line) > 1<<20+32*r.n }

func (r *reader) plainLine() string {
	line := string(r.ahead)
	if r.advance(); r.isHuge(line) {
		return line
	}
	r.notePairOrder(line)
	return plain(line)
}

// joinedLine takes the next line. One that opens a bracket goes on for as long as commas and brackets show that it does.
// One that has only rows goes on in one that has only columns, and the other way round.
func (r *reader) joinedLine() string {
	var before strings.Builder
	line := r.plainLine()
	if named := labelOf(line); named != 0 {
		if line[0] == '|' && isRule(string(r.ahead)) {
			r.advance()
		}
		if named|labelOf(string(r.ahead)) == bothAxes {
			line += "\n" + r.plainLine()
		}
	}
	for open := opened(line); open > 0 && r.hasAhead && before.Len() < longestLine; open += opened(line) {
		next := string(r.ahead)
		if line != "" && next != "" && !strings.ContainsAny(line[len(line)-1:], ",:[({") && next[0] != ',' && opened(next) >= 0 {
			break
		}
		before.WriteString(line + "\n")
		line = r.plainLine()
	}
	return before.String() + line
}

// labelOf returns the axis that is the only word of a line.
func labelOf(line string) axis {
	label := strings.Trim(line, digits+" \t,:=|[]*-")
	return axes[strings.ToLower(label[:min(len(label), len("columns")+1)])] & bothAxes
}

var nestings = [256]int{'(': 1, '[': 1, '{': 1, ')': -1, ']': -1, '}': -1}

// opened counts the brackets that a line opens outside quotes, less those that it closes.
func opened(line string) (open int) {
	for i, quoted := 0, false; i < len(line); i++ {
		if quoted = quoted != (line[i] == '"'); !quoted {
			open += nestings[line[i]]
		}
	}
	return open
}

var (
	fromUnicode = strings.NewReplacer("│", "|", "║", "|", "“", "'", "”", "'", "‘", "'", "’", "'", "→", "->", "−", "-", "\uFE0F", "",
		"() Int", "=", "() Real", "=", "() Bool", "=", "].val", "]")
	fromTeX = strings.NewReplacer(`\\`, "!", `\,`, " ", `\;`, " ", `\quad`, " ", `\(`, " ", `\)`, " ", `\[`, " ", `\]`, " ", `\left`, " ", `\right`, " ", `\cdot`, ".")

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
	if line = fromUnicode.Replace(norm.NFKC.String(line)); strings.ContainsAny(line, "\x1b*") || strings.Contains(line, "np.") {
		line = wrapping.ReplaceAllString(line, "$1$2$3$4$5")
	}
	if strings.Contains(line, `\`) && !strings.Contains(line, `"`) { // In quotes, a backslash is JSON's.
		line = fromTeX.Replace(line)
	}
	if strings.Contains(line, "-") {
		line = chain.ReplaceAllStringFunc(line, strings.NewReplacer("-->", ",", "->", ",", "-", ",").Replace)
	}
	switch line = strings.TrimSpace(line); {
	case strings.TrimLeft(line, ",; \t") == "": // a spreadsheet's empty row
		return ""
	case strings.Count(line, "]") > 2 && boxes.MatchString(line):
		return strings.NewReplacer("][", "|", "] [", "|", "[", "|", "]", "|").Replace(line)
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
