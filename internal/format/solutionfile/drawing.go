package solutionfile

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/queens/queens/solver"
)

// The marks of a drawing. Where a board has no queen's mark, its rarest mark that is not blank stands for one.
const (
	queenMarks = "Qq♛♕"
	blankMarks = "._-0·□■⬜⬛ "
)

// isMark reports whether a character is a square wherever it stands.
func isMark(c rune) bool {
	return c == '.' || strings.ContainsRune("Q q_-·Xx×#*@Oo+/", c) || unicode.Is(unicode.So, c)
}

func isStrange(c rune) bool { return c != '0' && c != '1' && !isMark(c) }

// drawnCells returns a character for each of the marks and numbers that come next, and the place after them.
func (r *reader) drawnCells() (row []rune, end int) {
	for ; (r.are(end, marks) || r.are(end, numbers)) && end < 100; end++ {
		for _, cell := range r.at(end).cells {
			switch {
			case r.are(end, marks):
				row = append(row, cell)
			case cell == empty:
				row = append(row, ' ')
			default: // A number past 1 can only be a coordinate, so any digit will do for it.
				row = append(row, '0'+rune(min(uint32(cell), 9)))
			}
		}
	}
	// A spreadsheet ends a row with an empty cell, or pads it.
	if (r.separator == ',' || r.separator == ';') && slices.Contains(row, ' ') && len(row) >= r.n-1 {
		row = append(row, ' ')[:max(r.n, utf8.RuneCountInString(strings.TrimRight(string(row), " ")))]
	}
	return row, end
}

// drawnRow reads a row with any coordinates, or all the rows of a board. Any one sign among dots may be a queen.
func (r *reader) drawnRow() bool {
	row, end := r.drawnCells()
	squares, width := string(row), len(row)
	if width > r.n && r.n > 2 {
		squares = string(row[1 : width-1]) // Whether the ends are coordinates shows on the whole board.
	}
	other := strings.Trim(squares, "._ ")
	isSignAmongDots := r.n > 3 && width >= r.n && utf8.RuneCountInString(other) == 1 && isWord(other)
	isRowOfAnotherSize := width > 2 && strings.ContainsAny(squares, blankMarks) && (strings.ContainsAny(squares, queenMarks) || r.block.has(asDrawing))
	switch {
	case strings.ContainsFunc(squares, isStrange) && !isSignAmongDots, r.n < 3 && r.wordy:
		return false
	case strings.Trim(squares, "01 ") == "" && (r.n < 3 || r.isLog()): // With n=1 or 2, zeros and ones are columns.
		return false
	case width == r.n*r.n:
		width = r.n
	case (width < r.n || width > r.n+2) && !isRowOfAnotherSize:
		return false
	}
	for one := range slices.Chunk(row, width) {
		r.gather(family{notation: asDrawing, loose: r.wordy && len(r.at(0).text) > 1}, one...)
	}
	return r.use(end)
}

func (r *reader) readDrawing(rows []item, line int32) {
	from, width := 0, r.n
	for _, at := range []int{0, len(rows[0].cells) - 1} {
		if slices.ContainsFunc(rows, func(row item) bool { return len(row.cells) > max(width, at) && isStrange(row.cells[at]) }) {
			from, width = max(from, 1-at), width+1 // They are coordinates.
		}
	}
	board, squares := make([]rune, 0, r.n*r.n), make([]solver.Square, 0, r.n)
	for _, row := range rows {
		if len(row.cells) != width {
			r.reject(line, "a board has rows of %d squares, but this one has a row of %d", r.n, len(row.cells)-width+r.n)
			return
		}
		board = append(board, row.cells[from:][:r.n]...)
	}
	queens := r.queensIn(board, line)
	if queens == "" {
		return
	}
	for i, c := range board {
		if c != '.' && strings.ContainsRune(queens, c) {
			squares = append(squares, solver.Square{Row: i / r.n, Column: i % r.n})
		}
	}
	r.addSquares(squares, solver.Square{}, family{notation: asDrawing}, line)
}

// queensIn returns the marks that stand for the queens of a board, or rejects it. Beside Q or 1, X and # are blocked squares.
func (r *reader) queensIn(board []rune, line int32) string {
	if slices.Contains(board, 'Q') || strings.ContainsAny(string(board), queenMarks) {
		return queenMarks
	}
	times := map[rune]int{}
	for _, c := range board {
		times[c]++
	}
	maps.DeleteFunc(times, func(c rune, count int) bool { return count != r.n && strings.ContainsRune(blankMarks, c) })
	rarest := slices.SortedFunc(maps.Keys(times), func(a, b rune) int { return cmp.Or(times[a]-times[b], int(a-b)) })
	if times['1'] > 0 || len(rarest) == 0 {
		rarest = []rune{'1'}
	} else if len(rarest) > 1 && times[rarest[0]] == times[rarest[1]] && r.n > 2 {
		r.reject(line, "%q and %q could both be the queens: draw those as Q", rarest[0], rarest[1])
		return ""
	}
	if len(times) > 0 {
		r.note("draws its queens as %c", rarest[0])
	}
	return string(rarest[0])
}
