package solutionfile

import (
	"encoding/csv"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A table has a header that shows which of its columns hold a solution, or a square.
type table struct {
	header  string
	comma   string
	width   int
	wanted  []int
	squares bool // the wanted columns are a row and a column
}

// isPlain reports whether all its columns are a list, in their order.
func (t *table) isPlain() bool {
	return len(t.wanted) == t.width && !t.squares && slices.IsSorted(t.wanted)
}

func (t *table) fields(line string) []string {
	if t.comma == "" {
		return strings.Fields(line)
	} else if !strings.Contains(line, `"`) {
		return strings.Split(line, t.comma)
	}
	rows := csv.NewReader(strings.NewReader(line))
	rows.Comma = rune(t.comma[0])
	fields, _ := rows.Read() // A line that is no CSV is read as it stands.
	return fields
}

// throughTable returns only the wanted cells of a table's row, nothing of its header, and any other line as it is.
func (r *reader) throughTable(line string) string {
	const mostAbove = 10 // items that a title may mention
	if r.table == nil && len(r.lines) == 0 && r.block.items < mostAbove || strings.Contains(strings.ToLower(line), "row") {
		r.findHeader(line)
	}
	t := r.table
	if t != nil && line == t.header {
		if r.skip(r.line, line); t.squares {
			r.status |= hasText // It may be a sentence.
		} else if len(t.wanted) < t.width {
			r.note("is a table, and only %d of its %d columns can hold a solution: the rest was ignored", len(t.wanted), t.width)
		}
		return ""
	} else if t == nil || t.isPlain() {
		return line
	}
	fields, cells := t.fields(line), make([]string, len(t.wanted))
	if len(fields) != t.width && len(fields) >= max(r.n, 3) && !t.squares && (t.comma != "" || !isWord(line)) {
		// Read as it stands, a row that has lost a cell could pass with its index for a column.
		r.reject(r.line, "a row has %d cells, but the table's header has %d", len(fields), t.width)
		return ""
	} else if len(fields) != t.width || !strings.ContainsAny(line, digits) && t.squares {
		return line
	}
	for i, at := range t.wanted {
		cells[i] = strings.Replace(fields[at], ",", ".", min(1, len(t.wanted)-1)) // a decimal comma
	}
	if t.squares {
		return "row " + cells[0] + " column " + cells[1]
	} else if strings.TrimSpace(strings.Join(cells, "")) == "" {
		r.content = otherText
	}
	return strings.Join(cells, ",")
}

func isWord(text string) bool { return strings.Trim(text, digits+". \t") != "" }

// asides are no part of a column's name.
var asides = regexp.MustCompile(` \([^)]*\)|'s| of the queen`)

// heads knows names such as row, col_idx and "queen's row", but not "row + col".
func (a axis) heads(name string) bool {
	parts := append(strings.Fields(phrase(name)), "", "")
	return len(parts) <= 4 && (axes[parts[0]]|axes[parts[1]])&bothAxes == a && !strings.ContainsAny(name, digits+":=")
}

func headBothAxes(names []string) bool {
	return slices.ContainsFunc(names, rowAxis.heads) && slices.ContainsFunc(names, columnAxis.heads)
}

func (r *reader) findHeader(line string) {
	const mostBySpaces = 4
	if line == "" || nestings[line[0]] > 0 {
		return
	}
	t := &table{header: line}
	if at := strings.IndexAny(line, ",;\t|"); at >= 0 {
		t.comma = line[at : at+1]
	}
	names, below := t.fields(asides.ReplaceAllString(strings.ToLower(line), "")), t.fields(string(r.ahead))
	if cells := strings.Join(below[min(1, len(below)):], ""); len(below) == len(names)+1 && !isWord(cells) && strings.Trim(cells, "01.") != "" {
		names = append([]string{""}, names...) // pandas and R print no cell above the index.
	}
	t.width = len(names)
	if t.squares = (t.comma != "" || t.width <= mostBySpaces) && !strings.ContainsAny(strings.Join(names, ""), digits) && headBothAxes(names); t.squares {
		t.wanted, r.table = []int{slices.IndexFunc(names, rowAxis.heads), slices.IndexFunc(names, columnAxis.heads)}, t
	} else if len(r.lines) == 0 && t.width > 1 && t.comma != "|" && (t.comma != "" || len(below) == t.width) {
		if t.wanted = solutionColumns(names, r.n); len(t.wanted) > 1 || t.wanted != nil && t.comma != "" {
			r.table = t
		}
	}
}

// solutionColumns returns the only series of n names such as q1, q2 and so on, by their numbers, or else all but an index,
// or else a column named for a solution.
func solutionColumns(names []string, n int) []int {
	series, numbers, all := map[string][]int{}, make([]int, len(names)), make([]int, len(names))
	for at, name := range names {
		names[at], all[at] = strings.Trim(name, " ])"), at
		stem := strings.TrimRight(names[at], digits)
		// Bare numbers are names only beside an index, and if they count up.
		if number, err := strconv.Atoi(names[at][len(stem):]); err == nil && (stem != "" || names[0] == "" && (number == at || number == at-1)) {
			series[stem], numbers[at] = append(series[stem], at), number
		}
	}
	found := slices.DeleteFunc(slices.Collect(maps.Values(series)), func(columns []int) bool { return len(columns) != n })
	hasIndex := slices.Contains([]string{"", "#", "id", "index", "unnamed: 0", "solution"}, names[0])
	switch named, last := slices.IndexFunc(names, isNamedSolution), len(names)-1; {
	case len(found) == 1 && n > 1:
		return slices.SortedFunc(slices.Values(found[0]), func(a, b int) int { return numbers[a] - numbers[b] })
	case hasIndex && last == n && named != n && isWord(names[n]) && !slices.Contains(names[1:], "") && strings.TrimFunc(strings.Join(names, ""), isMark) != "":
		return all[1:]
	case named >= 0 && (isWord(names[last]) || names[last] == ""):
		return []int{named}
	}
	return nil
}
