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
	// On a screen that is too narrow, a column of names is shortened, and then those
	// that are Spare go, the highest first. The others stay.
	Names bool
	Spare int
}

// colors are the words that stand out in a table.
var colors = map[string]string{
	"done": green, "matches": green, "agreed": green, "valid": green,
	"paused": yellow, "cancelled": yellow, "skipped": yellow, "timeout": yellow, "malformed": yellow,
	"failed": red, "disagrees": red, "disputed": red, "invalid": red,
}

const bold, red, green, yellow = "1", "1;31", "32", "33"

const gap = "  "

// A filled column has its title and then its cells.
type filled struct {
	cells        []string
	width, spare int
	right, names bool
}

// Table writes rows in aligned columns, and leaves out the columns that are empty. In a frame of Redraw, it fits them to the screen.
func Table[Row any](out io.Writer, rows []Row, columns ...Column[Row]) error {
	if len(rows) == 0 {
		return nil
	}
	var table []filled
	for _, column := range columns {
		f := filled{cells: []string{column.Title}, width: len(column.Title), spare: column.Spare, right: column.Right, names: column.Names}
		for _, row := range rows {
			cell := words.Safe(column.Cell(row))
			f.cells, f.width = append(f.cells, cell), max(f.width, runewidth.StringWidth(cell))
		}
		if slices.ContainsFunc(f.cells[1:], func(cell string) bool { return cell != "" }) {
			table = append(table, f)
		}
	}
	if screen, framed := out.(*frame); framed {
		table = fit(table, screen.width)
	}
	lines, colorful := make([]string, 1+len(rows)), Colorful(out)
	for _, column := range table {
		for i := range lines {
			lines[i] += column.draw(i, colorful) + gap
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ") + "\n"
	}
	_, err := io.WriteString(out, strings.Join(lines, ""))
	return err
}

func (f filled) draw(line int, colorful bool) string {
	cell := shortened(f.cells[line], f.width)
	padding, color := strings.Repeat(" ", f.width-runewidth.StringWidth(cell)), colors[cell]
	if line == 0 {
		color = bold
	}
	if colorful && color != "" {
		cell = "\x1b[" + color + "m" + cell + "\x1b[0m"
	}
	if f.right {
		return padding + cell
	}
	return cell + padding
}
