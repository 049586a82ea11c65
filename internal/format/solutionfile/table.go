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

// A table is CSV whose header shows that it has other columns beside a solution's.
type table struct {
	header string
	comma  rune
	width  int
	wanted []int
	buffer *bufio.Reader
}

func (t *table) fields(line string) []string {
	t.buffer.Reset(strings.NewReader(line))
	rows := csv.NewReader(t.buffer)
	rows.Comma = t.comma
	fields, _ := rows.Read() // A line that is no CSV is read as it stands.
	return fields
}

// throughTable returns only the wanted cells of a table's row, nothing of its header, and any other line as it is.
func (r *reader) throughTable(line string) string {
	if r.table == nil && len(r.lines)+len(r.scan.groups)+len(r.drawing.rows) == 0 {
		r.findHeader(line)
	}
	t := r.table
	if t == nil {
		return line
	} else if line == t.header {
		return ""
	}
	fields := t.fields(line)
	if len(fields) != t.width && len(fields) >= max(r.n, 3) {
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
	if strings.TrimSpace(strings.Join(cells, "")) == "" && strings.TrimSpace(strings.Join(fields, "")) != "" {
		return "" // The row has no solution, and is other text.
	}
	return strings.Join(cells, ",")
}

func (r *reader) findHeader(line string) {
	const longestName = 100
	at := strings.IndexAny(line, ",;\t")
	if at < 0 || strings.ContainsAny(line[:1], "[({") || len(line) > longestName*(r.n+100) {
		return
	}
	t := &table{header: line, comma: rune(line[at]), buffer: bufio.NewReader(nil)}
	names := t.fields(line)
	if !slices.ContainsFunc(names, func(name string) bool { _, err := strconv.ParseFloat(strings.TrimSpace(name), 64); return err != nil }) {
		return
	}
	if t.width, t.wanted = len(names), solutionColumns(names, r.n); t.wanted != nil && len(t.wanted) < t.width {
		r.table = t
		r.note(fmt.Sprintf("is a table, and only %d of its %d columns can hold a solution: the rest was ignored", len(t.wanted), t.width))
	}
}

// solutionColumns returns the only series of n names such as q1, q2 and so on, or else all but an index, or else a column named for a solution.
func solutionColumns(names []string, n int) []int {
	series, next := map[string][]int{}, map[string]int{}
	for i, name := range names {
		name = strings.TrimRight(strings.ToLower(strings.TrimSpace(name)), "])")
		names[i] = name
		stem := strings.TrimRight(name, "0123456789")
		if number, err := strconv.Atoi(name[len(stem):]); err == nil && (series[stem] == nil && number <= 1 || series[stem] != nil && number == next[stem]) {
			series[stem], next[stem] = append(series[stem], i), number+1
		}
	}
	maps.DeleteFunc(series, func(_ string, columns []int) bool { return len(columns) != n })
	if found := slices.Collect(maps.Values(series)); len(found) == 1 && n > 1 {
		return found[0]
	}
	isWord := func(name string) bool { return strings.Trim(name, "0123456789.") != "" }
	if len(names) == n+1 && slices.Contains([]string{"", "#", "id", "index", "unnamed: 0", "solution"}, names[0]) && isWord(names[n]) && names[n] != "solution" {
		wanted := make([]int, n)
		for i := range wanted {
			wanted[i] = i + 1
		}
		return wanted
	}
	if at := slices.IndexFunc(names, func(name string) bool { return name == "solution" || name == "answer" }); at >= 0 && (isWord(names[len(names)-1]) || names[len(names)-1] == "") {
		return []int{at}
	}
	return nil
}

// A frame is a table as pandas and R print it, whose header has no cell above the index.
type frame uint8

const (
	noFrame frame = iota
	headed        // n names have come
	indexed       // and then a row with an index
)

// readIndexedRow takes a run of numbers if it is a row of a frame.
func (r *reader) readIndexedRow(found run) bool {
	if found.closed || r.n < 4 || len(found.cells) < r.n {
		return false
	}
	underNumbers := len(r.lines) == 1 && r.drawing.ruler == mayBeAbove
	if len(found.cells) == r.n+1 && (underNumbers || r.frame == headed && len(r.lines) == 0) {
		if r.frame = indexed; underNumbers {
			r.dropRuler()
		}
		r.note("has an index before each solution, which was ignored")
	}
	switch {
	case r.frame != indexed:
		return false
	case len(found.cells) == r.n+1:
		r.add(valuesOf(found.cells[1:]), asColumns, found.line)
	default:
		r.rejectLength(found.line, len(found.cells)-1, "number")
	}
	return true
}
