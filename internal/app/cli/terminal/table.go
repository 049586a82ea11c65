package terminal

import (
	"io"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/queens/queens/internal/base/words"
)

// A Column says how to show one field of some rows.
type Column[Row any] struct {
	Title string
	Right bool // aligned, as numbers are
	Cell  func(Row) string
}

// colors are the words that stand out in a table.
var colors = map[string]string{
	"done": green, "matches": green, "agreed": green,
	"paused": yellow, "cancelled": yellow, "skipped": yellow, "timeout": yellow,
	"failed": red, "disagrees": red, "disputed": red,
}

const bold, red, green, yellow = "1", "1;31", "32", "33"

// Table writes rows in aligned columns, and leaves out the columns that are empty.
func Table[Row any](out io.Writer, rows []Row, columns ...Column[Row]) error {
	if len(rows) == 0 {
		return nil
	}
	lines, colorful := make([]string, 1+len(rows)), Colorful(out)
	for _, column := range columns {
		cells, width := []string{column.Title}, len(column.Title)
		for _, row := range rows {
			cells = append(cells, words.Safe(column.Cell(row)))
			width = max(width, runewidth.StringWidth(cells[len(cells)-1]))
		}
		if !slices.ContainsFunc(cells[1:], func(cell string) bool { return cell != "" }) {
			continue
		}
		for i, cell := range cells {
			padding, color := strings.Repeat(" ", width-runewidth.StringWidth(cell)), colors[cell]
			if i == 0 {
				color = bold
			}
			if colorful && color != "" {
				cell = "\x1b[" + color + "m" + cell + "\x1b[0m"
			}
			if column.Right {
				cell, padding = padding+cell, ""
			}
			lines[i] += cell + padding + "  "
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ") + "\n"
	}
	_, err := io.WriteString(out, strings.Join(lines, ""))
	return err
}
