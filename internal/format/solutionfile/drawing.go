package solutionfile

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// The marks of a drawing. Where a board has no queen's mark, its rarest mark that is not blank stands for one.
const (
	queenMarks = "Qq♛♕"
	blankMarks = "._-0·□■⬜⬛"
	allMarks   = queenMarks + "._-·□■⬜⬛" + "Xx×#*@Oo+"
	frameMarks = "-+=*#~:|─│┌┐└┘├┤┬┴┼═║╔╗╚╝ \t[](),;\"'`"
)

// A drawing is the rows of a board so far.
type drawing struct {
	rows                []string
	firstLine, lastLine int
	depth               int  // of the brackets around its rows
	spaced              bool // a blank line follows its first row
	ruler               ruler
}

// A ruler is a line that numbers the columns. It is known for one only beside rows that have numbers too.
type ruler uint8

const rulerText = "the numbers of the columns"

const (
	noRuler      ruler = iota
	mayBeAbove         // the last solution is one if such a row follows
	mayComeBelow       // such a board has just ended
)

func isRuler(numbers []int32) bool {
	for i, number := range numbers {
		if number != numbers[0]+int32(i) {
			return false
		}
	}
	return len(numbers) > 1 && numbers[0] <= 1
}

func (r *reader) addRuler(numbers []int32, line int) {
	if r.drawing.ruler == mayComeBelow {
		r.drawing.ruler, r.used = noRuler, true
		r.skip(line, rulerText)
		return
	}
	r.endDrawing()
	r.mayRepeat = false
	r.add(numbers, asColumns, line)
	r.drawing.ruler, r.drawing.lastLine = mayBeAbove, r.line
}

// dropRuler takes back the last solution, which has turned out to be one.
func (r *reader) dropRuler() {
	r.skip(int(r.lines[len(r.lines)-1]), rulerText)
	r.dropLast()
	r.mayRepeat = false
}

// nearby reports whether the next line may belong to a drawing.
func (d *drawing) nearby() bool { return len(d.rows) > 0 || d.ruler != noRuler }

// goesOn reports whether a line was a row or a frame. A blank one parts two boards, unless it also parts their rows.
func (d *drawing) goesOn(line int, text string) bool {
	if text == "" && len(d.rows) > 0 {
		d.spaced = d.spaced || len(d.rows) == 1
		return d.spaced
	}
	return d.lastLine == line || strings.Trim(text, frameMarks) == ""
}

func isBit(c cell) bool {
	return c.kind == wholeNumber && c.value <= 1 && (len(c.text) == 1 || strings.Contains(c.text, "."))
}

func mayBeDrawn(cells []cell) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return c.kind != marks && !isBit(c) })
}

func (r *reader) isRowOfDigits(c cell) bool {
	return r.n >= 3 && len(c.text) == r.n && strings.Trim(c.text, "01") == ""
}

// looksDrawn reports whether marks are more than an ellipsis, a rule or a letter.
func looksDrawn(text string) bool {
	return strings.ContainsAny(text, "._·") && strings.ContainsAny(text, queenMarks+"Xx*") || strings.ContainsAny(text, queenMarks) && strings.ContainsAny(text, blankMarks)
}

// squaresOf returns a character for each square that some cells draw, or "" if they are no drawing.
func (r *reader) squaresOf(cells []cell) string {
	if len(cells) == 1 && r.isRowOfDigits(cells[0]) {
		return cells[0].text
	}
	// With n=1 or 2, zeros and ones are columns.
	if len(cells) == 0 || !mayBeDrawn(cells) || r.n < 3 && !slices.ContainsFunc(cells, isKind(marks)) {
		return ""
	}
	var squares strings.Builder
	for _, c := range cells {
		if c.kind == marks {
			squares.WriteString(c.text)
		} else {
			squares.WriteByte('0' + byte(c.value))
		}
	}
	return squares.String()
}

