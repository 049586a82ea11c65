package problemfile

import (
	"strings"
	"unicode"

	"github.com/queens/queens/solver"
)

// parseBoard reads rows of q, x or #, and . or _. A spreadsheet's separators are ignored.
func parseBoard(text string) (s Statement, err error) {
	rows, lastLine := 0, 0
	for i, line := range strings.Split(text, "\n") {
		square := solver.Square{Row: rows + 1}
		for _, symbol := range line {
			if unicode.IsSpace(symbol) || strings.ContainsRune(`,;|"`, symbol) {
				continue
			}
			square.Column++
			switch symbol {
			case 'q':
				s.Queens = append(s.Queens, square)
			case 'x', '#':
				s.Blocked = append(s.Blocked, square)
			case '.', '_':
			default:
				return s, lineError(i+1, "unexpected %q: a board has Q for a queen, X or # for a blocked square, and . or _ for an open one", symbol)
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
