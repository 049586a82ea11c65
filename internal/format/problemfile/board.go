package problemfile

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/queens/queens/solver"
)

// rowsOf yields the text of each row, with the index of its line. In a printed list, a row is a string or a list of cells.
func rowsOf(text string) iter.Seq2[int, string] {
	if !strings.HasPrefix(strings.TrimSpace(text), "[") {
		return slices.All(strings.Split(text, "\n"))
	}
	return func(yield func(int, string) bool) {
		line, row, quoted := 0, []rune{}, 0
		inQuotes := false
		for _, c := range text {
			ends := c == ']'
			switch {
			case c == '"' || c == '\'':
				ends, inQuotes, quoted = inQuotes && quoted > 1, !inQuotes, 0
			case c == '\n':
				line++
			case c != '[' && c != ']':
				row = append(row, c)
				if !unicode.IsSpace(c) {
					quoted++
				}
			}
			if ends && !yield(line, string(row)) {
				return
			} else if ends {
				row = row[:0]
			}
		}
		yield(line, string(row))
	}
}

var emptyCell = regexp.MustCompile(`(?m)(^|[,;\t]) *[,;\t]`)

// parseBoard reads rows of q or 1, x, # or *, and ., _ or 0. A spreadsheet's separators are ignored.
func parseBoard(text string) (s solver.Board, err error) {
	if at := emptyCell.FindStringIndex(text); at != nil && !strings.ContainsAny(text, "._0") && strings.ContainsAny(text, "q1x#*") && !strings.Contains(text, "[") {
		// A spreadsheet leaves out its last empty rows and columns, so the size would be a guess.
		return s, lineError(1+strings.Count(text[:at[0]], "\n"), "the board has empty cells: write . in each open square")
	}
	rows, lastLine := 0, 0
	for i, line := range rowsOf(text) {
		square := solver.Square{Row: rows + 1}
		for _, symbol := range line {
			if unicode.IsSpace(symbol) || strings.ContainsRune(`,;|"`, symbol) {
				continue
			}
			square.Column++
			switch symbol {
			case 'q', '1':
				s.Queens = append(s.Queens, square)
			case 'x', '#', '*':
				s.Blocked = append(s.Blocked, square)
			case '.', '_', '0':
			default:
				return s, lineError(i+1, "unexpected %q: a board has Q for a queen, X, # or * for a blocked square, and . or _ for an open one", symbol)
			}
		}
		switch {
		case square.Column == 0:
			continue
		case rows == 0:
			s.Size, err = square.Column, checkSize(i+1, square.Column)
		case square.Column != s.Size:
			err = lineError(i+1, "ragged board: this row has %d squares, and the first has %d", square.Column, s.Size)
		case rows == s.Size:
			err = lineError(i+1, "the board is not square: it has %d columns, and more rows", s.Size)
		}
		rows, lastLine = rows+1, i+1
		if err != nil {
			return s, err
		}
	}
	if rows < s.Size || rows == 0 {
		return s, lineError(max(lastLine, 1), "the board is not square: it has %d columns and %d rows", s.Size, rows)
	}
	return s, nil
}