// readRows takes a run if it is a row of a drawing, or all of its rows.
func (r *reader) readRows(found run) bool {
	cells := found.cells
	squares, labelled := r.squaresOf(cells), r.scan.labelled
	width := utf8.RuneCountInString(squares)
	if isRule := strings.Trim(squares, "-+#") == "" || strings.Trim(squares, "*") == ""; len(cells) == 1 && isRule || found.name != "" {
		return false
	}
	// A row may have its number on either side, or on both.
	for _, cut := range [][2]int{{1, 0}, {0, 1}, {1, 1}} {
		first, end := cut[0], len(cells)-cut[1]
		if width == r.n || width == r.n*r.n || first >= end || count(cells[:first], isKind(wholeNumber))+count(cells[end:], isKind(wholeNumber)) < first+cut[1] {
			continue
		}
		if inner := r.squaresOf(cells[first:end]); utf8.RuneCountInString(inner) == r.n && (strings.Trim(inner, "-+") != "" || end-first > 1) || width == 0 && looksDrawn(inner) {
			squares, width, labelled = inner, utf8.RuneCountInString(inner), true
		}
	}
	switch {
	case width == r.n && (r.n > 1 || strings.ContainsAny(squares, queenMarks) || strings.TrimSpace(r.scan.whole) == squares):
		r.addRow(squares, found, labelled)
	case width == r.n*r.n && r.n > 1:
		for row := range slices.Chunk([]rune(squares), r.n) {
			r.addRow(string(row), found, false)
		}
	case width > 1 && (looksDrawn(squares) || len(r.drawing.rows) > 0 && width > 2):
		r.addRow(squares, found, labelled)
	default:
		return false
	}
	return true
}

func (r *reader) addRow(squares string, found run, labelled bool) {
	d := &r.drawing
	if len(d.rows) == 0 {
		if d.firstLine, d.depth = found.line, r.depthAround(found); labelled && d.ruler == mayBeAbove {
			r.dropRuler()
		}
	}
	d.rows, d.lastLine, d.ruler, r.used = append(d.rows, squares), r.line, noRuler, true
	if len(d.rows) == r.n {
		if r.endDrawing(); labelled {
			d.ruler = mayComeBelow
		}
	}
}

func (r *reader) endDrawing() {
	d := &r.drawing
	rows := d.rows
	d.rows, d.depth, d.spaced, d.ruler = d.rows[:0], 0, false, noRuler
	switch wrong := slices.IndexFunc(rows, func(row string) bool { return utf8.RuneCountInString(row) != r.n }); {
	case len(rows) == 0:
	case len(rows) == 1 && r.n > 1 && strings.Trim(rows[0], "._-·") == "":
		r.skip(d.firstLine, rows[0]) // a rule
	case wrong >= 0:
		r.reject(d.firstLine, "a board has a row of %d squares, but this one's rows have %d", utf8.RuneCountInString(rows[wrong]), r.n)
	case len(rows) < r.n:
		r.reject(d.firstLine, "a board ends after %d of its %d rows", len(rows), r.n)
	default:
		queens, columns := r.queensIn(rows), make([]int32, r.n)
		isQueen := func(mark rune) bool { return mark != '.' && strings.ContainsRune(queens, mark) }
		for row, squares := range rows {
			if first := strings.IndexFunc(squares, isQueen); first >= 0 && first == strings.LastIndexFunc(squares, isQueen) {
				columns[row] = int32(utf8.RuneCountInString(squares[:first]) + 1)
			}
		}
		r.add(columns, asDrawing, d.firstLine)
	}
}

// queensIn returns the marks that stand for the queens of a board.
func (r *reader) queensIn(rows []string) string {
	if slices.ContainsFunc(rows, func(row string) bool { return strings.ContainsAny(row, queenMarks) }) {
		return queenMarks
	}
	board, rarest, fewest := strings.Join(rows, ""), "", 0
	if strings.Contains(board, "1") {
		rarest = "1" // Beside it, X and # are blocked squares.
	}
	for _, mark := range allMarks {
		if times := strings.Count(board, string(mark)); times > 0 && !strings.ContainsRune(blankMarks, mark) && (rarest == "" || times < fewest) {
			rarest, fewest = string(mark), times
		}
	}
	if rarest != "" {
		r.note("draws its queens as " + rarest)
	}
	return rarest
}
