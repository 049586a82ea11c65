package solutionfile

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A table has a header that shows which of its columns hold a solution, or a square.
type table struct {
	header  string
	comma   rune
	width   int
	wanted  []int
	squares bool // the wanted columns are a row and a column
	isPlain bool // all its columns are wanted, in their order
	buffer  *bufio.Reader
}

func (t *table) fields(line string) []string {
	if t.comma == ' ' || t.comma == '|' {
		return strings.FieldsFunc(strings.ReplaceAll(line, "*", ""), func(c rune) bool { return c == t.comma })
	}
	t.buffer.Reset(strings.NewReader(line))
	rows := csv.NewReader(t.buffer)
	rows.Comma = t.comma
	fields, _ := rows.Read() // A line that is no CSV is read as it stands.
	return fields
}

// throughTable returns only the wanted cells of a table's row, nothing of its header, and any other line as it is.
func (r *reader) throughTable(line string) string {
	if r.table == nil && len(r.lines) == 0 || (r.table == nil || r.table.squares) && strings.Contains(strings.ToLower(line), "row") {
		r.findHeader(line)
	}
	t := r.table
	if t == nil || line == "" || t.isPlain && line != t.header {
		return line
	} else if line == t.header {
		r.skip(r.line, line)
		r.headers++
		return ""
	}
	fields := t.fields(line)
	if t.squares && len(fields) == t.width+1 {
		fields = fields[1:] // the index of a data frame
	}
	if len(fields) != t.width && len(fields) >= max(r.n, 3) && !t.squares {
		// Read as it stands, a row that has lost a cell could pass with its index for a column.
		r.reject(r.line, "a row has %d cells, but the table's header has %d", len(fields), t.width)
		return ""
	} else if len(fields) != t.width {
		return line
	}
	cells := make([]string, len(t.wanted))
	for i, at := range t.wanted {
		cells[i] = strings.Replace(fields[at], ",", ".", min(1, len(t.wanted)-1)) // a decimal comma
	}
	switch {
	case t.squares && !strings.ContainsAny(cells[0]+cells[1], digits):
		return line
	case t.squares:
		return "row " + cells[0] + " column " + cells[1]
	case strings.TrimSpace(strings.Join(cells, "")) == "":
		r.skip(r.line, line)
		return ""
	}
	return strings.Join(cells, ",")
}

func isWord(text string) bool { return strings.Trim(text, digits+". ") != "" }

// axisOfHeader knows names such as row, col_idx and "Queen's row", but not "row + col".
func axisOfHeader(name string) axis {
	parts := append(strings.Fields(phrase(strings.ReplaceAll(name, "'s", ""))), "", "")
	if len(parts) > 4 || axes[parts[0]] != noAxis && axes[parts[1]] != noAxis || strings.ContainsAny(name, digits+":=") {
		return noAxis
	}
	return max(axes[parts[0]], axes[parts[1]])
}

func (r *reader) findHeader(line string) {
	const longestName, mostBySpaces = 100, 4
	if line == "" || len(line) > longestName*(r.n+100) || strings.ContainsAny(line[:1], "[({"+digits) {
		return
	}
	t := &table{header: line, comma: ' '}
	if at := strings.IndexAny(line, ",;\t|"); at >= 0 {
		t.comma, t.buffer = rune(line[at]), bufio.NewReaderSize(nil, 16)
	}
	names := t.fields(strings.ToLower(line))
	for i, name := range names {
		names[i] = strings.TrimRight(strings.TrimSpace(name), "])")
	}
	row := slices.IndexFunc(names, func(name string) bool { return axisOfHeader(name) == rowAxis })
	column := slices.IndexFunc(names, func(name string) bool { return axisOfHeader(name) == columnAxis })
	hasNumbers := slices.ContainsFunc(names, func(name string) bool { return name != "" && !isWord(name) })
	if t.width = len(names); row >= 0 && column >= 0 && !hasNumbers && (t.comma != ' ' || t.width <= mostBySpaces) {
		t.wanted, t.squares, r.table = []int{row, column}, true, t
	} else if t.wanted = solutionColumns(names, r.n); t.wanted != nil && t.comma != ' ' && t.comma != '|' && len(r.lines) == 0 {
		if r.table, t.isPlain = t, len(t.wanted) == t.width && slices.IsSorted(t.wanted); len(t.wanted) < t.width {
			r.note(fmt.Sprintf("is a table, and only %d of its %d columns can hold a solution: the rest was ignored", len(t.wanted), t.width))
		}
	}
}

// solutionColumns returns the only series of n names such as q1, q2 and so on, by their numbers, or else all but an index,
// or else a column named for a solution.
func solutionColumns(names []string, n int) []int {
	series, numbers := map[string][]int{}, make([]int32, len(names))
	for i, name := range names {
		stem := strings.TrimRight(name, digits)
		if number, err := strconv.ParseInt(name[len(stem):], 10, 32); err == nil && (stem != "" || names[0] == "") && !strings.ContainsAny(stem, "=:") {
			series[stem], numbers[i] = append(series[stem], i), int32(number)
		}
	}
	maps.DeleteFunc(series, func(stem string, columns []int) bool {
		slices.SortFunc(columns, func(a, b int) int { return int(numbers[a] - numbers[b]) })
		var sorted []int32
		for _, at := range columns {
			sorted = append(sorted, numbers[at])
		}
		return !isHeading(sorted, n) || stem == "" && !slices.IsSorted(columns)
	})
	if found := slices.Collect(maps.Values(series)); len(found) == 1 {
		return found[0]
	}
	if len(names) == n+1 && slices.Contains([]string{"", "#", "id", "index", "unnamed: 0", "solution"}, names[0]) && isWord(names[n]) && names[n] != "solution" && !isDrawn(strings.Join(names, "")) {
		wanted := make([]int, n)
		for i := range wanted {
			wanted[i] = i + 1
		}
		return wanted
	}
	if at := slices.IndexFunc(names, func(name string) bool { return name == "solution" || name == "answer" }); at >= 0 && len(names) > 1 && (isWord(names[len(names)-1]) || names[len(names)-1] == "") {
		return []int{at}
	}
	return nil
}
