package solutionfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The marks of a drawing. Where a board has no queen's mark, its rarest mark that is not blank stands for one.
const (
	queenMarks = "Qq♛♕"
	blankMarks = "._-0·□■⬜⬛ "
	allMarks   = queenMarks + "._-·□■⬜⬛" + "Xx×#*@Oo+"
	numeral    = unicode.MaxRune // Among cells, a number past 1 is this and its value. Only a coordinate can be one.
)

func isDrawn(chunk string) bool {
	return strings.Trim(chunk, allMarks) == "" || strings.Trim(chunk, "01") == ""
}

// looksDrawn reports whether one row is more than an ellipsis, a rule or a statistic.
func looksDrawn(row string, amongWords bool) bool {
	return strings.ContainsAny(row, queenMarks) || !amongWords && strings.Trim(row, "._-· ") != ""
}

// cells returns the marks and numbers that come next, and the place after them.
func (r *reader) cells() (cells []rune, end int) {
	for ; (r.are(end, marks) || r.are(end, numbers)) && len(cells) <= r.n*r.n; end++ {
		t := r.at(end)
		if utf8.RuneCountInString(t.text) == r.n && r.n > 2 && len(t.values) < 2 && isDrawn(t.text) && end == 0 && !r.are(1, marks) {
			cells = []rune(t.text)
			continue
		}
		if t.kind == marks { // Markdown's emphasis is no square, and slashes may part the rows.
			cells = append(cells, []rune(strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(t.text, "**"), "**"), "/", ""))...)
		} else if len(t.values) > 2 && slices.Max(t.values[1:len(t.values)-1]) > 1 {
			return nil, 0
		}
		for _, value := range t.values {
			cells = append(cells, cellOf(value))
		}
	}
	// A spreadsheet ends a row with an empty cell, or pads it.
	if padded := string(cells) + " "; (r.separator == ',' || r.separator == ';') && strings.Contains(string(cells), " ") && len(cells) >= r.n-1 {
		cells = []rune(padded)[:max(r.n, utf8.RuneCountInString(strings.TrimRight(padded, " ")))]
	}
	return cells, end
}

func cellOf(value int32) rune {
	switch value {
	case empty:
		return ' '
	case 0, 1:
		return '0' + value
	}
	return numeral + max(value, 0)
}

// drawnRow reads a row with any coordinates, or all the rows of a board. Any sign among dots may be a queen.
func (r *reader) drawnRow() bool {
	cells, end := r.cells()
	isStrange := func(c rune) bool { return !strings.ContainsRune(allMarks+" 01", c) }
	squares := cells
	if len(squares) > r.n && isStrange(squares[0]) {
		squares = squares[1:]
	}
	if len(squares) > r.n && isStrange(squares[len(squares)-1]) {
		squares = squares[:len(squares)-1]
	}
	row, f := string(squares), family{notation: asDrawing, unit: len(cells), loose: r.wordy}
	switch strange := slices.IndexFunc(squares, isStrange); {
	case row == "" || strange >= 0 && (squares[strange] >= numeral || r.n < 4 || len(squares) != r.n || strings.Trim(row, "._ ") != string(squares[strange])):
		return false
	case r.n < 3 && (strings.Trim(row, "01 ") == "" || len(squares)%r.n != 0) || r.isLog() && r.are(0, numbers): // With n=1 or 2, zeros and ones are columns.
		return false
	case len(cells) == r.n*r.n:
		f.unit = r.n
	case (len(squares) < r.n || len(cells) > r.n+2) && (len(cells) < 3 || !looksDrawn(row, !r.block.has(asDrawing)) || !strings.ContainsAny(row, blankMarks)):
		return false
	}
	r.gather(f, cells...)
	return r.use(end)
}

// isCoordinate reports whether the cells at one place of the rows count up or down.
func isCoordinate(rows [][]rune, at int) bool {
	steps := map[rune]bool{}
	for i := 1; i < len(rows); i++ {
		steps[(rows[i][at]-rows[i-1][at])%(numeral-'0')] = true
	}
	return len(steps) == 1 && (steps[1] || steps[-1])
}

func (r *reader) readDrawing(rows [][]rune, line int32) {
	from, to := 0, len(rows[0])
	if to > r.n && isCoordinate(rows, 0) {
		from++
	}
	if to-from > r.n && isCoordinate(rows, to-1) {
		to--
	}
	if to-from != r.n {
		r.reject(line, "a board has rows of %d squares, but this one's have %d", to-from, r.n)
		return
	}
	board, squares := make([]rune, 0, r.n*r.n), make([]int32, 0, 2*r.n)
	for _, row := range rows {
		board = append(board, row[from:to]...)
	}
	queens := r.queensIn(board)
	for i, c := range board {
		if c != '.' && strings.ContainsRune(queens, c) {
			squares = append(squares, int32(i/r.n+1), int32(i%r.n+1))
		}
	}
	r.addSquares(squares, kind{notation: asDrawing}, line)
}

// queensIn returns the marks that stand for the queens of a board. Beside Q or 1, X and # are blocked squares.
func (r *reader) queensIn(board []rune) string {
	if slices.Contains(board, 'Q') || strings.ContainsAny(string(board), queenMarks) || strings.Trim(string(board), blankMarks) == "" {
		return queenMarks
	}
	times, rarest := map[rune]int{}, '1'
	for _, c := range board {
		times[c]++
	}
	for _, c := range board {
		if times['1'] == 0 && !strings.ContainsRune(blankMarks, c) && (rarest == '1' || times[c] < times[rarest]) {
			rarest = c
		}
	}
	r.note("draws its queens as " + string(rarest))
	return string(rarest)
}
