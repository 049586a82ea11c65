package terminal

import (
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"
)

// A frame collects what a terminal is about to show.
type frame struct {
	strings.Builder
	width int
}

// Size returns the columns and the rows of a terminal, or those of a classic one if it does not say.
func Size(screen io.Writer) (width, height int) {
	if file, ok := screen.(*os.File); ok {
		if columns, rows, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 && rows > 0 {
			return columns, rows
		}
	}
	return 80, 24
}

// Redraw replaces what a terminal shows by what draw writes. Long lines are cut, not wrapped.
func Redraw(screen io.Writer, draw func(out io.Writer, height int) error) error {
	width, height := Size(screen)
	next := frame{width: width}
	if err := draw(&next, height); err != nil {
		return err
	}
	lines := strings.Split(next.String(), "\n")
	for i, line := range lines {
		lines[i] = cut(line, width)
	}
	_, err := io.WriteString(screen, "\x1b[H\x1b[J"+strings.Join(lines, "\n"))
	return err
}

var colorCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// cut ends a line that is too wide in an ellipsis, so that a cut number cannot pass for a whole one.
func cut(line string, width int) string {
	if runewidth.StringWidth(colorCode.ReplaceAllString(line, "")) <= width {
		return line
	}
	var kept strings.Builder
	codes, room := append(colorCode.FindAllString(line, -1), ""), width-1
	for i, text := range colorCode.Split(line, -1) {
		kept.WriteString(runewidth.Truncate(text, max(room, 0), "") + codes[i])
		room -= runewidth.StringWidth(text)
	}
	return kept.String() + "…"
}
