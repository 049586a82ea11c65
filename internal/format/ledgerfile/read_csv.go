package ledgerfile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/queens/queens/internal/base/fault"
)

func newTable(text io.Reader, separator rune) *csv.Reader {
	table := csv.NewReader(text)
	table.Comma, table.FieldsPerRecord, table.ReuseRecord = separator, -1, true
	table.TrimLeadingSpace = separator != '\t' // That would swallow an empty cell.
	return table
}

// findLayout looks for the header, and says how many lines of a title come first. If sorting
// has moved the header, the first line of a unit gives the layout, with the columns in their usual order.
func findLayout(head []byte) (_ Layout, titleLines int64, found bool) {
	const longestTitle = 20
	for line := range bytes.Lines(head) {
		for _, separator := range ",;\t|" {
			row, _ := newTable(bytes.NewReader(line), separator).Read()
			if isHeader(row) {
				return Layout{separator, columnsNamed(row)}, titleLines, true
			}
			if len(row) == releasedColumns || len(row) == len(columnNames) {
				columns := firstColumns(len(row))
				if _, err := parseRow(row, columns); err == nil {
					return Layout{separator, columns}, titleLines, true
				}
			}
		}
		if titleLines++; titleLines > longestTitle {
			break
		}
	}
	return Layout{}, 0, false
}

func isHeader(row []string) bool {
	columns := columnsNamed(row)
	return slices.Contains(columns, unitColumn) && slices.Contains(columns, definitionColumn)
}

func columnsNamed(header []string) (columns []column) {
	for _, name := range header {
		columns = append(columns, columnNamed(name))
	}
	return columns
}

func checkColumns(columns []column) error {
	for c := range foreignColumn {
		switch at := slices.Index(columns, c); {
		case at < 0 && c.needed():
			return fmt.Errorf("the header has no column %v", c)
		case slices.Contains(columns[at+1:], c):
			return fmt.Errorf("the header has the column %v twice", c)
		}
	}
	return nil
}

func isBlank(row []string) bool {
	return !slices.ContainsFunc(row, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// parseRow allows for empty cells at the end, which spreadsheets add or leave out.
func parseRow(row []string, columns []column) (Line, error) {
	if len(row) > len(columns) && !isBlank(row[len(columns):]) || len(row) <= slices.Index(columns, finishedAtColumn) {
		return Line{}, fmt.Errorf("the line has %d cells, and the header %d", len(row), len(columns))
	}
	var c cells
	for i, text := range row[:min(len(row), len(columns))] {
		c[columns[i]] = text
	}
	return c.parse()
}

func (r *reader) readCSV(head []byte) (Summary, error) {
	if header := strings.Join(columnNames, ","); strings.HasPrefix(header, string(head)) && len(head) != len(header) {
		return Summary{Blank: true, Torn: 1}, nil
	}
	layout, titleLines, found := findLayout(head)
	if !found {
		return Summary{}, fault.Invalid("%s is not a ledger: it is neither JSON Lines, nor a table with the columns unit, definition and value", r.name)
	}
	for range titleLines {
		_, _ = r.text.ReadSlice('\n') // They are in the buffer.
	}
	rows := tableRows{reader: r, table: newTable(r.text, layout.separator), columns: layout.columns, offset: titleLines, width: len(layout.columns)}
	torn, err := rows.readAll()
	return Summary{Layout: Layout{layout.separator, rows.columns}, Torn: torn}, err
}

// tableRows follows the rows of a table. Files that were joined have a header each.
type tableRows struct {
	*reader
	table   *csv.Reader
	columns []column
	offset  int64 // lines before the table
	number  int64 // of the last line read
	width   int   // its cells
	last    Line  // the last unit
}

func (t *tableRows) readAll() (torn int64, _ error) {
	for {
		row, err := t.table.Read()
		t.source.sinceLine = 0
		if err != nil {
			return t.explain(err)
		}
		line, _ := t.table.FieldPos(0)
		t.number = t.offset + int64(line)
		if isBlank(row) {
			continue
		}
		l, err := parseRow(row, t.columns)
		switch {
		case err != nil && isHeader(row):
			t.columns = columnsNamed(row)
			err = checkColumns(t.columns)
		case t.endedMidLine() && t.looksCut(row, &l, err):
			return t.number, nil
		case err == nil:
			if err := t.yield(l, t.number); err != nil {
				return 0, err
			}
			t.last = l
		}
		if err != nil {
			return 0, t.flaw(t.number, err)
		}
		t.width = len(row)
	}
}

// looksCut judges a last line that has no newline, which editors leave out too. Only its last cell can be incomplete.
func (t *tableRows) looksCut(row []string, l *Line, flaw error) bool {
	if len(row) != min(t.width, len(t.columns)) {
		return len(row) < min(t.width, len(t.columns))
	}
	switch t.columns[len(row)-1] {
	case valueColumn:
		return true // Nothing would show it.
	case openColumn, goalColumn, methodColumn:
		_, noBoard := l.Problem()
		return flaw == nil && (noBoard != nil || t.last.N != 0 && !l.SameHeading(&t.last))
	case finishedAtColumn:
		return flaw != nil
	}
	return false
}

// explain says what the end of the rows means.
func (t *tableRows) explain(err error) (torn int64, _ error) {
	syntax, isSyntax := errors.AsType[*csv.ParseError](err)
	switch {
	case errors.Is(err, io.EOF):
		return 0, nil
	case errors.Is(err, errLongLine):
		return 0, t.flaw(t.number+1, err)
	case !isSyntax:
		return 0, err
	case syntax.StartLine == syntax.Line && errors.Is(err, csv.ErrQuote) && t.endedMidLine():
		return t.offset + int64(syntax.StartLine), nil
	}
	return 0, t.flaw(t.offset+int64(syntax.StartLine), syntax.Err)
}
